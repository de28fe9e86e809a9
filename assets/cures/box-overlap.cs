// Do two upright boxes (AABBs) overlap? Each is x, y
// (top left), width and height. Touching is a miss,
// so a box that stands on a floor does not hit it.

public static class BoxOverlap {
  public static bool Hits(
      float ax, float ay, float aw, float ah,
      float bx, float by, float bw, float bh) {
    // Each must start before the other ends.
    bool onX = ax < bx + bw && bx < ax + aw;  // !
    bool onY = ay < by + bh && by < ay + ah;  // !
    return onX && onY;
  }
}
