"""The darkness twist: only what is near the hunter's lantern can be seen."""

import pygame

from game.engine.canvas import Canvas, Panel, Sprite
from game.engine.geometry import Point, shifted

NIGHT, DEPTH = "#070a1e", 0.95
REACH = 280  # from the pointer to full darkness
BRIGHT = 0.6  # the share of that which is fully lit
RINGS, COARSE = 32, 128


def draw_darkness(canvas: Canvas, lantern: Point, fallen: float) -> None:
    """`fallen` goes from 0 to 1 as night comes."""
    canvas.darken(POOL, lantern, NIGHT, DEPTH * fallen)
    canvas.sprite(LANTERN.name, shifted(lantern, 96, 70), LANTERN.width, alpha=fallen)


def _pool_of_light(size: tuple[int, int]) -> pygame.Surface:
    pool = pygame.Surface((COARSE, COARSE), pygame.SRCALPHA)
    pool.fill(NIGHT)
    for ring in range(RINGS + 1):
        light = ring / RINGS
        colour = (*pygame.Color(NIGHT)[:3], round(255 * (1 - light)))
        pygame.draw.circle(pool, colour, pool.get_rect().center, COARSE / 2 * (1 - light * (1 - BRIGHT)))
    return pygame.transform.smoothscale(pool, size)


LANTERN_PICTURES = POOL, LANTERN = (
    Panel("lantern", 2 * REACH, 2 * REACH, _pool_of_light),
    Sprite("found/lantern", 120),
)
