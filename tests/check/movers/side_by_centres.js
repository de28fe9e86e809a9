// Catches on seams
// Chooses the side of each tile from the offset between the centres, so a floor tile ahead can act as a wall.
const T = 30;
const layout = ["..........", "......##..", "..........", "##########"];
let blocks = [];
let guy = { x: 30, y: 30, w: 24, h: 24 };
let vel;
let canJump = false;

function setup() {
  createCanvas(300, 300);
  vel = createVector(0, 0);
  layout.forEach((row, j) => {
    for (let i = 0; i < row.length; i++) {
      if (row[i] === "#") blocks.push({ x: i * T, y: 180 + j * T, w: T, h: T });
    }
  });
}

function move(guy, dx, dy, blocks) {
  guy.x += dx;
  guy.y += dy;
  canJump = false;
  for (let b of blocks) {
    let offX = (guy.x + guy.w / 2 - (b.x + b.w / 2)) / ((guy.w + b.w) / 2);
    let offY = (guy.y + guy.h / 2 - (b.y + b.h / 2)) / ((guy.h + b.h) / 2);
    if (Math.abs(offX) >= 1 || Math.abs(offY) >= 1) continue;
    if (Math.abs(offX) > Math.abs(offY)) {
      guy.x = offX > 0 ? b.x + b.w : b.x - guy.w;
    } else {
      guy.y = offY > 0 ? b.y + b.h : b.y - guy.h;
      if (offY < 0) canJump = true;
    }
  }
  return guy;
}

function draw() {
  background(135, 206, 235);
  vel.x = keyIsDown(68) ? 2 : keyIsDown(65) ? -2 : 0;
  vel.y = constrain(vel.y + 0.5, -12, 7);
  if (canJump && keyIsDown(87)) vel.y = -9;
  move(guy, vel.x, vel.y, blocks);
  for (let b of blocks) square(b.x, b.y, T);
  rect(guy.x, guy.y, guy.w, guy.h, 5);
}
