-- Catches on seams
-- Picks each tile's side from the old position and asks about walls first, so the next floor tile is a wall.
local TILE = 40
local map = {
  { 1, 0, 0, 0, 0, 0, 0, 1 },
  { 1, 0, 0, 0, 1, 0, 0, 1 },
  { 1, 1, 1, 1, 1, 1, 1, 1 },
}
local tiles = {}
for row = 1, #map do
  for col = 1, #map[row] do
    if map[row][col] == 1 then
      tiles[#tiles + 1] = { x = col * TILE, y = (row + 5) * TILE, w = TILE, h = TILE }
    end
  end
end
local fox = { x = 100, y = 100, w = 30, h = 30 }
local vy = 0

function move(p, dx, dy, tiles)
  local x, y = p.x + dx, p.y + dy
  for _, t in ipairs(tiles) do
    if x < t.x + t.w and x + p.w > t.x and y < t.y + t.h and y + p.h > t.y then
      if p.x + p.w <= t.x then
        x = t.x - p.w
      elseif p.x >= t.x + t.w then
        x = t.x + t.w
      elseif p.y + p.h <= t.y then
        y = t.y - p.h
      else
        y = t.y + t.h
      end
    end
  end
  return { x, y }
end

function love.update(dt)
  local isDown = love.keyboard.isDown
  vy = isDown("w") and -200 or math.min(vy + 900 * dt, 400)
  local pos = move(fox, (isDown("d") and 150 or isDown("a") and -150 or 0) * dt, vy * dt, tiles)
  fox.x, fox.y = pos[1], pos[2]
end

function love.draw()
  for _, t in ipairs(tiles) do love.graphics.rectangle("line", t.x, t.y, t.w, t.h) end
  love.graphics.rectangle("fill", fox.x, fox.y, fox.w, fox.h)
end
