import random
import threading
from contextlib import closing

import pygame
import pytest

from game.engine import pictures
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.engine.window import Window
from tests.engine.likeness import JUNGLE, difference


@pytest.fixture
def canvas():
    canvas = Canvas(Window((640, 360)))
    yield canvas
    canvas.close()


def a_thing(luck):
    at, angle = (luck.uniform(-50, 1970), luck.uniform(-50, 1130)), luck.choice([0, 0, luck.uniform(0, 360)])
    scale, alpha = luck.choice([1, 1, luck.uniform(0.5, 3)]), luck.choice([1, 1, luck.random()])
    box, mirror = Box(*at, luck.uniform(20, 900), luck.uniform(20, 500)), luck.random() < 0.2

    def sprite(canvas):
        canvas.sprite("items/coin", at, 120, scale=scale, angle=angle, alpha=alpha, mirror=mirror)

    def clipped(canvas):
        with canvas.clipped(box):
            sprite(canvas)

    return luck.choice(
        [
            sprite,
            clipped,
            lambda canvas: canvas.fill(box, "#336699", alpha),
            lambda canvas: canvas.text("Hello", box, Style(40, "white"), scale=scale),
        ]
    )


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_it_all(canvas):
    luck = random.Random(1)
    things = [a_thing(luck) for _ in range(25)]
    for _ in range(150):
        match luck.choice(["add", "remove", "replace", "swap", "repeat"]):
            case "add":
                things.insert(luck.randrange(len(things)), a_thing(luck))
            case "remove":
                things.pop(luck.randrange(len(things)))
            case "replace":
                things[luck.randrange(len(things))] = a_thing(luck)
            case "swap":
                things.append(things.pop(luck.randrange(len(things))))
            case "repeat":
                things.append(luck.choice(things))
        canvas.begin()
        canvas.backdrop("backdrops/table")
        for thing in things:
            thing(canvas)
        patched = pygame.image.tobytes(canvas.snapshot(), "RGB")
        canvas.spoil()
        same = patched == pygame.image.tobytes(canvas.snapshot(), "RGB")
        assert same


def test_software_draws_what_the_renderer_of_a_gpu_would(monkeypatch):
    def pictures_by(driver):
        monkeypatch.setenv("SDL_RENDER_DRIVER", driver)
        window, luck = Window((640, 360)), random.Random(2)
        with closing(Canvas(window)) as canvas:
            assert window.in_software == (driver == "software")
            for _ in range(8):
                canvas.begin()
                canvas.backdrop("backdrops/table")
                size = luck.choice([-900, 900]), luck.choice([-500, 500])
                canvas.cutout(JUNGLE, 960, 540, *size, luck.choice([0, 25]), 0.8, "#ffc080")
                for _ in range(15):
                    a_thing(luck)(canvas)
                yield canvas.snapshot()

    # With no OpenGL, SDL falls back to another of its renderers.
    for ours, theirs in zip(list(pictures_by("software")), list(pictures_by("opengl")), strict=True):
        assert difference(ours, theirs) < 3


def turned_coins(canvas, haste):
    canvas.begin(haste)
    canvas.fill(canvas.view, "black")
    for x in range(200, 1800, 300):
        canvas.sprite("items/coin", (x, 500), 300, angle=x / 50)
    canvas.present()
    return pygame.image.tobytes(canvas.snapshot(), "RGB")


def test_what_was_turned_coarsely_to_be_in_time_is_smoothed_once_it_keeps_still(canvas, monkeypatch):
    monkeypatch.setattr("game.engine.software.bending.BUDGET_NS", 250_000)  # enough to smooth one coin
    smooth = turned_coins(canvas, "whole")
    canvas.spoil()
    alike = [turned_coins(canvas, "live") == smooth for _ in range(15)]
    assert not alike[0] and alike[-1]


def test_smoothing_waits_while_the_machine_is_too_slow_for_it(canvas, monkeypatch):
    monkeypatch.setattr("game.engine.software.bending.BUDGET_NS", 250_000)
    smooth = turned_coins(canvas, "whole")
    canvas.spoil()
    with monkeypatch.context() as slow:
        slow.setattr("game.engine.software.screen.LONG_PAINT_S", -1)
        assert smooth not in [turned_coins(canvas, "live") for _ in range(15)]
    assert smooth in [turned_coins(canvas, "live") for _ in range(65)]


@pytest.mark.real_loading
def test_in_play_a_picture_stays_until_the_next_in_its_place_has_loaded(canvas, monkeypatch):
    def frame(name, haste):
        canvas.begin(haste)
        canvas.backdrop("backdrops/table")
        canvas.sprite(name, (500, 500), 300)
        return pygame.image.tobytes(canvas.snapshot(), "RGB")

    idle, loaded, scaled = frame("cast/frog-idle", "whole"), threading.Event(), pictures.scaled
    monkeypatch.setattr(pictures, "scaled", lambda *what: loaded.wait(60) and scaled(*what))
    meanwhile = frame("cast/frog-cheer", "live")
    loaded.set()
    assert (meanwhile == idle, frame("cast/frog-cheer", "whole") == idle) == (True, False)
