// Do two circles overlap? Each is x, y (its centre)
// and radius. Touching is a hit.

function hits(ax, ay, ar, bx, by, br) {
  const dx = bx - ax, dy = by - ay;
  const reach = ar + br;  // !
  // Squaring both sides saves a square root.
  return dx * dx + dy * dy <= reach * reach;  // !
}
