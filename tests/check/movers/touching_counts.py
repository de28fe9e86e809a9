# Thrown to the wrong side
# The overlap test uses <=, so the floor underfoot counts as a wall and the box snaps to its end.
import turtle
from types import SimpleNamespace as Thing

wn = turtle.Screen()
wn.setworldcoordinates(0, 300, 400, 0)
wn.tracer(0)
pen = turtle.Turtle(visible=False)
bob = Thing(x=50, y=50, w=20, h=20, vx=0, vy=0)
bricks = [Thing(x=0, y=260, w=400, h=40), Thing(x=200, y=220, w=40, h=40)]

def isCollision(a, b):
    if a.x <= b.x + b.w and b.x <= a.x + a.w:
        if a.y <= b.y + b.h and b.y <= a.y + a.h:
            return True
    return False

def move(p, dx, dy, bricks):
    p.x += dx
    for b in bricks:
        if isCollision(p, b):
            if dx > 0: p.x = b.x - p.w
            if dx < 0: p.x = b.x + b.w
    p.y += dy
    for b in bricks:
        if isCollision(p, b):
            if dy > 0: p.y = b.y - p.h
            if dy < 0: p.y = b.y + b.h
    return {"x": p.x, "y": p.y}

wn.listen()
wn.onkeypress(lambda: setattr(bob, "vx", -2), "Left")
wn.onkeypress(lambda: setattr(bob, "vx", 2), "Right")
wn.onkeypress(lambda: setattr(bob, "vy", -6), "space")
while True:
    bob.vy = min(bob.vy + 0.25, 5)
    move(bob, bob.vx, bob.vy, bricks)
    pen.clear()
    for t in bricks + [bob]:
        pen.penup()
        pen.goto(t.x, t.y)
        pen.pendown()
        for cx, cy in (1, 0), (1, 1), (0, 1), (0, 0):
            pen.goto(t.x + cx * t.w, t.y + cy * t.h)
    wn.update()
