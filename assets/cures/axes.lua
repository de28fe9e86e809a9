-- Moves a box along x and backs out of any solid,
-- then does so along y. Returns the new x and y.
-- Boxes have x, y (top left), w and h. Start outside
-- the solids, and move less than the box's size.
-- Call it in your game loop, for a player p:
--   p.x, p.y = move(p, vx * dt, vy * dt, tiles)

local SKIN = 0.001 -- Less overlap is only rounding.

local function inside(x, y, w, h, s)
  return s.x + SKIN < x + w and x < s.x + s.w - SKIN
     and s.y + SKIN < y + h and y < s.y + s.h - SKIN
end

function move(box, dx, dy, solids)
  local x, y, w, h = box.x, box.y, box.w, box.h

  -- Look SKIN ahead, so as not to sink in at all.
  -- Back out, but never to behind the start.
  x = x + dx  -- !
  for _, s in ipairs(solids) do
    if dx > 0 and inside(x + SKIN, y, w, h, s) then
      x = math.max(s.x - w, box.x)  -- !
    end
    if dx < 0 and inside(x - SKIN, y, w, h, s) then
      x = math.min(s.x + s.w, box.x)  -- !
    end
  end

  y = y + dy  -- !
  for _, s in ipairs(solids) do
    if dy > 0 and inside(x, y + SKIN, w, h, s) then
      y = math.max(s.y - h, box.y)  -- !
    end
    if dy < 0 and inside(x, y - SKIN, w, h, s) then
      y = math.min(s.y + s.h, box.y)  -- !
    end
  end

  return x, y
end
