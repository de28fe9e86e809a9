// Passes through --fast
// Clamps each axis to the ledges at its end point only, so a long fall skips a thin ledge.
const ledges = [
  { x: 0, y: 590, w: 400, h: 10 },
  { x: 100, y: 400, w: 120, h: 6 },
  { x: 0, y: 80, w: 90, h: 6 },
];
const egg = { x: 20, y: 40, w: 12, h: 16, speed: 0 };

function move(egg, dx, dy, ledges) {
  const inTheWay = (x, y) =>
    ledges.filter((l) => x + egg.w > l.x && x < l.x + l.w && y + egg.h > l.y && y < l.y + l.h);
  let x = egg.x + dx;
  let y = egg.y;
  let found;
  while ((found = inTheWay(x, y)).length) {
    x = dx > 0 ? found[0].x - egg.w : found[0].x + found[0].w;
  }
  y += dy;
  while ((found = inTheWay(x, y)).length) {
    y = dy > 0 ? found[0].y - egg.h : found[0].y + found[0].h;
  }
  return { x: x, y: y };
}

new p5((p) => {
  p.setup = () => p.createCanvas(400, 600);
  p.draw = () => {
    egg.speed += 1.5;
    const to = move(egg, 4 * (p.keyIsDown(39) - p.keyIsDown(37)), egg.speed, ledges);
    if (to.y < egg.y + egg.speed) egg.speed = p.keyIsDown(32) ? -25 : 0;
    egg.x = to.x;
    egg.y = to.y;
    p.background(30);
    ledges.forEach((l) => p.rect(l.x, l.y, l.w, l.h));
    p.rect(egg.x, egg.y, egg.w, egg.h, 6);
  };
});
