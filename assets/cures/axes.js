// Moves a box along x and backs out of any solid,
// then does so along y. Returns the new x and y.
// Boxes have x, y (top left), w and h. Start outside
// the solids, and move less than the box's size.
// Call it in your game loop, for a player p:
//   Object.assign(p, move(p, vx*dt, vy*dt, tiles));

const SKIN = 0.001; // Less overlap is only rounding.

function inside(x, y, w, h, s) {
  return s.x + SKIN < x + w && x < s.x + s.w - SKIN &&
         s.y + SKIN < y + h && y < s.y + s.h - SKIN;
}

function move(box, dx, dy, solids) {
  const { w, h } = box;
  let { x, y } = box;

  // Look SKIN ahead, so as not to sink in at all.
  // Back out, but never to behind the start.
  x += dx;  // !
  for (const s of solids) {
    if (dx > 0 && inside(x + SKIN, y, w, h, s))
      x = Math.max(s.x - w, box.x);  // !
    if (dx < 0 && inside(x - SKIN, y, w, h, s))
      x = Math.min(s.x + s.w, box.x);  // !
  }

  y += dy;  // !
  for (const s of solids) {
    if (dy > 0 && inside(x, y + SKIN, w, h, s))
      y = Math.max(s.y - h, box.y);  // !
    if (dy < 0 && inside(x, y - SKIN, w, h, s))
      y = Math.min(s.y + s.h, box.y);  // !
  }

  return { x, y };
}
