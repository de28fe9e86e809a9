# Thrown to the wrong side --integers
# Moves on both axes before it looks, so a floor is taken for a wall and the player snaps to its side.
import sys
import pygame

class Wall(pygame.sprite.Sprite):
    def __init__(self, *area):
        pygame.sprite.Sprite.__init__(self, all_walls)
        self.rect = pygame.Rect(area)
        self.image = pygame.Surface(self.rect.size)
        self.image.fill((0, 0, 255))

def move(me, speedx, speedy, obstacles):
    me.x += speedx
    me.y += speedy
    for o in obstacles:
        if me.colliderect(o):
            if speedx > 0:
                me.right = o.left
            elif speedx < 0:
                me.left = o.right
    for o in obstacles:
        if me.colliderect(o):
            if speedy > 0:
                me.bottom = o.top
            elif speedy < 0:
                me.top = o.bottom
    # print(me)  why does he teleport??

pygame.init()
screen = pygame.display.set_mode([800, 600])
all_walls = pygame.sprite.Group()
Wall(0, 560, 800, 40)
Wall(350, 450, 150, 40)
me = pygame.Rect(100, 400, 32, 32)
speedy = 0
while 1:
    if pygame.event.get(pygame.QUIT):
        sys.exit()
    k = pygame.key.get_pressed()
    speedy = -8 if k[pygame.K_UP] else min(speedy + 1, 8)
    move(me, 4 * k[pygame.K_RIGHT] - 4 * k[pygame.K_LEFT], speedy, [w.rect for w in all_walls])
    screen.fill((255, 255, 255))
    all_walls.draw(screen)
    pygame.draw.ellipse(screen, (200, 0, 0), me)
    pygame.display.flip()
    pygame.time.wait(16)
