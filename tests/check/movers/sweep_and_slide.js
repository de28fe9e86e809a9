// right --fast
// Sweeps to the earliest hit and slides on with the rest, preferring a face to a bare corner at the same time.
"use strict";
const EPS = 1e-9;
const ctx = document.querySelector("canvas").getContext("2d");
const down = new Set();
const level = Array.from({ length: 15 }, (_, i) => ({ x: i * 32, y: 288, w: 32, h: 32 }));
const ball = { x: 64, y: 0, w: 16, h: 16, vy: 0 };

function span(p, size, d, q, qSize) {
  if (d === 0) return p + size > q + EPS && p < q + qSize - EPS ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const a = (q - size - p) / d, b = (q + qSize - p) / d;
  return [Math.min(a, b), Math.max(a, b)];
}

function move({ x, y, w, h }, dx, dy, solids) {
  for (let pass = 0; pass < 3 && (dx || dy); pass++) {
    let best = null;
    for (const s of solids) {
      const [xIn, xOut] = span(x, w, dx, s.x, s.w);
      const [yIn, yOut] = span(y, h, dy, s.y, s.h);
      const t = Math.max(xIn, yIn);
      if (t < -EPS || t > 1 || t >= Math.min(xOut, yOut) - EPS) continue;
      const hit = { s, t: Math.max(t, 0), wall: xIn > yIn, corner: xIn === yIn };
      if (!best || hit.t < best.t || (hit.t === best.t && best.corner)) best = hit;
    }
    if (!best) return { x: x + dx, y: y + dy };
    const { s, t, wall } = best;
    if (wall) {
      x = dx > 0 ? s.x - w : s.x + s.w;
      y += dy * t;
      [dx, dy] = [0, dy * (1 - t)];
    } else {
      y = dy > 0 ? s.y - h : s.y + s.h;
      x += dx * t;
      [dx, dy] = [dx * (1 - t), 0];
    }
  }
  return { x, y };
}

onkeydown = e => down.add(e.code);
onkeyup = e => down.delete(e.code);
requestAnimationFrame(function frame() {
  ball.vy += 0.75;
  const wanted = ball.y + ball.vy;
  Object.assign(ball, move(ball, 8 * (down.has("KeyD") - down.has("KeyA")), ball.vy, level));
  if (ball.y < wanted - EPS) ball.vy = down.has("Space") ? -18 : 0;
  ctx.clearRect(0, 0, 480, 320);
  [ball, ...level].forEach(r => ctx.strokeRect(r.x, r.y, r.w, r.h));
  requestAnimationFrame(frame);
});
