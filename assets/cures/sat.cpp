// Do two convex polygons overlap? This is the
// separating axis test (SAT). Each is a list of
// points, in order either way round.
// Touching is a hit.
#include <cmath>
#include <vector>

struct Point { double x, y; };
struct Shadow { double min, max; };
using Points = std::vector<Point>;

inline Shadow project(const Points& points, Point n) {
  Shadow s{INFINITY, -INFINITY};
  for (Point p : points) {
    double dot = p.x * n.x + p.y * n.y;  // !
    if (dot < s.min) s.min = dot;
    if (dot > s.max) s.max = dot;
  }
  return s;
}

// Is there a gap along the normal of an edge of a?
inline bool gap(const Points& a, const Points& b) {
  for (std::size_t i = 0; i < a.size(); i++) {
    Point p = a[i], q = a[(i + 1) % a.size()];
    Point normal{q.y - p.y, p.x - q.x};  // !
    Shadow of_a = project(a, normal);
    Shadow of_b = project(b, normal);
    if (of_a.max < of_b.min) return true;  // !
    if (of_b.max < of_a.min) return true;  // !
  }
  return false;
}

inline bool polygons_hit(const Points& a,
                         const Points& b) {
  return !gap(a, b) && !gap(b, a);  // !
}

// For `hitbox check`: count x1 y1 x2 y2 ..., twice.
inline bool hits(const std::vector<double>& numbers) {
  Points polygons[2];
  auto next = numbers.begin();
  for (Points& points : polygons) {
    points.resize(static_cast<std::size_t>(*next++));
    for (Point& p : points) p = {*next++, *next++};
  }
  return polygons_hit(polygons[0], polygons[1]);
}
