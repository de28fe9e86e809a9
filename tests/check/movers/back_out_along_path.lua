-- Sticks to walls
-- Backs up along the whole move in small steps until it is free, which loses the part along the wall too.
local STEPS = 256
local crab = { x = 60, y = 60, w = 28, h = 20 }
local rocks = { { x = 0, y = 420, w = 800, h = 60 }, { x = 300, y = 340, w = 80, h = 80 } }
local sink = 0

local function stuck(b, list)
  for n = 1, #list do
    local r = list[n]
    local apart = b.x >= r.x + r.w or r.x >= b.x + b.w or b.y >= r.y + r.h or r.y >= b.y + b.h
    if not apart then return true end
  end
  return false
end

function move(b, dx, dy, list)
  b.x = b.x + dx
  b.y = b.y + dy
  local tries = 0
  while stuck(b, list) and tries < STEPS do
    b.x = b.x - dx / STEPS
    b.y = b.y - dy / STEPS
    tries = tries + 1
  end
  if tries > 0 then print("backed up " .. tries) end
end

function love.update(dt)
  local dx = 0
  if love.keyboard.isDown("left") then dx = -120 * dt end
  if love.keyboard.isDown("right") then dx = 120 * dt end
  sink = math.min(sink + 200 * dt, 150)
  if love.keyboard.isDown("up") then sink = -100 end
  move(crab, dx, sink * dt, rocks)
end

function love.draw()
  love.graphics.setColor(0.5, 0.5, 0.5)
  for _, r in ipairs(rocks) do love.graphics.rectangle("fill", r.x, r.y, r.w, r.h) end
  love.graphics.setColor(1, 0.3, 0.2)
  love.graphics.rectangle("fill", crab.x, crab.y, crab.w, crab.h)
end
