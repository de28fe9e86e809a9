// Stops short
// Goes by axes but keeps a whole pixel between the player and whatever it hits.
const PADDING = 1; // so he doesn't get stuck in the wall
const ctx = document.getElementById('myCanvas').getContext('2d');
let leftPressed = false, rightPressed = false, gravitySpeed = 0;

function Piece(x, y, width, height, color) {
  Object.assign(this, { x, y, width, height });
  this.draw = function () {
    ctx.fillStyle = color;
    ctx.fillRect(this.x, this.y, this.width, this.height);
  };
}
const dude = new Piece(20, 20, 30, 30, 'red');
const obstacles = [new Piece(0, 250, 480, 20, 'green'), new Piece(250, 190, 30, 60, 'green')];

function crash(x, y, p, o) {
  return x + p.width > o.x && x < o.x + o.width && y + p.height > o.y && y < o.y + o.height;
}

function move(p, speedX, speedY, obstacles) {
  let newX = p.x + speedX;
  for (const o of obstacles) {
    if (!crash(newX, p.y, p, o)) continue;
    if (speedX > 0) newX = Math.max(p.x, o.x - p.width - PADDING);
    else newX = Math.min(p.x, o.x + o.width + PADDING);
  }
  let newY = p.y + speedY;
  for (const o of obstacles) {
    if (!crash(newX, newY, p, o)) continue;
    if (speedY > 0) newY = Math.max(p.y, o.y - p.height - PADDING);
    else newY = Math.min(p.y, o.y + o.height + PADDING);
  }
  p.x = newX;
  p.y = newY;
}

document.addEventListener('keydown', e => {
  leftPressed = e.key == 'ArrowLeft';
  rightPressed = e.key == 'ArrowRight';
  if (e.key == ' ') gravitySpeed = -9;
});
document.addEventListener('keyup', () => { leftPressed = rightPressed = false; });

function updateGame() {
  gravitySpeed = Math.min(gravitySpeed + 0.5, 8);
  move(dude, (rightPressed - leftPressed) * 4, gravitySpeed, obstacles);
  ctx.clearRect(0, 0, 480, 270);
  obstacles.forEach(o => o.draw());
  dude.draw();
}
setInterval(updateGame, 20);
