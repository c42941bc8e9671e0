import random
import threading

import pygame
import pytest

from game.engine import pictures
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.engine.window import Window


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
