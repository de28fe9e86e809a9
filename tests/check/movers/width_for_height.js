// Ends inside a solid
// Uses the width of the box for its height, in the test and in the snap, so a tall box sinks into the floor.
const cvs = document.querySelector("canvas");
const g = cvs.getContext("2d");
const input = { left: 0, right: 0, up: 0 };
const NAMES = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up" };
const robot = { x: 60, y: 20, w: 20, h: 36, vy: 0 };
const crates = [];
for (let n = 0; n < 12; n++) crates.push({ x: n * 40, y: 260, w: 40, h: 40 });

function hit(a, b) {
  return a.x < b.x + b.w &&
         a.x + a.w > b.x &&
         a.y < b.y + b.h &&
         a.y + a.w > b.y;
}

function move(a, dx, dy, crates) {
  a.x += dx;
  for (let i in crates) {
    const b = crates[i];
    if (hit(a, b) && dx > 0) a.x = b.x - a.w;
    else if (hit(a, b) && dx < 0) a.x = b.x + b.w;
  }
  a.y += dy;
  for (let i in crates) {
    const b = crates[i];
    if (hit(a, b) && dy > 0) a.y = b.y - a.w;
    else if (hit(a, b) && dy < 0) a.y = b.y + b.h;
  }
  return [a.x, a.y];
}

addEventListener("keydown", e => { input[NAMES[e.key]] = 1; });
addEventListener("keyup", e => { input[NAMES[e.key]] = 0; });

function animate() {
  requestAnimationFrame(animate);
  robot.vy = input.up ? -5 : Math.min(robot.vy + 0.5, 9);
  move(robot, (input.right - input.left) * 3, robot.vy, crates);
  g.clearRect(0, 0, cvs.width, cvs.height);
  crates.forEach(b => g.strokeRect(b.x, b.y, b.w, b.h));
  g.fillRect(robot.x, robot.y, robot.w, robot.h);
}
window.onload = animate;
