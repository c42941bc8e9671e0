"""The lengths of a surprise, each as a little trail over its hourglasses."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.content.geometry import divided, length, walk
from game.content.trails.surprise import LENGTHS
from game.engine import pictures as art
from game.engine.canvas import Canvas, Frame, Panel, Picture
from game.engine.geometry import Box
from game.scenes.lost_city.painter import TRAIL
from game.scenes.workshop.trail import gauge
from game.scenes.workshop.trail.places import TRAY
from game.ui.focus import Focus
from game.ui.layout import FILL, rows
from game.ui.targets import Target

CARDS = dict(zip(LENGTHS, rows(TRAY, *[FILL] * len(LENGTHS), gap=8), strict=True))
CORNER = 36
BEAD, END, PATH_RADIUS = 27, 44, 14
WAVE_WIDTH, WAVE_HEIGHT = 110, 62
MINUTES_A_WAVE = 10


def targets(choose: Callable[[int], None]) -> list[Target]:
    return [
        Target(f"surprise-{minutes}", card, partial(choose, minutes), sound="magic")
        for minutes, card in CARDS.items()
    ]


def pictures() -> list[Picture]:
    return [Frame("ui/button-paper", CARDS[LENGTHS[0]], CORNER), gauge.GLASS, *map(_little_trail, LENGTHS)]


def draw(canvas: Canvas, focus: Focus) -> None:
    for minutes, card in CARDS.items():
        canvas.frame("ui/button-paper", card, corner=CORNER, scale=focus.scale(f"surprise-{minutes}"))
        trail, glasses = _parts(minutes)
        canvas.panel(_little_trail(minutes), trail)
        gauge.draw_glasses(canvas, glasses, gauge.glasses(minutes))


def _parts(minutes: int) -> list[Box]:
    return rows(CARDS[minutes].inset(16).moved(0, -5), FILL, 68)


def _little_trail(minutes: int) -> Panel:
    box = _parts(minutes)[0]
    return Panel(("little trail", minutes), box.w, box.h, partial(_paint, minutes / MINUTES_A_WAVE, box.w))


def _paint(waves: float, width: float, size: tuple[int, int]) -> Surface:
    surface, scale = Surface(size, pygame.SRCALPHA), size[0] / width
    middle = Vector2(size) / 2
    turns = (waves * step / 100 for step in range(101))
    line = [
        ((turn - waves / 2) * WAVE_WIDTH, WAVE_HEIGHT / 2 * math.cos(2 * math.pi * turn)) for turn in turns
    ]
    for at in walk(line, 2):
        pygame.draw.circle(surface, TRAIL[-1][0], middle + Vector2(at) * scale, PATH_RADIUS * scale)
    first, *between, last = divided(line, round(length(line) / BEAD))
    spaces = [*(("yellow", BEAD, at) for at in between), ("compass", END, first), ("temple", END, last)]
    for kind, side, at in spaces:
        picture = art.scaled(f"board/space-{kind}", max(1, round(side * scale)))
        surface.blit(picture, picture.get_rect(center=middle + Vector2(at) * scale))
    return surface
