import time

import pygame
import pytest

from game.catalogue import Choices
from game.engine.canvas import Painting
from game.engine.textures import KEPT_SCREENS
from game.rules.players import CHARACTERS, Player
from game.ui.scene import Scene

BOTS = tuple(Player(character, bot="medium") for character in CHARACTERS[:3])


@pytest.mark.parametrize("game", ["treasure", "grand", "rescue"])
def test_what_is_kept_from_the_last_frame_is_what_would_be_drawn_afresh(pilot, game):
    pilot.store.settings.lessons = False
    pilot.flow.start(game, BOTS, Choices(), seed=1)
    stage, compared = pilot.stage, 0
    for _ in range(100):
        pilot.step([], 1100)
        stage.draw(live=True)
        live, late = pygame.image.tobytes(stage.canvas.snapshot(), "RGB"), stage.canvas.loading
        afresh = pygame.image.tobytes(pilot.picture(), "RGB")
        if not late:
            compared += 1
            same = live == afresh
            assert same, f"at {stage.now} ms"
    assert compared > 10


class Gallery(Scene):
    shown = False

    def pictures(self):
        return [Painting(number, lambda: pygame.Surface((640, 360))) for number in range(2 * KEPT_SCREENS)]

    def targets(self):
        return []

    def draw(self, canvas):
        self.shown = True

    def back(self):
        pass


@pytest.mark.real_loading
def test_the_curtain_opens_on_a_scene_whose_pictures_outgrow_the_cache(pilot):
    pilot.flow.home()
    pilot.wait(100)
    gallery = Gallery()
    pilot.stage.push(gallery)
    for _ in range(2000):
        pilot.step([], 16)
        pilot.stage.draw(live=True)
        if gallery.shown:
            break
        time.sleep(0.002)
    assert gallery.shown
