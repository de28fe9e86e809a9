# Moves a box along x and backs out of any solid,
# then does so along y. Returns the new x and y.
# Boxes have x, y (top left), w and h. Start outside
# the solids, and move less than the box's size.
# Call it in your game loop, for a player p:
#   p.x, p.y = move(p, vx * dt, vy * dt, tiles)

SKIN = 0.001  # A thinner overlap is only rounding.


def inside(x, y, w, h, s):
    return (s.x + SKIN < x + w
            and s.y + SKIN < y + h
            and x < s.x + s.w - SKIN
            and y < s.y + s.h - SKIN)


def move(box, dx, dy, solids):
    x, y, w, h = box.x, box.y, box.w, box.h

    # Look SKIN ahead, so as not to sink in at all.
    # Back out, but never to behind the start.
    x += dx  # !
    for s in solids:
        if dx > 0 and inside(x + SKIN, y, w, h, s):
            x = max(s.x - w, box.x)  # !
        if dx < 0 and inside(x - SKIN, y, w, h, s):
            x = min(s.x + s.w, box.x)  # !

    y += dy  # !
    for s in solids:
        if dy > 0 and inside(x, y + SKIN, w, h, s):
            y = max(s.y - h, box.y)  # !
        if dy < 0 and inside(x, y - SKIN, w, h, s):
            y = min(s.y + s.h, box.y)  # !

    return x, y
