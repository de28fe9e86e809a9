// Bounces two circles. Each is x, y (its centre),
// radius, velocity and mass. The restitution e is
// from 0 (no bounce) to 1 (no energy lost). Returns
// A's new velocity, then B's.
#include <cmath>

struct Velocities { double avx, avy, bvx, bvy; };

inline Velocities bounce(
    double ax, double ay, double ar,
    double avx, double avy, double am,
    double bx, double by, double br,
    double bvx, double bvy, double bm, double e) {
  double dx = bx - ax, dy = by - ay;
  double distance = std::sqrt(dx * dx + dy * dy);
  if (distance > ar + br || distance == 0)
    return {avx, avy, bvx, bvy};

  // The normal points from A toward B.
  double nx = dx / distance, ny = dy / distance;
  double closing =
      (avx - bvx) * nx + (avy - bvy) * ny;  // !
  if (closing <= 0) // They are parting already.  // !
    return {avx, avy, bvx, bvy};

  // j is the impulse.
  double j = (1 + e) * closing / (1 / am + 1 / bm);  // !
  return {avx - j * nx / am, avy - j * ny / am,  // !
          bvx + j * nx / bm, bvy + j * ny / bm};  // !
}
