-- Passes through --fast
-- Goes y then x and snaps correctly, but never looks between the start and the end of a long move.
local Camera = require("lib.camera")
local POWER = 3000
local clown = { x = 40, y = 500, w = 20, h = 20, vx = 0, vy = 0 }
local fences = {
  { x = 0, y = 560, w = 4000, h = 40 },
  { x = 600, y = 200, w = 10, h = 360 },
}
local cam = Camera()

local function inside(x, y, c, f)
  return math.abs((x + c.w / 2) - (f.x + f.w / 2)) < (c.w + f.w) / 2
     and math.abs((y + c.h / 2) - (f.y + f.h / 2)) < (c.h + f.h) / 2
end

function move(c, dx, dy, fences)
  local x, y = c.x, c.y + dy
  for _, f in ipairs(fences) do
    if inside(x, y, c, f) then y = dy > 0 and f.y - c.h or f.y + f.h end
  end
  x = x + dx
  for _, f in ipairs(fences) do
    if inside(x, y, c, f) then
      io.write(string.format("fence at %.1f\n", f.x))
      x = dx > 0 and f.x - c.w or f.x + f.w
    end
  end
  return x, y
end

function love.mousepressed()
  clown.vx, clown.vy = POWER, -POWER / 6
end

function love.update(dt)
  clown.vx = clown.vx * 0.98
  clown.vy = math.min(clown.vy + 1000 * dt, 900)
  clown.x, clown.y = move(clown, clown.vx * dt, clown.vy * dt, fences)
  cam:lookAt(clown.x, 300)
end

function love.draw()
  cam:attach()
  for _, f in ipairs(fences) do love.graphics.rectangle("fill", f.x, f.y, f.w, f.h) end
  love.graphics.rectangle("line", clown.x, clown.y, clown.w, clown.h)
  cam:detach()
end
