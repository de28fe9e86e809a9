# right --integers
# Stretches the rect over its path, y first, and stops at the closest wall inside that strip.
import pygame as pg

SIZE = WIDTH, HEIGHT = 800, 600
DEBUG = True

def move(hitbox, change_x, change_y, walls):
    new = hitbox.move(0, change_y)
    found = [walls[i] for i in hitbox.union(new).collidelistall(walls)]
    if found and change_y > 0:
        new.bottom = min(w.top for w in found)
    elif found:
        new.top = max(w.bottom for w in found)
    start = new.copy()
    new.x += change_x
    found = [walls[i] for i in start.union(new).collidelistall(walls)]
    if found and change_x > 0:
        new.right = min(w.left for w in found)
    elif found:
        new.left = max(w.right for w in found)
    if DEBUG:
        print(hitbox.x, hitbox.y)
    return new.topleft

def main():
    pg.init()
    screen = pg.display.set_mode(SIZE)
    clock = pg.time.Clock()
    walls = [pg.Rect(0, 560, WIDTH, 40), pg.Rect(300, 440, 200, 20)]
    frog = pg.Rect(50, 50, 36, 30)
    vy = 0
    while not any(e.type == pg.QUIT for e in pg.event.get()):
        keys = pg.key.get_pressed()
        vy += 1
        wanted = frog.y + vy
        frog.topleft = move(frog, 6 * (keys[pg.K_RIGHT] - keys[pg.K_LEFT]), vy, walls)
        if frog.y != wanted:
            vy = -18 if vy > 0 and keys[pg.K_UP] else 0
        screen.fill("navy")
        for r in walls + [frog]:
            pg.draw.rect(screen, "green", r)
        pg.display.flip()
        clock.tick(60)

if __name__ == "__main__":
    main()
