-- right --fast
-- Creeps a quarter of a pixel at a time along x and then y, until the next step is blocked.
local STEP = 0.25
local player, walls

local function free(x, y, w, h, solids)
  for _, s in ipairs(solids) do
    if x < s.x + s.w and s.x < x + w and y < s.y + s.h and s.y < y + h then
      return false
    end
  end
  return true
end

local function move(box, dx, dy, solids)
  local x, y = box.x, box.y
  local sx = dx < 0 and -STEP or STEP
  local sy = dy < 0 and -STEP or STEP
  for _ = 1, math.abs(dx) / STEP do
    if not free(x + sx, y, box.w, box.h, solids) then break end
    x = x + sx
  end
  for _ = 1, math.abs(dy) / STEP do
    if not free(x, y + sy, box.w, box.h, solids) then break end
    y = y + sy
  end
  return x, y
end

function love.load()
  player = { x = 100, y = 100, w = 24, h = 32, vy = 0 }
  walls = { { x = 0, y = 550, w = 800, h = 50 }, { x = 350, y = 450, w = 100, h = 16 } }
end

function love.update()
  local dx = 0
  if love.keyboard.isDown("left") then dx = -4 end
  if love.keyboard.isDown("right") then dx = 4 end
  player.vy = player.vy + 0.5
  if not free(player.x, player.y + STEP, player.w, player.h, walls) then
    player.vy = love.keyboard.isDown("up") and -12 or 0
  end
  player.x, player.y = move(player, dx, player.vy, walls)
end

function love.draw()
  for _, s in ipairs(walls) do love.graphics.rectangle("line", s.x, s.y, s.w, s.h) end
  love.graphics.rectangle("fill", player.x, player.y, player.w, player.h)
end
