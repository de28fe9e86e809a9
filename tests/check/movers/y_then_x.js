// right
// Moves along y and snaps, then along x, changing the box in place.
const canvas = document.getElementById("game");
const ctx = canvas.getContext("2d");
const GRAVITY = 0.5;
const keys = {};
const player = { x: 40, y: 40, width: 20, height: 30 };
const platforms = [
  { x: 0, y: 280, width: 480, height: 40 },
  { x: 200, y: 210, width: 90, height: 20 },
];
let velY = 0;
let grounded = false;

function overlaps(a, b) {
  return a.x < b.x + b.width && a.x + a.width > b.x && a.y < b.y + b.height && a.y + a.height > b.y;
}

function move(player, dx, dy, platforms) {
  grounded = false;
  player.y += dy;
  platforms.forEach(p => {
    if (!overlaps(player, p)) return;
    player.y = dy > 0 ? p.y - player.height : p.y + p.height;
    grounded = dy > 0;
    velY = 0;
  });
  player.x += dx;
  platforms.forEach(p => {
    if (overlaps(player, p)) player.x = dx > 0 ? p.x - player.width : p.x + p.width;
  });
}

function loop() {
  if (keys.ArrowUp && grounded) velY = -10;
  velY += GRAVITY;
  move(player, (keys.ArrowRight ? 3 : 0) - (keys.ArrowLeft ? 3 : 0), velY, platforms);
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  for (const r of [...platforms, player]) ctx.fillRect(r.x, r.y, r.width, r.height);
  requestAnimationFrame(loop);
}

window.addEventListener("keydown", e => (keys[e.key] = true));
window.addEventListener("keyup", e => (keys[e.key] = false));
loop();
