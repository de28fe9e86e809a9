import pygame

WIDTH = 800
TILE = WIDTH // 25
screen = pygame.display.set_mode((WIDTH, 600))
while True:
    pass
