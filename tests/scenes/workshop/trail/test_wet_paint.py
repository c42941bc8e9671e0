from contextlib import closing

import pygame
import pytest

from game.engine.canvas import Canvas
from game.engine.textures import Textures
from game.engine.window import Window
from game.scenes.workshop.trail.places import Lens
from game.scenes.workshop.trail.wet_paint import WetPaint, dashes_of

LENS = Lens((1600, 1000))
HIGH, MIDDLE, LOW = (dashes_of([(x, y) for x in range(100, 1500, 70)], []) for y in (200, 500, 800))


@pytest.fixture
def canvas(monkeypatch):
    """It has time for one tile a frame."""
    monkeypatch.setattr(Textures, "has_time", property(lambda textures: not textures._spent_s))
    with closing(Canvas(Window((960, 540)))) as canvas:
        yield canvas


def frame(canvas, paint, dashes, haste="live", lens=LENS):
    canvas.begin(haste)
    canvas.fill(canvas.view, "black")
    paint.draw(canvas, lens, dashes)
    return hash(pygame.image.tobytes(canvas.snapshot(), "RGB"))


def test_a_changed_path_shows_whole_or_not_yet_and_ends_as_the_latest(canvas):
    high, middle, low = (frame(canvas, WetPaint(), dashes, "whole") for dashes in (HIGH, MIDDLE, LOW))
    canvas.forget()
    paint = WetPaint()
    frame(canvas, paint, HIGH, "whole")
    assert frame(canvas, paint, MIDDLE) == high
    assert paint.busy and canvas.loading
    assert list(dict.fromkeys(frame(canvas, paint, LOW) for _ in range(40))) == [high, middle, low]
    assert not paint.busy and not canvas.loading


def test_tiles_are_painted_afresh_for_a_map_of_another_size(canvas):
    larger = Lens((1680, 1050))
    fresh = frame(canvas, WetPaint(), HIGH, "whole", larger)
    canvas.forget()
    paint = WetPaint()
    assert frame(canvas, paint, HIGH, "whole") != fresh
    assert frame(canvas, paint, HIGH, "whole", larger) == fresh
