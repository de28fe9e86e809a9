# Sweeps a box to its first hit, then slides on, at
# any speed. Returns the new x and y. Boxes have x, y
# (top left), w and h. Start outside the solids.
# Call it in your game loop, for a player p:
#   p.x, p.y = move(p, vx * dt, vy * dt, tiles)

SKIN = 0.001  # A thinner overlap is only rounding.


# When, on one axis, the box enters and leaves.
def times(p, d, size, start, length):
    low, high = start - size - p, start + length - p
    if d > 0:
        return low / d, (high - SKIN) / d
    if d < 0:
        return high / d, (low + SKIN) / d
    level = low < -SKIN and high > SKIN
    return (-1, 1) if level else (1, -1)


def advance(box, x, y, to_x, to_y, solids):
    w, h, dx, dy = box.w, box.h, to_x - x, to_y - y
    first = 1
    for s in solids:
        x_in, x_out = times(x, dx, w, s.x, s.w)
        y_in, y_out = times(y, dy, h, s.y, s.h)
        t = max(x_in, y_in, 0)  # !
        if t < min(x_out, y_out, first):  # !
            first = t
            to_x, to_y = x + dx * t, y + dy * t
            if t - x_in < 1e-9:  # End exactly flush.
                to_x = s.x + (-w if dx > 0 else s.w)
            if t - y_in < 1e-9:
                to_y = s.y + (-h if dy > 0 else s.h)
    return to_x, to_y


def move(box, dx, dy, solids):
    x, y = box.x, box.y
    to_x, to_y = x + dx, y + dy
    x, y = advance(box, x, y, to_x, to_y, solids)  # !
    # Slide: what is left of x, then of y.
    x, y = advance(box, x, y, to_x, y, solids)  # !
    return advance(box, x, y, x, to_y, solids)  # !
