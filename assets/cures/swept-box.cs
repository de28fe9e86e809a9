// Does box A hit box B as it moves by dx, dy? Each is
// x, y (top left), width and height. Returns the hit,
// t (the share of the move made) and the normal, from
// A toward B. Sliding along a side is a miss.
using static System.Math;

public static class SweptBox {
  // When, on one axis, A enters and leaves B.
  static (float enter, float exit) Times(
      float low, float high, float d) {
    if (d > 0) return (low / d, high / d);
    if (d < 0) return (high / d, low / d);
    // Not moving: they overlap always, or never.
    if (low < 0 && high > 0) return (-1f, 1f);
    return (1f, -1f);
  }

  public static
  (bool hit, float t, float nx, float ny) Sweep(
      float ax, float ay, float aw, float ah,
      float bx, float by, float bw, float bh,
      float dx, float dy) {
    var x = Times(bx - (ax + aw), bx + bw - ax, dx);
    var y = Times(by - (ay + ah), by + bh - ay, dy);

    // They overlap only while they do on both axes.
    float t = Max(Max(x.enter, y.enter), 0);  // !
    if (t >= Min(Min(x.exit, y.exit), 1))  // !
      return (false, 1f, 0f, 0f);

    // The axis entered last gives the normal.
    if (x.enter > y.enter)  // !
      return (true, t, dx > 0 ? 1f : -1f, 0f);
    return (true, t, 0f, dy > 0 ? 1f : -1f);
  }
}
