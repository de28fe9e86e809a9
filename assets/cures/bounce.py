# Bounces two circles. Each is x, y (its centre),
# radius, velocity and mass. The restitution e is from
# 0 (no bounce) to 1 (no energy lost). Returns A's new
# velocity, then B's.


def bounce(ax, ay, ar, avx, avy, am,
           bx, by, br, bvx, bvy, bm, e):
    dx, dy = bx - ax, by - ay
    distance = (dx * dx + dy * dy) ** 0.5
    if distance > ar + br or distance == 0:
        return avx, avy, bvx, bvy

    # The normal points from A toward B.
    nx, ny = dx / distance, dy / distance
    closing = (avx - bvx) * nx + (avy - bvy) * ny  # !
    if closing <= 0:  # They are parting already.  # !
        return avx, avy, bvx, bvy

    impulse = (1 + e) * closing / (1 / am + 1 / bm)  # !
    jx, jy = impulse * nx, impulse * ny
    return (avx - jx / am, avy - jy / am,  # !
            bvx + jx / bm, bvy + jy / bm)  # !
