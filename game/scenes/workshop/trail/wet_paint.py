"""Plain path and water, which stand in under the finger until the land has been painted."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.canvas import Canvas, Painting
from game.engine.geometry import Point
from game.scenes.lost_city.painter import RIVER, RIVER_BANKS, TRAIL
from game.scenes.lost_city.painter.ways import RIVER_RADIUS, TRAIL_RADIUS
from game.scenes.workshop.trail.places import Lens
from game.ui.motion import between

# From the bottom up: the colour, and half the width.
WATER_COATS = [(colour, RIVER_RADIUS + grow) for colour, grow, _ in (RIVER_BANKS[1], RIVER[0], RIVER[2])]
PATH_COATS = [(colour, TRAIL_RADIUS + grow) for colour, grow, _ in TRAIL[1:]]
LONGEST_DAB, LENGTH_STEP = 100, 4  # so that a few pictures do for every dash
BATCH = 8  # dashes, which are drawn afresh together when one of them changes


class Dash(NamedTuple):
    start: Point
    end: Point
    water: bool


def dashes_of(path: Sequence[Point], rivers: Iterable[Sequence[Point]]) -> list[Dash]:
    dashes = [Dash(start, end, water=True) for river in rivers for start, end in pairwise(river)]
    return dashes + [Dash(start, end, water=False) for start, end in pairwise(path)]


def draw_wet_paint(canvas: Canvas, lens: Lens, dashes: Sequence[Dash]) -> None:
    for water, coats in ((True, WATER_COATS), (False, PATH_COATS)):
        alike = tuple([dash for dash in dashes if dash.water == water])
        for colour, half_width in coats:
            for first in range(0, len(alike), BATCH):
                canvas.kept(_draw_coat, lens, alike[first : first + BATCH], colour, half_width)


def _draw_coat(canvas: Canvas, lens: Lens, dashes: Sequence[Dash], colour: str, half_width: float) -> None:
    pixels_per_unit = lens.unit * canvas.scale
    radius = max(1, round(half_width * pixels_per_unit))
    for start, end, _ in dashes:
        span = math.dist(start, end)
        count = math.ceil(span / LONGEST_DAB) or 1
        length = round(round(span / count / LENGTH_STEP) * LENGTH_STEP * pixels_per_unit)
        dab = Painting(("wet paint", colour, length, radius), partial(_dab, colour, length, radius))
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        for number in range(count):
            canvas.turned(dab, lens.place(between(start, end, (number + 0.5) / count)), angle)


def _dab(colour: str, length: int, radius: int) -> Surface:
    """A stroke with round ends."""
    surface = Surface((length + 2 * radius, 2 * radius), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))  # or turning would leave a dark fringe
    pygame.draw.rect(surface, colour, surface.get_rect(), border_radius=radius)
    return surface
