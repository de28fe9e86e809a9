# Ends inside a solid --integers
# Handles left, right and down, but has no case for moving up.
import pygame

pygame.init()
screen = pygame.display.set_mode((720, 480))
hero_img = pygame.Surface((30, 40))
hero_img.fill((250, 220, 0))
hero = hero_img.get_rect(midbottom=(80, 200))
ground = [pygame.Rect(x, 432, 48, 48) for x in range(0, 720, 48)]
ground += [pygame.Rect(288, 300, 48, 48), pygame.Rect(336, 300, 48, 48)]
state = {"vy": 0, "jumps": 0}

def move(hero, x_change, y_change, ground):
    hero.x += x_change
    for block in ground:
        if block.colliderect(hero):
            if x_change > 0:
                hero.right = block.left
            if x_change < 0:
                hero.left = block.right
    hero.y += y_change
    for block in ground:
        if block.colliderect(hero) and y_change > 0:
            hero.bottom = block.top
            state["vy"] = 0
            state["jumps"] = 2
    return [hero.x, hero.y]

fps = pygame.time.Clock()
done = False
while not done:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            done = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_UP and state["jumps"]:
            state["vy"] = -13
            state["jumps"] -= 1
    key = pygame.key.get_pressed()
    state["vy"] += 1
    move(hero, (key[pygame.K_RIGHT] - key[pygame.K_LEFT]) * 5, state["vy"], ground)
    screen.fill((0, 80, 120))
    for block in ground:
        pygame.draw.rect(screen, (0, 160, 0), block)
    screen.blit(hero_img, hero)
    pygame.display.flip()
    fps.tick(60)
