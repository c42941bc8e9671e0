"""The top of the title."""

import math

from game.engine.canvas import Backdrop, Canvas, Picture, Sprite
from game.engine.geometry import STAGE
from game.ui.scenery import SWAYING, draw_scenery

LOGO = Sprite("title/logo", 840)
LOGO_Y, BOB = 158, 5
BUNTING, BUNTING_Y = 640, 65
LOGO_PICTURES: list[Picture] = [Backdrop("backdrops/title"), LOGO, *SWAYING, Sprite("camp/bunting", BUNTING)]


def draw_logo(canvas: Canvas, sway_s: float) -> None:
    draw_scenery(canvas, "title", sway_s)
    canvas.sprite("camp/bunting", (BUNTING / 2, BUNTING_Y), BUNTING)
    canvas.sprite("camp/bunting", (STAGE.w - BUNTING / 2, BUNTING_Y), BUNTING, mirror=True)
    canvas.sprite(LOGO.name, (STAGE.centre[0], LOGO_Y + BOB * math.sin(sway_s * 1.1)), LOGO.width)
