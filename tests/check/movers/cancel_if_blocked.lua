-- Sticks to walls
-- Moves only when the place it is going to is free, so pressing into a wall stops both axes.
function love.load()
    love.graphics.setBackgroundColor(0.2, 0.2, 0.3)
    bird = {x = 100, y = 100, width = 32, height = 32}
    pipes = {
        {x = 0, y = 560, width = 800, height = 40},
        {x = 400, y = 300, width = 60, height = 260},
    }
    speed = 180
    drop = 0
end

function canGo(b, x, y, pipes)
    for i, v in ipairs(pipes) do
        if x + b.width > v.x and x < v.x + v.width and y + b.height > v.y and y < v.y + v.height then
            return false
        end
    end
    return true
end

function move(b, dx, dy, pipes)
    local nextX = b.x + dx
    local nextY = b.y + dy
    if canGo(b, nextX, nextY, pipes) then
        return nextX, nextY
    end
    drop = 0
    return b.x, b.y
end

function love.keypressed(key)
    if key == "space" then drop = -260 end
    if key == "escape" then love.event.quit() end
end

function love.update(dt)
    local dx = 0
    if love.keyboard.isDown("right") then dx = speed * dt end
    if love.keyboard.isDown("left") then dx = -speed * dt end
    drop = drop + 600 * dt
    bird.x, bird.y = move(bird, dx, drop * dt, pipes)
end

function love.draw()
    love.graphics.rectangle("fill", bird.x, bird.y, bird.width, bird.height)
    for i, v in ipairs(pipes) do
        love.graphics.rectangle("line", v.x, v.y, v.width, v.height)
    end
end
