// Do two upright boxes (AABBs) overlap? Each is x, y
// (top left), width and height. Touching is a miss,
// so a box that stands on a floor does not hit it.

inline bool hits(
    double ax, double ay, double aw, double ah,
    double bx, double by, double bw, double bh) {
  // Each must start before the other ends.
  bool on_x = ax < bx + bw && bx < ax + aw;  // !
  bool on_y = ay < by + bh && by < ay + ah;  // !
  return on_x && on_y;
}
