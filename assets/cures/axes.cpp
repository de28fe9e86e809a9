// Moves a box along x and backs out of any solid,
// then does so along y. Returns the new x and y.
// Boxes have x, y (top left), w and h. Start outside
// the solids, and move less than the box's size.
#include <algorithm>
#include <vector>

struct Box { double x, y, w, h; };
struct Position { double x, y; };

// Less overlap than this is only rounding.
constexpr double skin = 0.001;

inline bool inside(double x, double y,
                   double w, double h, Box s) {
  return s.x + skin < x + w && x < s.x + s.w - skin &&
         s.y + skin < y + h && y < s.y + s.h - skin;
}

inline Position move(Box box, double dx, double dy,
                     const std::vector<Box>& solids) {
  auto [x, y, w, h] = box;

  // Look `skin` ahead, so as not to sink in at all.
  // Back out, but never to behind the start.
  x += dx;  // !
  for (Box s : solids) {
    if (dx > 0 && inside(x + skin, y, w, h, s))
      x = std::max(s.x - w, box.x);  // !
    if (dx < 0 && inside(x - skin, y, w, h, s))
      x = std::min(s.x + s.w, box.x);  // !
  }

  y += dy;  // !
  for (Box s : solids) {
    if (dy > 0 && inside(x, y + skin, w, h, s))
      y = std::max(s.y - h, box.y);  // !
    if (dy < 0 && inside(x, y - skin, w, h, s))
      y = std::min(s.y + s.h, box.y);  // !
  }

  return {x, y};
}
