// How deep is box A in box B? Each is x, y (top
// left), width and height. Returns the hit, the
// distance (minus the depth) and the normal, from A
// toward B. Touching is a miss.
using System;

public static class Penetration {
  // To part them after a hit, move A:
  //   ax += nx * distance;
  //   ay += ny * distance;
  public static
  (bool hit, float distance, float nx, float ny) Hits(
      float ax, float ay, float aw, float ah,
      float bx, float by, float bw, float bh) {
    float dx = (bx + bw / 2) - (ax + aw / 2);
    float dy = (by + bh / 2) - (ay + ah / 2);
    float nx = dx < 0 ? -1 : 1;
    float ny = dy < 0 ? -1 : 1;

    // A gap below 0 is an overlap on that axis.
    float gapX = Math.Abs(dx) - (aw + bw) / 2;  // !
    float gapY = Math.Abs(dy) - (ah + bh) / 2;  // !

    if (gapX > 0 && gapY > 0) { // Corner to corner.
      float squared = gapX * gapX + gapY * gapY;
      float d = (float)Math.Sqrt(squared);
      return (false, d, nx * gapX / d, ny * gapY / d);
    }

    // The axis of least overlap is the way out.
    if (gapX > gapY) return (gapX < 0, gapX, nx, 0f);  // !
    return (gapY < 0, gapY, 0f, ny);  // !
  }
}
