import threading

import pygame
import pytest

from game.engine.canvas import Canvas, Painting, Sprite
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.engine.textures import KEPT_SCREENS
from game.engine.window import Window


@pytest.fixture
def canvas():
    canvas = Canvas(Window((640, 360)))
    yield canvas
    canvas.close()


def test_a_kept_drawing_is_repeated_until_its_arguments_change(canvas):
    drawn = []

    def plate(canvas, coins):
        drawn.append(coins)
        canvas.sprite("items/coin", (300, 300), 200)
        canvas.text(str(coins), Box(500, 200, 200, 200), Style(90, "white"))

    def frame(coins, haste="whole"):
        canvas.begin(haste)
        canvas.fill(canvas.view, "black")
        canvas.kept(plate, coins)
        return pygame.image.tobytes(canvas.snapshot(), "RGB"), list(canvas.written)

    first, second, third = frame(1), frame(1, "live"), frame(2, "live")
    assert first == second != third
    assert drawn == [1, 2]


def test_a_drawing_is_not_kept_while_one_of_its_pictures_is_late_or_once_one_has_gone(canvas):
    drawn, painted = [], threading.Event()

    def paint():
        painted.wait(5)
        return pygame.Surface((8, 8))

    def easel(canvas):
        drawn.append(True)
        canvas.painting("slow", paint, Box(0, 0, 99, 99))

    def draws_afresh(haste):
        drawn.clear()
        canvas.begin(haste)
        canvas.kept(easel)
        return bool(drawn)

    assert draws_afresh("live") and draws_afresh("live")
    painted.set()
    assert draws_afresh("whole") and not draws_afresh("live")
    canvas.discard("slow")
    assert draws_afresh("live")


@pytest.mark.real_loading
def test_large_pictures_do_not_push_small_ones_out_of_the_cache(canvas):
    coin = Sprite("items/coin", 60)
    canvas.sprite(coin.name, (0, 0), coin.width)
    for number in range(2 * KEPT_SCREENS):
        canvas.painting(number, lambda: pygame.Surface((640, 360)), canvas.view)
    assert canvas.has([coin])
    assert not canvas.has([Painting(0, lambda: pygame.Surface((1, 1)))])


@pytest.mark.real_loading
def test_words_that_a_frame_had_no_time_for_ask_for_another_frame(canvas, monkeypatch):
    def frame():
        canvas.begin("live")
        canvas.text("Hello", Box(0, 0, 400, 100), Style(40, "white"))

    with monkeypatch.context() as hurried:
        hurried.setattr("game.engine.textures.SPARE_S", 0)
        frame()
    assert canvas.loading
    frame()
    assert not canvas.loading
