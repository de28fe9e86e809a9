// How deep is box A in box B? Each is x, y (top
// left), width and height. Returns the hit, the
// distance (minus the depth) and the normal, from A
// toward B. Touching is a miss.
#include <cmath>

struct Contact { bool hit; double distance, nx, ny; };

// To part them after a hit, move A:
//   ax += nx * distance;
//   ay += ny * distance;
inline Contact hits(
    double ax, double ay, double aw, double ah,
    double bx, double by, double bw, double bh) {
  double dx = (bx + bw / 2) - (ax + aw / 2);
  double dy = (by + bh / 2) - (ay + ah / 2);
  double nx = dx < 0 ? -1 : 1;
  double ny = dy < 0 ? -1 : 1;

  // A gap below 0 is an overlap on that axis.
  double gap_x = std::abs(dx) - (aw + bw) / 2;  // !
  double gap_y = std::abs(dy) - (ah + bh) / 2;  // !

  if (gap_x > 0 && gap_y > 0) { // Corner to corner.
    double d = std::hypot(gap_x, gap_y);
    return {false, d, nx * gap_x / d, ny * gap_y / d};
  }

  // The axis of least overlap is the way out.
  if (gap_x > gap_y) return {gap_x < 0, gap_x, nx, 0};  // !
  return {gap_y < 0, gap_y, 0, ny};  // !
}
