-- Do two upright boxes (AABBs) overlap? Each is x, y
-- (top left), width and height. Touching is a miss,
-- so a box that stands on a floor does not hit it.

function hits(ax, ay, aw, ah, bx, by, bw, bh)
  -- Each must start before the other ends.
  local on_x = ax < bx + bw and bx < ax + aw  -- !
  local on_y = ay < by + bh and by < ay + ah  -- !
  return on_x and on_y
end
