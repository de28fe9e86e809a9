WIDTH = 800
local across = 25
TILE = WIDTH / across
while true do end
