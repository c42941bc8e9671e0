import random
import threading

import pygame
import pytest

from game.engine.canvas import Canvas, Painting, Panel, Sprite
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


def test_each_of_several_kept_calls_repeats_its_own_drawing_when_one_is_left_out(canvas):
    def label(canvas, words):
        canvas.text(words, Box(0, 0, 400, 100), Style(40, "white"))

    def frame(haste, *labels):
        canvas.begin(haste)
        for words in labels:
            canvas.kept(label, words)
        return [each.fitted.lines[0] for each in canvas.written]

    assert frame("whole", "one", "two", "three") == ["one", "two", "three"]
    assert frame("live", "two", "three") == ["two", "three"]
    assert frame("live", "two", "three", "one") == ["two", "three", "one"]


def test_what_could_change_unseen_is_refused_for_a_kept_drawing(canvas):
    with pytest.raises(TypeError):
        canvas.kept(lambda canvas, rolls: None, [1, 2])


@pytest.mark.real_loading
def test_the_picture_that_has_gone_longest_unused_leaves_the_cache_first(canvas):
    luck, in_order_of_use = random.Random(1), []
    for _ in range(200):
        canvas.begin()
        number = luck.randrange(2 * KEPT_SCREENS)
        canvas.painting(number, lambda: pygame.Surface((640, 360)), canvas.view)
        in_order_of_use = [*(each for each in in_order_of_use if each != number), number][-KEPT_SCREENS:]
        assert set(canvas._textures._ready) == set(in_order_of_use)


@pytest.mark.real_loading
def test_room_for_a_panel_is_made_before_it_is_painted_and_only_once(canvas):
    for number in range(KEPT_SCREENS):
        canvas.begin()
        canvas.painting(number, lambda: pygame.Surface((640, 360)), canvas.view)
    panel = Panel("set", canvas.view.w, canvas.view.h, pygame.Surface)
    canvas.preload([panel])
    assert set(canvas._textures._ready) == set(range(1, KEPT_SCREENS))
    canvas.panel(panel, canvas.view)
    assert len(canvas._textures._ready) == KEPT_SCREENS
