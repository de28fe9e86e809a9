// Bounces two circles. Each is x, y (its centre),
// radius, velocity and mass. The restitution e is
// from 0 (no bounce) to 1 (no energy lost). Returns
// A's new velocity, then B's.
using System;

public static class Circles {
  public static
  (float avx, float avy, float bvx, float bvy) Bounce(
      float ax, float ay, float ar,
      float avx, float avy, float am,
      float bx, float by, float br,
      float bvx, float bvy, float bm, float e) {
    float dx = bx - ax, dy = by - ay;
    float squared = dx * dx + dy * dy;
    float distance = (float)Math.Sqrt(squared);
    if (distance > ar + br || distance == 0)
      return (avx, avy, bvx, bvy);

    // The normal points from A toward B.
    float nx = dx / distance, ny = dy / distance;
    float closing =
      (avx - bvx) * nx + (avy - bvy) * ny;  // !
    if (closing <= 0) // They are parting already.  // !
      return (avx, avy, bvx, bvy);

    // j is the impulse.
    float j = (1 + e) * closing / (1 / am + 1 / bm);  // !
    return (avx - j * nx / am, avy - j * ny / am,  // !
            bvx + j * nx / bm, bvy + j * ny / bm);  // !
  }
}
