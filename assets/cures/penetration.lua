-- How deep is box A in box B? Each is x, y (top
-- left), width and height. Returns the hit, the
-- distance (minus the depth) and the normal, from A
-- toward B. Touching is a miss.

-- To part them after a hit, move A:
--   ax = ax + nx * distance
--   ay = ay + ny * distance
function hits(ax, ay, aw, ah, bx, by, bw, bh)
  local dx = (bx + bw / 2) - (ax + aw / 2)
  local dy = (by + bh / 2) - (ay + ah / 2)
  local nx = dx < 0 and -1 or 1
  local ny = dy < 0 and -1 or 1

  -- A gap below 0 is an overlap on that axis.
  local gap_x = math.abs(dx) - (aw + bw) / 2  -- !
  local gap_y = math.abs(dy) - (ah + bh) / 2  -- !

  if gap_x > 0 and gap_y > 0 then -- Corner to corner.
    local d = math.sqrt(gap_x ^ 2 + gap_y ^ 2)
    return false, d, nx * gap_x / d, ny * gap_y / d
  end

  -- The axis of least overlap is the way out.
  if gap_x > gap_y then  -- !
    return gap_x < 0, gap_x, nx, 0
  end
  return gap_y < 0, gap_y, 0, ny
end
