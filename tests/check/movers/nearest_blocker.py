# right --fast
# Shortens each axis of the move to the distance of the nearest block in its way.
import tkinter as tk
from collections import namedtuple

Box = namedtuple("Box", "x y w h")
GRAVITY = 0.5
level = [Box(0, 280, 400, 20), Box(150, 210, 80, 10), Box(380, 0, 20, 280)]
me = Box(20, 20, 20, 30)
vy = 0
held = set()

def move(box, dx, dy, solids):
    x, y, w, h = box
    for sx, sy, sw, sh in solids:
        if y < sy + sh and sy < y + h:
            if dx > 0 and sx >= x + w:
                dx = min(dx, sx - (x + w))
            if dx < 0 and sx + sw <= x:
                dx = max(dx, sx + sw - x)
    x += dx
    for sx, sy, sw, sh in solids:
        if x < sx + sw and sx < x + w:
            if dy > 0 and sy >= y + h:
                dy = min(dy, sy - (y + h))
            if dy < 0 and sy + sh <= y:
                dy = max(dy, sy + sh - y)
    return x, y + dy

def tick():
    global me, vy
    vy += GRAVITY
    x, y = move(me, 3 * (("Right" in held) - ("Left" in held)), vy, level)
    if y != me.y + vy:
        vy = -10 if vy > 0 and "Up" in held else 0
    me = me._replace(x=x, y=y)
    canvas.delete("all")
    for b in level + [me]:
        canvas.create_rectangle(b.x, b.y, b.x + b.w, b.y + b.h, fill="green")
    root.after(16, tick)

root = tk.Tk()
canvas = tk.Canvas(root, width=400, height=300)
canvas.pack()
root.bind("<KeyPress>", lambda e: held.add(e.keysym))
root.bind("<KeyRelease>", lambda e: held.discard(e.keysym))
tick()
root.mainloop()
