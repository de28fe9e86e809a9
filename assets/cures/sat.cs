// Do two convex polygons overlap? This is the
// separating axis test (SAT). Each is an array of
// points, in order either way round.
// Touching is a hit.
using System.Linq;

public static class Sat {
  public struct Point { public float x, y; }

  // The polygon's shadow on an axis.
  static float[] Project(Point[] points,
                         float nx, float ny) =>
    points.Select(p => p.x * nx + p.y * ny).ToArray();  // !

  // Is there a gap along the normal of an edge of a?
  static bool HasGap(Point[] a, Point[] b) {
    for (int i = 0; i < a.Length; i++) {
      Point p = a[i], q = a[(i + 1) % a.Length];
      float nx = q.y - p.y, ny = p.x - q.x;  // !
      float[] ofA = Project(a, nx, ny);
      float[] ofB = Project(b, nx, ny);
      if (ofA.Max() < ofB.Min()) return true;  // !
      if (ofB.Max() < ofA.Min()) return true;  // !
    }
    return false;
  }

  public static bool PolygonsHit(Point[] a,
                                 Point[] b) =>
    !HasGap(a, b) && !HasGap(b, a);  // !

  // For `hitbox check`: count x1 y1 x2 y2 ..., twice.
  public static bool Hits(params float[] numbers) {
    var polygons = new Point[2][];
    for (int i = 0, at = 0; i < 2; i++) {
      polygons[i] = new Point[(int)numbers[at++]];
      for (int j = 0; j < polygons[i].Length; j++) {
        polygons[i][j].x = numbers[at++];
        polygons[i][j].y = numbers[at++];
      }
    }
    return PolygonsHit(polygons[0], polygons[1]);
  }
}
