# Do two circles overlap? Each is x, y (its centre)
# and radius. Touching is a hit.


def hits(ax, ay, ar, bx, by, br):
    dx, dy = bx - ax, by - ay
    reach = ar + br  # !
    # Squaring both sides saves a square root.
    return dx * dx + dy * dy <= reach * reach  # !
