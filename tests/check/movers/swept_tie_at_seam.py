# Catches on seams
# Sweeps and slides, but calls an exact corner hit a wall, so the next floor tile can stop the box.
import math
import pgzrun

WIDTH, HEIGHT = 480, 320
floor = [(x, 288, 32, 32) for x in range(448, -1, -32)]
player = [32, 100, 24, 24]
vy = 0

def times(p, size, d, q, q_size):
    if d == 0:
        inside = p + size > q and p < q + q_size
        return (-math.inf, math.inf) if inside else (math.inf, -math.inf)
    return sorted([(q - p - size) / d, (q + q_size - p) / d])

def move(box, dx, dy, solids):
    x, y, w, h = box[0], box[1], box[2], box[3]
    for attempt in range(3):
        first, side = 1, None
        for s in solids:
            x_in, x_out = times(x, w, dx, s[0], s[2])
            y_in, y_out = times(y, h, dy, s[1], s[3])
            t = max(x_in, y_in)
            if 0 <= t < first and t < min(x_out, y_out):
                first = t
                side = "wall" if x_in >= y_in else "floor"
        x = round(x + dx * first, 9)
        y = round(y + dy * first, 9)
        if side is None:
            break
        dx = 0 if side == "wall" else dx * (1 - first)
        dy = 0 if side == "floor" else dy * (1 - first)
    return x, y

def update():
    global vy
    vy = -4 if keyboard.up else min(vy + 0.5, 8)
    player[0], player[1] = move(player, 2 * (keyboard.right - keyboard.left), vy, floor)

def draw():
    screen.clear()
    for tile in floor:
        screen.draw.rect(Rect(tile), "green")
    screen.draw.filled_rect(Rect(*player), "red")

pgzrun.go()
