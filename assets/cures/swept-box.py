# Does box A hit box B as it moves by dx, dy? Each is
# x, y (top left), width and height. Returns the hit,
# t (the share of the move made) and the normal, from
# A toward B. Sliding along a side is a miss.


# When, on one axis, A enters and leaves B.
def times(a, a_size, b, b_size, d):
    low, high = b - (a + a_size), b + b_size - a
    if d > 0:
        return low / d, high / d
    if d < 0:
        return high / d, low / d
    # Not moving: they overlap always, or never.
    return (-1, 1) if low < 0 < high else (1, -1)


def sweep(ax, ay, aw, ah, bx, by, bw, bh, dx, dy):
    x_in, x_out = times(ax, aw, bx, bw, dx)
    y_in, y_out = times(ay, ah, by, bh, dy)

    # They overlap only while they do on both axes.
    t = max(x_in, y_in, 0)  # !
    if t >= min(x_out, y_out, 1):  # !
        return False, 1, 0, 0

    # The axis entered last gives the normal.
    if x_in > y_in:  # !
        return True, t, 1 if dx > 0 else -1, 0
    return True, t, 0, 1 if dy > 0 else -1
