-- right
-- One helper, called for x and then for y, takes the deepest overlap back off the move.
local lg = love.graphics
local SIZE = { x = "w", y = "h" }
local Player = {}
Player.__index = Player

local function slide(body, axis, amount, level)
	local size, back = SIZE[axis], 0
	body[axis] = body[axis] + amount
	for _, t in pairs(level) do
		local wide = math.min(body.x + body.w, t.x + t.w) - math.max(body.x, t.x)
		local high = math.min(body.y + body.h, t.y + t.h) - math.max(body.y, t.y)
		if wide > 0 and high > 0 then
			if amount > 0 then
				back = math.max(back, body[axis] + body[size] - t[axis])
			else
				back = math.min(back, body[axis] - t[axis] - t[size])
			end
		end
	end
	body[axis] = body[axis] - back
	return back ~= 0
end

local move = function(box, dx, dy, level)
	local body = { x = box.x, y = box.y, w = box.w, h = box.h }
	if slide(body, "x", dx, level) then print("wall", body.x) end
	slide(body, "y", dy, level)
	return { x = body.x, y = body.y }
end

function Player:update(level)
	local keys = love.keyboard.isDown
	self.vy = keys("space") and -5 or math.min(self.vy + 0.25, 8)
	local to = move(self, keys("right") and 3 or keys("left") and -3 or 0, self.vy, level)
	self.x, self.y = to.x, to.y
end

local level = { { x = 0, y = 500, w = 800, h = 100 }, { x = 500, y = 400, w = 60, h = 100 } }
local player = setmetatable({ x = 80, y = 80, w = 30, h = 40, vy = 0 }, Player)

love.update = function() player:update(level) end
love.draw = function()
	for _, t in ipairs(level) do lg.rectangle("line", t.x, t.y, t.w, t.h) end
	lg.rectangle("fill", player.x, player.y, player.w, player.h)
end
