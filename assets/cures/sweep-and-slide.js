// Sweeps a box to its first hit, then slides on, at
// any speed. Returns the new x and y. Boxes have x, y
// (top left), w and h. Start outside the solids.
// Call it in your game loop, for a player p:
//   Object.assign(p, move(p, vx*dt, vy*dt, tiles));

const SKIN = 0.001; // Less overlap is only rounding.

// When, on one axis, the box enters and leaves.
function times(p, d, size, start, length) {
  const low = start - size - p;
  const high = start + length - p;
  if (d > 0) return [low / d, (high - SKIN) / d];
  if (d < 0) return [high / d, (low + SKIN) / d];
  const level = low < -SKIN && high > SKIN;
  return level ? [-1, 1] : [1, -1];
}

function advance({ w, h }, { x, y }, to, solids) {
  const dx = to.x - x, dy = to.y - y;
  let first = 1;
  for (const s of solids) {
    const [xIn, xOut] = times(x, dx, w, s.x, s.w);
    const [yIn, yOut] = times(y, dy, h, s.y, s.h);
    const t = Math.max(xIn, yIn, 0);  // !
    if (t < Math.min(xOut, yOut, first)) {  // !
      first = t;
      to = { x: x + dx * t, y: y + dy * t };
      // End exactly flush with the side that was hit.
      if (t === xIn) to.x = s.x + (dx > 0 ? -w : s.w);
      if (t === yIn) to.y = s.y + (dy > 0 ? -h : s.h);
    }
  }
  return to;
}

function move(box, dx, dy, solids) {
  const x = box.x + dx, y = box.y + dy;
  let p = advance(box, box, { x, y }, solids);  // !
  // Slide: what is left of x, then of y.
  p = advance(box, p, { x, y: p.y }, solids);  // !
  return advance(box, p, { x: p.x, y }, solids);  // !
}
