"""A small pygame platformer with a bug: a jump along a wall stops dead."""

import pygame

TILE = 32
LEVEL = ["#......###", "#......###", "#......###", "##########"]


def move(box, dx, dy, solids):
    box.x += dx
    box.y += dy
    for solid in solids:
        if box.colliderect(solid):  # Leave it by the shortest way.
            across = min(box.right - solid.left, solid.right - box.left)
            down = min(box.bottom - solid.top, solid.bottom - box.top)
            if across < down:
                box.x += across if box.centerx > solid.centerx else -across
            else:
                box.y += down if box.centery > solid.centery else -down
    return box.x, box.y


pygame.init()
screen = pygame.display.set_mode((10 * TILE, 8 * TILE))
clock = pygame.time.Clock()
tiles = [
    pygame.Rect(x * TILE, (y + 4) * TILE, TILE, TILE)
    for y, row in enumerate(LEVEL)
    for x, letter in enumerate(row)
    if letter == "#"
]
player = pygame.Rect(64, 160, 22, 30)
fall = 0
while not pygame.event.get(pygame.QUIT):
    pygame.event.clear()
    keys = pygame.key.get_pressed()
    wished_y = player.y + fall
    run = 5 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    player.x, player.y = move(player, run, fall, tiles)
    if player.y < wished_y and keys[pygame.K_SPACE]:
        fall = -15
    elif player.y == wished_y:
        fall += 1
    else:
        fall = 1
    screen.fill("midnightblue")
    for rect in [*tiles, player]:
        pygame.draw.rect(screen, "white" if rect is player else "sienna", rect)
    pygame.display.flip()
    clock.tick(60)
