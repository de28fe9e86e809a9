// Do two convex polygons overlap? This is the
// separating axis test (SAT). Each is an array of
// { x, y } points, in order either way round.
// Touching is a hit.

// The polygon's shadow on an axis: least and most.
function project(points, nx, ny) {
  const dots = points.map((p) => p.x * nx + p.y * ny);  // !
  return [Math.min(...dots), Math.max(...dots)];
}

function polygonsHit(a, b) {
  for (const points of [a, b]) { // The edges of both.  // !
    for (let i = 0; i < points.length; i++) {
      const p = points[i];
      const q = points[(i + 1) % points.length];
      // The edge's normal is the axis.
      const nx = q.y - p.y, ny = p.x - q.x;  // !
      const [aMin, aMax] = project(a, nx, ny);
      const [bMin, bMax] = project(b, nx, ny);
      // One gap is enough.
      if (aMax < bMin || bMax < aMin) return false;  // !
    }
  }
  return true;
}

// For `hitbox check`: count x1 y1 x2 y2 ..., twice.
function hits(...numbers) {
  const next = () => numbers.shift();
  const point = () => ({ x: next(), y: next() });
  const a = Array.from({ length: next() }, point);
  const b = Array.from({ length: next() }, point);
  return polygonsHit(a, b);
}
