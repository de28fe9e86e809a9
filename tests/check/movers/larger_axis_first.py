# right
# Resolves one axis at a time by index, starting with the axis that has the longer move.
import pyxel

X, Y = 0, 1
MAP = ["#..............#", "#.....###......#", "#..............#", "################"]

def overlap(pos, size, s):
    return all(pos[a] < s[a] + s[a + 2] and s[a] < pos[a] + size[a] for a in (X, Y))

def move(body, dx, dy, blocks):
    pos = [body[0], body[1]]
    size = [body[2], body[3]]
    delta = [dx, dy]
    order = (X, Y) if abs(dx) >= abs(dy) else (Y, X)
    for axis in order:
        pos[axis] += delta[axis]
        for s in blocks:
            if overlap(pos, size, s):
                if delta[axis] > 0:
                    pos[axis] = s[axis] - size[axis]
                else:
                    pos[axis] = s[axis] + s[axis + 2]
    return pos

class App:
    def __init__(self):
        pyxel.init(128, 128, title="cave")
        self.blocks = [(c * 8, 96 + r * 8, 8, 8) for r, row in enumerate(MAP) for c, ch in enumerate(row) if ch == "#"]
        self.body = [16, 40, 6, 7]
        self.vy = 0
        pyxel.run(self.update, self.draw)

    def update(self):
        dx = pyxel.btn(pyxel.KEY_RIGHT) - pyxel.btn(pyxel.KEY_LEFT)
        self.vy = min(self.vy + 0.25, 3)
        wanted = self.body[Y] + self.vy
        self.body[:2] = move(self.body, dx, self.vy, self.blocks)
        if self.body[Y] < wanted:
            self.vy = -3.5 if pyxel.btn(pyxel.KEY_Z) else 0

    def draw(self):
        pyxel.cls(0)
        for b in self.blocks:
            pyxel.rect(*b, 4)
        pyxel.rect(*self.body, 10)

App()
