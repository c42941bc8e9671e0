"""The short cuts of software drawing leave the picture as it was."""

import random

import pytest

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.window import Window
from tests.engine.likeness import JUNGLE, difference


@pytest.fixture
def canvas():
    canvas = Canvas(Window((640, 360)))
    yield canvas
    canvas.close()


def test_cropping_a_large_piece_leaves_what_shows_as_it_was(canvas, monkeypatch):
    luck, piece = random.Random(1), JUNGLE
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
    piece, taken = JUNGLE, []
    for haste in ("whole", "live"):
        canvas.spoil()
        canvas.begin(haste)
        canvas.fill(canvas.view, "black")
        canvas.cutout(piece, 960, 540, 1920, 1080, angle, 1, tint)
        canvas.finish()
        taken.append(canvas.snapshot())
    assert difference(*taken) < most
