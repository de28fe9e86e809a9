-- Ends inside a solid
-- Tests both axes from the old position, so a diagonal move onto an outer corner is missed by both.
local config = { gravity = 0.4, speed = 3, jump = -9 }
local player = { x = 64, y = 64, w = 24, h = 24, yvel = 0 }
local platforms = {}

local function addPlatform(x, y, w, h)
    table.insert(platforms, { x = x, y = y, w = w, h = h })
end

local function aabb(x, y, w, h, o)
    return x < o.x + o.w and o.x < x + w and y < o.y + o.h and o.y < y + h
end

local function move(self, dx, dy, others)
    local goalX, goalY = self.x + dx, self.y + dy
    for _, o in ipairs(others) do
        if aabb(goalX, self.y, self.w, self.h, o) then
            goalX = dx > 0 and o.x - self.w or o.x + o.w
        end
        if aabb(self.x, goalY, self.w, self.h, o) then
            goalY = dy > 0 and o.y - self.h or o.y + o.h
        end
    end
    self.x, self.y = goalX, goalY
end

function love.load()
    addPlatform(0, 400, 640, 32)
    addPlatform(200, 320, 96, 32)
end

function love.update()
    local dx = 0
    if love.keyboard.isDown("a") then dx = dx - config.speed end
    if love.keyboard.isDown("d") then dx = dx + config.speed end
    player.yvel = player.yvel + config.gravity
    local expected = player.y + player.yvel
    move(player, dx, player.yvel, platforms)
    if player.y < expected then
        player.yvel = love.keyboard.isDown("w") and config.jump or 0
    end
end

function love.draw()
    for _, o in ipairs(platforms) do love.graphics.rectangle("fill", o.x, o.y, o.w, o.h) end
    love.graphics.rectangle("line", player.x, player.y, player.w, player.h)
end
