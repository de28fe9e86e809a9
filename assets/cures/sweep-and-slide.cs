// Sweeps a box to its first hit, then slides on, at
// any speed. Returns the new x and y. Boxes have x, y
// (top left), w and h. Start outside the solids.
using static System.Math;

public static class Mover {
  public struct Box { public float x, y, w, h; }

  // Less overlap is only rounding. Floats need a
  // thicker skin beyond 8,000 from the origin.
  const float Skin = 0.001f;

  // When, on one axis, the box enters and leaves.
  static (float enter, float exit) Times(
      float p, float d, float min, float max) {
    float low = min - p, high = max - p;
    if (d > 0) return (low / d, (high - Skin) / d);
    if (d < 0) return (high / d, (low + Skin) / d);
    bool level = low < -Skin && high > Skin;
    return level ? (-1f, 1f) : (1f, -1f);
  }

  static Box Advance(Box b, float x, float y,
                     Box[] solids) {
    float dx = x - b.x, dy = y - b.y, first = 1;
    foreach (Box s in solids) {
      float left = s.x - b.w, right = s.x + s.w;
      float top = s.y - b.h, bottom = s.y + s.h;
      var tx = Times(b.x, dx, left, right);
      var ty = Times(b.y, dy, top, bottom);
      float t = Max(Max(tx.enter, ty.enter), 0);  // !
      if (t < Min(Min(tx.exit, ty.exit), first)) {  // !
        first = t;
        x = b.x + dx * t;
        y = b.y + dy * t;
        // End exactly flush with the side hit.
        if (t == tx.enter) x = dx > 0 ? left : right;
        if (t == ty.enter) y = dy > 0 ? top : bottom;
      }
    }
    return new Box { x = x, y = y, w = b.w, h = b.h };
  }

  public static (float x, float y) Move(
      Box box, float dx, float dy, Box[] solids) {
    float toX = box.x + dx, toY = box.y + dy;
    box = Advance(box, toX, toY, solids);  // !
    // Slide: what is left of x, then of y.
    box = Advance(box, toX, box.y, solids);  // !
    box = Advance(box, box.x, toY, solids);  // !
    return (box.x, box.y);
  }
}
