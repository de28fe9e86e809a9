// Does box A hit box B as it moves by dx, dy? Each is
// x, y (top left), width and height. Returns the hit,
// t (the share of the move made) and the normal, from
// A toward B. Sliding along a side is a miss.

// When, on one axis, A enters and leaves B.
function times(a, aSize, b, bSize, d) {
  const low = b - (a + aSize), high = b + bSize - a;
  if (d > 0) return [low / d, high / d];
  if (d < 0) return [high / d, low / d];
  // Not moving: they overlap always, or never.
  return low < 0 && high > 0 ? [-1, 1] : [1, -1];
}

function sweep(ax, ay, aw, ah,
               bx, by, bw, bh, dx, dy) {
  const [xIn, xOut] = times(ax, aw, bx, bw, dx);
  const [yIn, yOut] = times(ay, ah, by, bh, dy);

  // They overlap only while they do on both axes.
  const t = Math.max(xIn, yIn, 0);  // !
  if (t >= Math.min(xOut, yOut, 1))  // !
    return [false, 1, 0, 0];

  // The axis entered last gives the normal.
  if (xIn > yIn) return [true, t, dx > 0 ? 1 : -1, 0];  // !
  return [true, t, 0, dy > 0 ? 1 : -1];
}
