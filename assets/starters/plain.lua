-- A starting point for `hitbox check`: do two circles hit? Copy it to mine.lua, and run
--
--     hitbox check --shapes circle,circle --format plain -- lua mine.lua
--
-- For other shapes, give `hits` the numbers that docs/check.md lists for them, and write their test.

local function hits(ax, ay, a_radius, bx, by, b_radius)
  local dx = bx - ax
  local dy = by - ay
  local reach = a_radius + b_radius
  return dx * dx + dy * dy <= reach * reach -- <=, because touching is a hit
end

local unpack = table.unpack or unpack -- LuaJIT, which LÖVE uses, has the older name.

-- Each line is one pair: A's numbers, then B's. To debug, use io.stderr:write(...).
for line in io.lines() do
  local numbers = {}
  for word in line:gmatch("%S+") do
    numbers[#numbers + 1] = tonumber(word)
  end
  print(hits(unpack(numbers)) and 1 or 0)
end
