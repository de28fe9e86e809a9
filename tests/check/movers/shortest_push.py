# Catches on seams --integers
# Makes the whole move, then pushes out of each tile in turn by the shortest way.
import pygame

TILE = 32
LEVEL = """\
X..............X
X......XXX.....X
X..............X
XXXXXXXXXXXXXXXX"""

pygame.init()
screen = pygame.display.set_mode((16 * TILE, 10 * TILE))
clock = pygame.time.Clock()
tiles = []
for row, line in enumerate(LEVEL.splitlines()):
    for col, char in enumerate(line):
        if char == "X":
            tiles.append(pygame.Rect(col * TILE, (row + 6) * TILE, TILE, TILE))

def move(player, dx, dy, tiles):
    player.move_ip(dx, dy)
    for tile in tiles:
        if not player.colliderect(tile):
            continue
        push_x = min(tile.left - player.right, tile.right - player.left, key=abs)
        push_y = min(tile.top - player.bottom, tile.bottom - player.top, key=abs)
        if abs(push_x) < abs(push_y):
            player.x += push_x
        else:
            player.y += push_y

player = pygame.Rect(64, 64, 24, 30)
speed_y = 0
playing = True
while playing:
    playing = not pygame.event.get(pygame.QUIT)
    pressed = pygame.key.get_pressed()
    speed_y = min(speed_y + 1, 8)
    if pressed[pygame.K_UP] and player.move(0, 1).collidelist(tiles) >= 0:
        speed_y = -13
    move(player, 3 * (pressed[pygame.K_RIGHT] - pressed[pygame.K_LEFT]), speed_y, tiles)
    screen.fill("skyblue")
    for tile in tiles:
        pygame.draw.rect(screen, "brown", tile)
    pygame.draw.rect(screen, "white", player)
    pygame.display.flip()
    clock.tick(60)
