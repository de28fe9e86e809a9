// Ends inside a solid
// Sweeps once and then slides the rest of the way without looking, into the other wall of a corner.
const context = document.getElementById("c").getContext("2d");
const held = {};
const world = [{ x: 0, y: 200, w: 320, h: 40 }, { x: 280, y: 0, w: 40, h: 200 }];
let slime = { x: 40, y: 40, w: 20, h: 16 };
let vy = 0, last = 0;

function axisTimes(min, max, speed, otherMin, otherMax) {
  if (speed > 0) return { enter: (otherMin - max) / speed, leave: (otherMax - min) / speed };
  if (speed < 0) return { enter: (otherMax - min) / speed, leave: (otherMin - max) / speed };
  const lined = max > otherMin && min < otherMax;
  return { enter: lined ? -Infinity : Infinity, leave: Infinity };
}

function move(box, dx, dy, solids) {
  const hits = solids
    .map(s => {
      const tx = axisTimes(box.x, box.x + box.w, dx, s.x, s.x + s.w);
      const ty = axisTimes(box.y, box.y + box.h, dy, s.y, s.y + s.h);
      const time = Math.max(tx.enter, ty.enter);
      return { time, end: Math.min(tx.leave, ty.leave), side: tx.enter > ty.enter, corner: tx.enter === ty.enter };
    })
    .filter(h => h.time >= 0 && h.time < 1 && h.time < h.end)
    .sort((a, b) => a.time - b.time || a.corner - b.corner);
  if (hits.length > 0) {
    if (hits[0].side) dx *= hits[0].time;
    else dy *= hits[0].time;
  }
  return { x: box.x + dx, y: box.y + dy };
}

function step(now) {
  const dt = Math.min((now - last) / 1000, 0.03);
  last = now;
  vy = held.w ? -150 : Math.min(vy + 900 * dt, 300);
  slime = { ...slime, ...move(slime, ((held.d ? 140 : 0) - (held.a ? 140 : 0)) * dt, vy * dt, world) };
  context.clearRect(0, 0, 320, 240);
  for (const { x, y, w, h } of [slime, ...world]) context.fillRect(x, y, w, h);
  window.requestAnimationFrame(step);
}
document.body.onkeydown = e => (held[e.key] = true);
document.body.onkeyup = e => (held[e.key] = false);
window.requestAnimationFrame(step);
