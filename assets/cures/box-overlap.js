// Do two upright boxes (AABBs) overlap? Each is x, y
// (top left), width and height. Touching is a miss,
// so a box that stands on a floor does not hit it.

function hits(ax, ay, aw, ah, bx, by, bw, bh) {
  // Each must start before the other ends.
  const onX = ax < bx + bw && bx < ax + aw;  // !
  const onY = ay < by + bh && by < ay + ah;  // !
  return onX && onY;
}
