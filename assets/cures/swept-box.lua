-- Does box A hit box B as it moves by dx, dy? Each is
-- x, y (top left), width and height. Returns the hit,
-- t (the share of the move made) and the normal, from
-- A toward B. Sliding along a side is a miss.

-- When, on one axis, A enters and leaves B.
local function times(a, a_size, b, b_size, d)
  local low, high = b - (a + a_size), b + b_size - a
  if d > 0 then return low / d, high / d end
  if d < 0 then return high / d, low / d end
  -- Not moving: they overlap always, or never.
  if low < 0 and high > 0 then return -1, 1 end
  return 1, -1
end

function sweep(ax, ay, aw, ah, bx, by, bw, bh, dx, dy)
  local x_in, x_out = times(ax, aw, bx, bw, dx)
  local y_in, y_out = times(ay, ah, by, bh, dy)

  -- They overlap only while they do on both axes.
  local t = math.max(x_in, y_in, 0)  -- !
  if t >= math.min(x_out, y_out, 1) then  -- !
    return false, 1, 0, 0
  end

  -- The axis entered last gives the normal.
  if x_in > y_in then  -- !
    return true, t, dx > 0 and 1 or -1, 0
  end
  return true, t, 0, dy > 0 and 1 or -1
end
