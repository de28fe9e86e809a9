// Bounces two circles. Each is x, y (its centre),
// radius, velocity and mass. The restitution e is
// from 0 (no bounce) to 1 (no energy lost). Returns
// A's new velocity, then B's.

function bounce(ax, ay, ar, avx, avy, am,
                bx, by, br, bvx, bvy, bm, e) {
  const dx = bx - ax, dy = by - ay;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance > ar + br || distance === 0)
    return [avx, avy, bvx, bvy];

  // The normal points from A toward B.
  const nx = dx / distance, ny = dy / distance;
  const closing = (avx - bvx) * nx + (avy - bvy) * ny;  // !
  if (closing <= 0) // They are parting already.  // !
    return [avx, avy, bvx, bvy];

  // j is the impulse.
  const j = (1 + e) * closing / (1 / am + 1 / bm);  // !
  return [avx - j * nx / am, avy - j * ny / am,  // !
          bvx + j * nx / bm, bvy + j * ny / bm];  // !
}
