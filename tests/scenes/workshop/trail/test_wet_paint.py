from contextlib import closing
from itertools import pairwise

import pygame
import pytest

from game.engine.canvas import Canvas
from game.engine.window import Window
from game.scenes.workshop.trail.places import Lens
from game.scenes.workshop.trail.wet_paint import PATH_COATS, WATER_COATS, dashes_of, draw_wet_paint
from game.ui.motion import between

LENS = Lens((1600, 1000))
PATH = [(100, 500), (100, 500), (170, 500), (220, 450), (220, 380), (700, 200), (1400, 800)]
RIVER = [(900, 60), (900, 900)]


@pytest.fixture
def canvas():
    with closing(Canvas(Window((960, 540)))) as canvas:
        yield canvas


def colours(canvas, dashes, spots, haste="whole"):
    canvas.begin(haste)
    canvas.fill(canvas.view, "black")
    draw_wet_paint(canvas, LENS, dashes)
    picture = canvas.snapshot()
    return [picture.get_at(canvas.to_pointer(LENS.place(spot))) for spot in spots]


def is_like(colour, name):
    return all(abs(one - other) <= 3 for one, other in zip(colour, pygame.Color(name), strict=True))


def test_a_path_is_unbroken_however_long_its_steps_and_lies_over_the_water(canvas):
    along = [between(start, end, step / 20) for start, end in pairwise(PATH) for step in range(21)]
    *path, water, land = colours(canvas, dashes_of(PATH, [RIVER]), [*along, (900, 800), (500, 800)])
    assert all(is_like(colour, PATH_COATS[-1][0]) for colour in path)
    assert is_like(water, WATER_COATS[-1][0]) and is_like(land, "black")


def test_a_path_that_is_moved_is_in_its_new_place_in_the_same_frame(canvas):
    high, low = ([(x, y) for x in range(100, 1500, 70)] for y in (200, 800))
    colours(canvas, dashes_of(high, []), [])
    seen = colours(canvas, dashes_of(low, []), high + low, "live")
    assert all(is_like(colour, "black") for colour in seen[: len(high)])
    assert all(is_like(colour, PATH_COATS[-1][0]) for colour in seen[len(high) :])
