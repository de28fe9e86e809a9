// Sweeps a box to its first hit, then slides on, at
// any speed. Returns the new x and y. Boxes have x, y
// (top left), w and h. Start outside the solids.
#include <algorithm>
#include <vector>

struct Box { double x, y, w, h; };
struct Position { double x, y; };
struct Times { double in, out; };

// Less overlap than this is only rounding.
constexpr double skin = 0.001;

// When, on one axis, the box enters and leaves.
inline Times when(double low, double high, double d) {
  if (d > 0) return {low / d, (high - skin) / d};
  if (d < 0) return {high / d, (low + skin) / d};
  if (low < -skin && high > skin) return {-1, 1};
  return {1, -1};
}

inline Box advance(Box b, double x, double y,
                   const std::vector<Box>& solids) {
  double dx = x - b.x, dy = y - b.y, first = 1;
  for (Box s : solids) {
    double left = s.x - b.w, right = s.x + s.w;
    double top = s.y - b.h, bottom = s.y + s.h;
    Times tx = when(left - b.x, right - b.x, dx);
    Times ty = when(top - b.y, bottom - b.y, dy);
    double t = std::max({tx.in, ty.in, 0.0});  // !
    if (t < std::min({tx.out, ty.out, first})) {  // !
      first = t;
      x = b.x + dx * t;
      y = b.y + dy * t;
      // End exactly flush with the side that was hit.
      if (t == tx.in) x = dx > 0 ? left : right;
      if (t == ty.in) y = dy > 0 ? top : bottom;
    }
  }
  return {x, y, b.w, b.h};
}

inline Position move(Box box, double dx, double dy,
                     const std::vector<Box>& solids) {
  double to_x = box.x + dx, to_y = box.y + dy;
  box = advance(box, to_x, to_y, solids);  // !
  // Slide: what is left of x, then of y.
  box = advance(box, to_x, box.y, solids);  // !
  box = advance(box, box.x, to_y, solids);  // !
  return {box.x, box.y};
}
