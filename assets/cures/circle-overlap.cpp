// Do two circles overlap? Each is x, y (its centre)
// and radius. Touching is a hit.

inline bool hits(double ax, double ay, double ar,
                 double bx, double by, double br) {
  double dx = bx - ax, dy = by - ay;
  double reach = ar + br;  // !
  // Squaring both sides saves a square root.
  return dx * dx + dy * dy <= reach * reach;  // !
}
