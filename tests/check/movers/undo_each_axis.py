# Stops short --integers
# Takes back the whole step of an axis that hits something, which leaves a gap.
import pygame

class Settings:
    width, height = 640, 360
    speed = 6
    jump = -14

class Knight:
    def __init__(self):
        self.rect = pygame.Rect(40, 40, 26, 38)
        self.vel = pygame.math.Vector2(0, 0)

    def update(self, keys, platforms):
        self.vel.x = Settings.speed * (keys[pygame.K_d] - keys[pygame.K_a])
        self.vel.y = min(self.vel.y + 1, 12)
        before = self.rect.y
        self.rect = move(self.rect, int(self.vel.x), int(self.vel.y), platforms)
        if self.rect.y == before and self.vel.y > 0 and keys[pygame.K_SPACE]:
            self.vel.y = Settings.jump

def move(rect, dx, dy, platforms):
    test = rect.copy()
    test.x += dx
    if test.collidelist(platforms) > -1:
        test.x -= dx
    test.y += dy
    if test.collidelist(platforms) > -1:
        test.y -= dy
    return test

pygame.init()
display = pygame.display.set_mode((Settings.width, Settings.height))
font = pygame.font.Font(None, 24)
platforms = [pygame.Rect(0, 330, 640, 30), pygame.Rect(260, 260, 120, 30)]
knight = Knight()
clock = pygame.time.Clock()
while True:
    for e in pygame.event.get():
        if e.type == pygame.QUIT:
            raise SystemExit
    knight.update(pygame.key.get_pressed(), platforms)
    display.fill((30, 30, 40))
    for r in platforms + [knight.rect]:
        pygame.draw.rect(display, (200, 200, 200), r)
    display.blit(font.render("A, D and space", True, "white"), (8, 8))
    pygame.display.flip()
    clock.tick(60)
