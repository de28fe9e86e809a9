-- Sweeps a box to its first hit, then slides on, at
-- any speed. Returns the new x and y. Boxes have x, y
-- (top left), w and h. Start outside the solids.
-- Call it in your game loop, for a player p:
--   p.x, p.y = move(p, vx * dt, vy * dt, tiles)

local SKIN = 0.001 -- Less overlap is only rounding.

-- When, on one axis, the box enters and leaves.
local function times(p, d, size, start, len)
  local low, high = start - size - p, start + len - p
  if d > 0 then return low / d, (high - SKIN) / d end
  if d < 0 then return high / d, (low + SKIN) / d end
  if low < -SKIN and high > SKIN then return -1, 1 end
  return 1, -1
end

local function advance(box, x, y, to_x, to_y, solids)
  local w, h, first = box.w, box.h, 1
  local dx, dy = to_x - x, to_y - y
  for _, s in ipairs(solids) do
    local x_in, x_out = times(x, dx, w, s.x, s.w)
    local y_in, y_out = times(y, dy, h, s.y, s.h)
    local t = math.max(x_in, y_in, 0)  -- !
    if t < math.min(x_out, y_out, first) then  -- !
      first = t
      -- End exactly flush with the side that was hit.
      local side_x = s.x + (dx > 0 and -w or s.w)
      local side_y = s.y + (dy > 0 and -h or s.h)
      to_x = t == x_in and side_x or x + dx * t
      to_y = t == y_in and side_y or y + dy * t
    end
  end
  return to_x, to_y
end

function move(box, dx, dy, solids)
  local x, y = box.x, box.y
  local to_x, to_y = x + dx, y + dy
  x, y = advance(box, x, y, to_x, to_y, solids)  -- !
  -- Slide: what is left of x, then of y.
  x, y = advance(box, x, y, to_x, y, solids)  -- !
  return advance(box, x, y, x, to_y, solids)  -- !
end
