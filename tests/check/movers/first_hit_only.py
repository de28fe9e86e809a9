# Ends inside a solid --integers
# Picks the side from the old position but deals with only the first block hit, so in a corner the other is missed.
import pygame

def move(rect, dx, dy, blocks):
    new = rect.move(dx, dy)
    i = new.collidelist(blocks)
    if i == -1:
        return new
    block = blocks[i]
    if rect.bottom <= block.top:
        new.bottom = block.top
    elif rect.top >= block.bottom:
        new.top = block.bottom
    elif rect.right <= block.left:
        new.right = block.left
    else:
        new.left = block.right
    print("bumped into block", i)
    return new

class Game:
    def __init__(self):
        pygame.init()
        self.screen = pygame.display.set_mode((640, 480))
        self.blocks = [pygame.Rect(0, 440, 640, 40), pygame.Rect(400, 320, 40, 120)]
        self.player = pygame.Rect(80, 80, 30, 30)
        self.vy = 0

    def run(self):
        clock = pygame.time.Clock()
        while not pygame.event.get(pygame.QUIT):
            keys = pygame.key.get_pressed()
            self.vy = -7 if keys[pygame.K_w] else min(self.vy + 1, 9)
            dx = 4 * (keys[pygame.K_d] - keys[pygame.K_a])
            self.player = move(self.player, dx, self.vy, self.blocks)
            self.screen.fill("white")
            for block in self.blocks:
                pygame.draw.rect(self.screen, "black", block)
            pygame.draw.rect(self.screen, "purple", self.player)
            pygame.display.flip()
            clock.tick(60)

game = Game()
game.run()
