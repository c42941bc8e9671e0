import pygame
import pytest

from game.content.boards import load_shipped, shipped_boards
from game.engine.geometry import Box
from game.scenes.lost_city.ground import Ground
from game.scenes.lost_city.places import MAP


@pytest.mark.parametrize("zoom", [1, 1.13, 1.52, 1.75])
def test_no_gap_opens_between_the_tiles(pilot, zoom):
    canvas = pilot.stage.canvas
    ground = Ground(load_shipped(next(iter(shipped_boards())), pilot.stage.stories.perils))
    sheet = Box(MAP.x - 333.3 * (zoom - 1), MAP.y - 777.7 * (zoom - 1), MAP.w * zoom, MAP.h * zoom)
    canvas.begin()
    canvas.fill(canvas.view, "magenta")
    with canvas.clipped(MAP):
        ground.draw(canvas, sheet)
    shown = canvas.snapshot().subsurface([length * canvas.scale for length in MAP.inset(6)])
    assert pygame.mask.from_threshold(shown, "magenta", (8, 8, 8)).count() == 0
