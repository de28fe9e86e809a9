-- Bounces two circles. Each is x, y (its centre),
-- radius, velocity and mass. The restitution e is
-- from 0 (no bounce) to 1 (no energy lost). Returns
-- A's new velocity, then B's.

function bounce(ax, ay, ar, avx, avy, am,
                bx, by, br, bvx, bvy, bm, e)
  local dx, dy = bx - ax, by - ay
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance > ar + br or distance == 0 then
    return avx, avy, bvx, bvy
  end

  -- The normal points from A toward B.
  local nx, ny = dx / distance, dy / distance
  local closing = (avx - bvx) * nx + (avy - bvy) * ny  -- !
  if closing <= 0 then -- They are parting already.  -- !
    return avx, avy, bvx, bvy
  end

  -- j is the impulse.
  local j = (1 + e) * closing / (1 / am + 1 / bm)  -- !
  return avx - j * nx / am, avy - j * ny / am,  -- !
         bvx + j * nx / bm, bvy + j * ny / bm  -- !
end
