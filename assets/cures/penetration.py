# How deep is box A in box B? Each is x, y (top left),
# width and height. Returns the hit, the distance
# (minus the depth) and the normal, from A toward B.
# Touching is a miss.


# To part them after a hit, move A:
#   ax += nx * distance
#   ay += ny * distance
def hits(ax, ay, aw, ah, bx, by, bw, bh):
    dx = (bx + bw / 2) - (ax + aw / 2)
    dy = (by + bh / 2) - (ay + ah / 2)
    nx = -1 if dx < 0 else 1
    ny = -1 if dy < 0 else 1

    # A gap below 0 is an overlap on that axis.
    gap_x = abs(dx) - (aw + bw) / 2  # !
    gap_y = abs(dy) - (ah + bh) / 2  # !

    if gap_x > 0 and gap_y > 0:  # Corner to corner.
        d = (gap_x * gap_x + gap_y * gap_y) ** 0.5
        nx, ny = nx * gap_x / d, ny * gap_y / d
        return False, d, nx, ny

    # The axis of least overlap is the way out.
    if gap_x > gap_y:  # !
        return gap_x < 0, gap_x, nx, 0
    return gap_y < 0, gap_y, 0, ny
