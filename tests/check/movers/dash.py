# Passes through --fast
# A sound x-then-y mover that looks only at where each axis ends, so a dash jumps over thin walls.
from dataclasses import dataclass
import pygame

WALK, DASH = 3.5, 90

@dataclass
class Body:
    x: float
    y: float
    width: float
    height: float

def collides(a: Body, b: Body) -> bool:
    return (a.x < b.x + b.width and a.x + a.width > b.x
            and a.y < b.y + b.height and a.y + a.height > b.y)

def move(body: Body, dx: float, dy: float, level: list) -> None:
    body.x += dx
    for wall in level:
        if collides(body, wall):
            body.x = wall.x - body.width if dx > 0 else wall.x + wall.width
    body.y += dy
    for wall in level:
        if collides(body, wall):
            body.y = wall.y - body.height if dy > 0 else wall.y + wall.height

pygame.init()
window = pygame.display.set_mode((640, 400))
clock = pygame.time.Clock()
ninja = Body(40, 100, 20, 28)
level = [Body(0, 368, 640, 32), Body(300, 240, 16, 128)]
fall = 0.0
running = True
while running:
    speed = WALK
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_x:
            speed = DASH
    keys = pygame.key.get_pressed()
    fall = -5 if keys[pygame.K_z] else min(fall + 0.5, 10)
    move(ninja, speed * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]), fall, level)
    window.fill("gray20")
    for b in level + [ninja]:
        pygame.draw.rect(window, "gray80", (b.x, b.y, b.width, b.height))
    pygame.display.flip()
    clock.tick(60)
