import threading

import pygame
import pytest

from game.engine.canvas import Painting
from game.engine.geometry import STAGE
from game.ui.scene import Scene
from game.ui.targets import Target


class Slow(Scene):
    def __init__(self):
        self.painted, self.presses = threading.Event(), []

    def pictures(self):
        return [Painting("slow", lambda: self.painted.wait(60) and pygame.Surface((8, 8)))]

    def targets(self):
        return [Target("all", STAGE, lambda: self.presses.append(1), default=True, rapid=True)]

    def draw(self, canvas):
        canvas.fill(STAGE, "red")

    def back(self):
        pass


@pytest.mark.real_loading
def test_the_shut_curtain_stirs_and_lets_no_press_through(pilot):
    def frame():
        pilot.step([], 50)
        return pygame.image.tobytes(pilot.picture(), "RGB")

    pilot.flow.home()
    pilot.wait(1000)
    pilot.stage.canvas.forget()
    pilot.picture()
    pilot.wait_until(lambda: frame() and not pilot.stage.canvas.loading)
    pilot.stage.push(scene := Slow())
    assert len({frame() for _ in range(3)}) == 3
    pilot.press(STAGE.centre)
    pilot.key(pygame.KSCAN_RETURN)
    scene.painted.set()
    assert not scene.presses
    pilot.wait_until(lambda: frame() and pilot.stage.settled)
    pilot.press(STAGE.centre)
    assert scene.presses == [1]
