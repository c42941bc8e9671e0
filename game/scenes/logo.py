"""The first picture. It goes up before the games are imported."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import STAGE
from game.ui.scenery import draw_scenery

LOGO = Sprite("title/logo", 900)
LOGO_Y, BOB = 232, 5


def draw_logo(canvas: Canvas, sway_s: float) -> None:
    canvas.preload([LOGO])  # on the other thread, while this one decodes the backdrop
    draw_scenery(canvas, "title", sway_s)
    canvas.sprite(LOGO.name, (STAGE.centre[0], LOGO_Y + BOB * math.sin(sway_s * 1.1)), LOGO.width)
