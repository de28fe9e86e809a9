// Moves a box along x and backs out of any solid,
// then does so along y. Returns the new x and y.
// Boxes have x, y (top left), w and h. Start outside
// the solids, and move less than the box's size.
using System;

public static class Mover {
  public struct Box { public float x, y, w, h; }

  // Less overlap is only rounding. Floats need a
  // thicker skin beyond 8,000 from the origin.
  const float Skin = 0.001f;

  static bool Inside(float x, float y,
                     float w, float h, Box s) =>
    s.x + Skin < x + w && x < s.x + s.w - Skin &&
    s.y + Skin < y + h && y < s.y + s.h - Skin;

  public static (float x, float y) Move(
      Box box, float dx, float dy, Box[] solids) {
    float x = box.x, y = box.y, w = box.w, h = box.h;

    // Look Skin ahead, so as not to sink in at all.
    // Back out, but never to behind the start.
    x += dx;  // !
    foreach (Box s in solids) {
      if (dx > 0 && Inside(x + Skin, y, w, h, s))
        x = Math.Max(s.x - w, box.x);  // !
      if (dx < 0 && Inside(x - Skin, y, w, h, s))
        x = Math.Min(s.x + s.w, box.x);  // !
    }

    y += dy;  // !
    foreach (Box s in solids) {
      if (dy > 0 && Inside(x, y + Skin, w, h, s))
        y = Math.Max(s.y - h, box.y);  // !
      if (dy < 0 && Inside(x, y - Skin, w, h, s))
        y = Math.Min(s.y + s.h, box.y);  // !
    }

    return (x, y);
  }
}
