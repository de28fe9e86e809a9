-- right --fast
-- Halves a long move until its pieces are under two pixels, and resolves each piece by axes.
MAX_PIECE = 2
GRAVITY = 1400
love.window.setMode(640, 480)

hero = {x = 50, y = 50, w = 16, h = 24, vy = 0}
ground = {}
for i = 0, 19 do
    table.insert(ground, {x = i * 32, y = 448, w = 32, h = 32})
end

function checkCollision(a, b)
    return a.x + a.w > b.x and a.x < b.x + b.w and a.y + a.h > b.y and a.y < b.y + b.h
end

function move(e, dx, dy, things)
    if math.abs(dx) >= MAX_PIECE or math.abs(dy) >= MAX_PIECE then
        move(e, dx / 2, dy / 2, things)
        move(e, dx / 2, dy / 2, things)
        return
    end
    e.x = e.x + dx
    for i = 1, #things do
        local t = things[i]
        if checkCollision(e, t) then
            if dx > 0 then e.x = t.x - e.w else e.x = t.x + t.w end
        end
    end
    e.y = e.y + dy
    for i = 1, #things do
        local t = things[i]
        if checkCollision(e, t) then
            if dy > 0 then e.y = t.y - e.h else e.y = t.y + t.h end
            onGround = dy > 0
        end
    end
end

function love.update(dt)
    local run = (love.keyboard.isDown("d") and 400 or 0) - (love.keyboard.isDown("a") and 400 or 0)
    if onGround then hero.vy = love.keyboard.isDown("space") and -600 or 0 end
    onGround = false
    hero.vy = hero.vy + GRAVITY * dt
    move(hero, run * dt, hero.vy * dt, ground)
end

function love.draw()
    for _, t in ipairs(ground) do love.graphics.rectangle("line", t.x, t.y, t.w, t.h) end
    love.graphics.rectangle("fill", hero.x, hero.y, hero.w, hero.h)
end
