"""The short cuts of software drawing leave the picture as it was."""

import random
import statistics

import pygame
import pytest

from game.engine.canvas import Canvas, Cutout
from game.engine.geometry import Box
from game.engine.window import Window


@pytest.fixture
def canvas():
    canvas = Canvas(Window((640, 360)))
    yield canvas
    canvas.close()


def test_cropping_a_large_piece_leaves_what_shows_as_it_was(canvas, monkeypatch):
    luck, piece = random.Random(1), Cutout("puppets/jungle", (0, 0, 1600, 900), 1920, 1080, True)
    for _ in range(12):
        size = (
            luck.choice([-1, 1]) * luck.uniform(1900, 3000),
            luck.choice([-1, 1]) * luck.uniform(1000, 2000),
        )
        at, angle = (
            (luck.uniform(400, 1500), luck.uniform(200, 900)),
            luck.choice([0, luck.uniform(-180, 180)]),
        )
        taken = []
        for large in (0, 100_000):
            monkeypatch.setattr("game.engine.software.bending.LARGE_PX", large)
            canvas.spoil()
            canvas.begin()
            canvas.fill(canvas.view, "black")
            with canvas.clipped(Box(500, 300, 900, 500)):
                canvas.cutout(piece, *at, *size, angle, 1)
            taken.append(canvas.snapshot())
        assert difference(*taken) < 6, (size, at, angle)


@pytest.mark.parametrize(("angle", "tint", "most"), [(0, "#ff8040", 1), (30, "", 4), (30, "#4080ff", 4)])
def test_a_live_frame_looks_like_a_whole_one(canvas, angle, tint, most):
    piece, taken = Cutout("puppets/jungle", (0, 0, 1600, 900), 1920, 1080, True), []
    for haste in ("whole", "live"):
        canvas.spoil()
        canvas.begin(haste)
        canvas.fill(canvas.view, "black")
        canvas.cutout(piece, 960, 540, 1920, 1080, angle, 1, tint)
        canvas.finish()
        taken.append(canvas.snapshot())
    assert difference(*taken) < most


def difference(one, other):
    """The mean, in levels of 255."""
    pairs = zip(*(pygame.image.tobytes(each, "RGB")[::7] for each in (one, other)), strict=True)
    return statistics.fmean(abs(a - b) for a, b in pairs)
