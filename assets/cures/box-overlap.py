# Do two upright boxes (AABBs) overlap? Each is x, y
# (top left), width and height. Touching is a miss,
# so a box that stands on a floor does not hit it.


def hits(ax, ay, aw, ah, bx, by, bw, bh):
    # Each must start before the other ends.
    on_x = ax < bx + bw and bx < ax + aw  # !
    on_y = ay < by + bh and by < ay + ah  # !
    return on_x and on_y
