// Does box A hit box B as it moves by dx, dy? Each is
// x, y (top left), width and height. Returns the hit,
// t (the share of the move made) and the normal, from
// A toward B. Sliding along a side is a miss.
#include <algorithm>

struct Impact { bool hit; double t, nx, ny; };
struct Times { double in, out; };

// When, on one axis, A enters and leaves B.
inline Times when(double low, double high, double d) {
  if (d > 0) return {low / d, high / d};
  if (d < 0) return {high / d, low / d};
  // Not moving: they overlap always, or never.
  if (low < 0 && high > 0) return {-1, 1};
  return {1, -1};
}

inline Impact sweep(
    double ax, double ay, double aw, double ah,
    double bx, double by, double bw, double bh,
    double dx, double dy) {
  Times x = when(bx - (ax + aw), bx + bw - ax, dx);
  Times y = when(by - (ay + ah), by + bh - ay, dy);

  // They overlap only while they do on both axes.
  double t = std::max({x.in, y.in, 0.0});  // !
  if (t >= std::min({x.out, y.out, 1.0}))  // !
    return {false, 1, 0, 0};

  // The axis entered last gives the normal.
  if (x.in > y.in)  // !
    return {true, t, dx > 0 ? 1.0 : -1.0, 0};
  return {true, t, 0, dy > 0 ? 1.0 : -1.0};
}
