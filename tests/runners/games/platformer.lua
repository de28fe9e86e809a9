-- A game as a beginner writes it, with LÖVE, files that are not here, and a loop with no end.
require "settings"
local library = require("no_such_library")

local jump_sound = love.audio.newSource("jump.wav", "static")
local level = io.open("level.txt"):read("*a")
local width = love.graphics.getWidth()
local label, vy = [[ end ]] .. "function \" (", 0 --[==[ do ]==]
local player

local Player = Object:extend()

function Player:new()
  self.speed = 1
  self.velocity = { x = 0, y = 0 }
  self.reach = width / 2
end

function Player:touching(tile) return self.right > tile.left end

function Player:walk(dx, dy, tiles)
  self.x = self.x + dx * self.speed
  for _, tile in ipairs(tiles) do
    if self:touching(tile) then self.rect.right = tile.rect.left end
  end
  self.y = self.y + dy
  self.velocity.y = 0
end

function Player.push(self, box, dx, dy, tiles) return box.x + dx, self.y + dy end
function Player:grab(dx, dy, tiles) self.x = self.x + self.reach end
function Player.same(a, b) return a == b end

function love.load()
  love.window.setMode(WIDTH, 600)
  SKIN = 0
  player = { image = love.graphics.newImage("player.png") }
end

function move(box, dx, dy, solids)
  box.x = box.x + dx + SKIN
  for _, solid in ipairs(solids) do
    if box.right > solid.left then
      box.right = solid.left
      player.on_ground, vy = true, 0
      jump_sound:play()
      love.graphics.rectangle("line", unpack(box))
    end
  end
  box.y = box.y + dy
end

local function tile() return #label > 0, TILE end
local function level_size() return level:len() end
local function from_library() return library.size() > 1 end
local function is_wide() return width > 1 end

while true do end
