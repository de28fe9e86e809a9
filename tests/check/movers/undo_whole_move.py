# Sticks to walls --integers
# Goes back to the old position on both axes whenever the new one hits a wall.
import pygame
pygame.init()

win = pygame.display.set_mode((500, 500))
pygame.display.set_caption("My First Game")
man = pygame.Rect(60, 300, 30, 30)
walls = [pygame.Rect(0, 460, 500, 40), pygame.Rect(240, 380, 40, 80)]
vel = 5
gravity = 0

def move(man, dx, dy, walls):
    oldx = man.x
    oldy = man.y
    man.x = man.x + dx
    man.y = man.y + dy
    for wall in walls:
        if man.colliderect(wall) == True:
            print("hit!!")
            man.x = oldx
            man.y = oldy
    return man.x, man.y

run = True
while run:
    pygame.time.delay(20)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            run = False
    keys = pygame.key.get_pressed()
    dx = 0
    if keys[pygame.K_LEFT]:
        dx = -vel
    if keys[pygame.K_RIGHT]:
        dx = vel
    gravity = min(gravity + 1, 8)
    if keys[pygame.K_SPACE]:
        gravity = -6
    move(man, dx, gravity, walls)
    win.fill((0, 0, 0))
    for wall in walls:
        pygame.draw.rect(win, (255, 255, 255), wall)
    pygame.draw.rect(win, (255, 0, 0), man)
    pygame.display.update()
pygame.quit()
