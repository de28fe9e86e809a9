// How deep is box A in box B? Each is x, y (top
// left), width and height. Returns the hit, the
// distance (minus the depth) and the normal, from A
// toward B. Touching is a miss.

// To part them after a hit, move A:
//   ax += nx * distance;
//   ay += ny * distance;
function hits(ax, ay, aw, ah, bx, by, bw, bh) {
  const dx = (bx + bw / 2) - (ax + aw / 2);
  const dy = (by + bh / 2) - (ay + ah / 2);
  const nx = dx < 0 ? -1 : 1;
  const ny = dy < 0 ? -1 : 1;

  // A gap below 0 is an overlap on that axis.
  const gapX = Math.abs(dx) - (aw + bw) / 2;  // !
  const gapY = Math.abs(dy) - (ah + bh) / 2;  // !

  if (gapX > 0 && gapY > 0) { // Corner to corner.
    const d = Math.hypot(gapX, gapY);
    return [false, d, nx * gapX / d, ny * gapY / d];
  }

  // The axis of least overlap is the way out.
  if (gapX > gapY) return [gapX < 0, gapX, nx, 0];  // !
  return [gapY < 0, gapY, 0, ny];  // !
}
