// right
// Takes the whole move when its end is free, and otherwise goes by axes up to the blockers.
let walls = [];
let hero;
let fallSpeed = 0;

function setup() {
  createCanvas(400, 400);
  hero = { x: 50, y: 50, w: 24, h: 24 };
  for (let i = 0; i < 10; i++) walls.push({ x: i * 40, y: 360, w: 40, h: 40 });
  walls.push({ x: 200, y: 320, w: 40, h: 40 });
}

function wallsAt(x, y, b, list) {
  return list.filter(s => x < s.x + s.w && s.x < x + b.w && y < s.y + s.h && s.y < y + b.h);
}

function move(b, dx, dy, list) {
  if (wallsAt(b.x + dx, b.y + dy, b, list).length == 0) {
    return [b.x + dx, b.y + dy];
  }
  let x = b.x + dx;
  for (let s of wallsAt(x, b.y, b, list)) {
    x = dx > 0 ? Math.min(x, s.x - b.w) : Math.max(x, s.x + s.w);
  }
  let y = b.y + dy;
  for (let s of wallsAt(x, y, b, list)) {
    y = dy > 0 ? Math.min(y, s.y - b.h) : Math.max(y, s.y + s.h);
  }
  return [x, y];
}

function draw() {
  background(220);
  let dx = 0;
  if (keyIsDown(LEFT_ARROW)) dx = -3;
  if (keyIsDown(RIGHT_ARROW)) dx = 3;
  fallSpeed = min(fallSpeed + 0.5, 10);
  [hero.x, hero.y] = move(hero, dx, fallSpeed, walls);
  fill("tan");
  for (let s of walls) rect(s.x, s.y, s.w, s.h);
  fill("tomato");
  rect(hero.x, hero.y, hero.w, hero.h);
}

function keyPressed() {
  if (key == " " && wallsAt(hero.x, hero.y + 1, hero, walls).length) fallSpeed = -9;
}
