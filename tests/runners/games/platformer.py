"""A game as a beginner writes it, with a window, files that are not here, and a loop with no end."""
import sys
import pygame
import no_such_library
from settings import *

pygame.init()
screen = pygame.display.set_mode((WIDTH, 600))
jump_sound = pygame.mixer.Sound("jump.wav")
level = open("level.txt").read()
name = input()
vy = 0


class Player(pygame.sprite.Sprite):
    width = 99

    def __init__(self):
        super().__init__()
        self.image = pygame.image.load("player.png")
        self.rect = self.image.get_rect()
        self.speed: int = 1
        self.flags = {"landed": False}
        self.reach = self.image.get_width()

    @property
    def is_tall(self):
        return self.height > self.width

    def touching(self, tiles):
        return [tile for tile in tiles if self.rect.colliderect(tile.rect)]

    def walk(self, dx, dy, tiles):
        self.x += dx * self.speed
        for tile in self.touching(tiles):
            self.rect.right = tile.rect.left
        self.rect.y += dy + self.is_tall
        self.flags["landed"] = True
        self.velocity.y = 0

    def push(self, box, dx, dy, tiles):
        return box.x + dx, self.y + dy

    def grab(self, dx, dy, tiles):
        self.x += self.reach

    @staticmethod
    def same(a, b):
        return a == b


player = Player()


def move(box, dx, dy, solids):
    global vy
    box.x += dx
    for solid in solids:
        if box.colliderect(solid):
            box.right = solid.left
            player.on_ground = True
            vy = 0
            jump_sound.play()
            pygame.draw.rect(screen, "red", box)
    box.y += dy


def tile(): return True, TILE
def level_size(): return len(level)
def library(): return no_such_library.size() > 1
def frame(): return dt > 0
def greeting(): return name == "Ada"


while True:
    dt = pygame.time.Clock().tick(60)
    if pygame.event.get():
        sys.exit()
