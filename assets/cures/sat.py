# Do two convex polygons overlap? This is the
# separating axis test (SAT). Each is a list of (x, y)
# points, in order either way round.
# Touching is a hit.


# The polygon's shadow on an axis: least and most.
def project(points, nx, ny):
    dots = [x * nx + y * ny for x, y in points]  # !
    return min(dots), max(dots)


def polygons_hit(a, b):
    for points in (a, b):  # The edges of both.  # !
        for i in range(len(points)):
            x1, y1 = points[i - 1]
            x2, y2 = points[i]
            nx, ny = y2 - y1, x1 - x2  # Its normal.  # !
            a_min, a_max = project(a, nx, ny)
            b_min, b_max = project(b, nx, ny)
            if a_max < b_min or b_max < a_min:  # !
                return False  # One gap is enough.
    return True


# For `hitbox check`: count x1 y1 x2 y2 ..., twice.
def hits(*numbers):
    n = list(numbers)

    def polygon():
        count = range(int(n.pop(0)))
        return [(n.pop(0), n.pop(0)) for _ in count]

    return polygons_hit(polygon(), polygon())
