# right --integers
# Moves along x and snaps to the walls it hits, then does the same along y.
import pygame, sys
from pygame.locals import *

pygame.init()
screen = pygame.display.set_mode((640, 480))
clock = pygame.time.Clock()
player = pygame.Rect(100, 100, 28, 44)
tiles = [pygame.Rect(i * 32, 416, 32, 32) for i in range(20)]
tiles.append(pygame.Rect(320, 384, 32, 32))
y_speed = 0
on_ground = False

def get_hits(rect, tiles):
    return [t for t in tiles if rect.colliderect(t)]

def move(rect, dx, dy, tiles):
    global on_ground, y_speed
    on_ground = False
    rect.x += dx
    for tile in get_hits(rect, tiles):
        if dx > 0:
            rect.right = min(rect.right, tile.left)
        elif dx < 0:
            rect.left = max(rect.left, tile.right)
    rect.y += dy
    for tile in get_hits(rect, tiles):
        if dy > 0:
            rect.bottom = min(rect.bottom, tile.top)
            on_ground = True
        elif dy < 0:
            rect.top = max(rect.top, tile.bottom)
        y_speed = 0
    return rect

while True:
    for event in pygame.event.get():
        if event.type == QUIT:
            pygame.quit()
            sys.exit()
        if event.type == KEYDOWN and event.key == K_SPACE and on_ground:
            y_speed = -14
    keys = pygame.key.get_pressed()
    y_speed = min(y_speed + 1, 12)
    player = move(player, (keys[K_RIGHT] - keys[K_LEFT]) * 4, y_speed, tiles)
    screen.fill((146, 200, 255))
    for tile in tiles:
        pygame.draw.rect(screen, (90, 60, 30), tile)
    pygame.draw.rect(screen, (255, 0, 0), player)
    pygame.display.update()
    clock.tick(60)
