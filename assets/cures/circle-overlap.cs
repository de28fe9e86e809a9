// Do two circles overlap? Each is x, y (its centre)
// and radius. Touching is a hit.

public static class CircleOverlap {
  public static bool Hits(
      float ax, float ay, float ar,
      float bx, float by, float br) {
    float dx = bx - ax, dy = by - ay;
    float reach = ar + br;  // !
    // Squaring both sides saves a square root.
    return dx * dx + dy * dy <= reach * reach;  // !
  }
}
