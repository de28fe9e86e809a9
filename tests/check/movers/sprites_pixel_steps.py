# right --integers
# Walks one pixel at a time on each axis and stops before the first blocked pixel.
import pygame

pygame.init()
win = pygame.display.set_mode((600, 400))

class Block(pygame.sprite.Sprite):
    def __init__(self, x, y, colour="grey"):
        super().__init__()
        self.image = pygame.Surface((40, 40))
        self.image.fill(colour)
        self.rect = self.image.get_rect(topleft=(x, y))

class Player(Block):
    fall = 0

    def update(self):
        keys = pygame.key.get_pressed()
        walls = [b.rect for b in blocks]
        self.fall += 1
        if self.rect.move(0, 1).collidelist(walls) != -1:
            self.fall = -15 if keys[pygame.K_w] else 0
        move(self.rect, 5 * (keys[pygame.K_d] - keys[pygame.K_a]), self.fall, walls)

def sign(n):
    return 1 if n > 0 else -1

def move(rect, vx, vy, walls):
    for _ in range(abs(vx)):
        if rect.move(sign(vx), 0).collidelist(walls) != -1:
            break
        rect.move_ip(sign(vx), 0)
    for _ in range(abs(vy)):
        if rect.move(0, sign(vy)).collidelist(walls) != -1:
            break
        rect.move_ip(0, sign(vy))

blocks = pygame.sprite.Group([Block(x, 360) for x in range(0, 600, 40)], Block(280, 320))
hero = pygame.sprite.GroupSingle(Player(60, 60, "orange"))
clock = pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    hero.update()
    win.fill("black")
    blocks.draw(win)
    hero.draw(win)
    pygame.display.flip()
    clock.tick(60)
pygame.quit()
