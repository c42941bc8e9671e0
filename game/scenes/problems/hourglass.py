"""The hourglass, with as much sand as is left."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Box, Point
from game.ui.theme import GOLD

ASPECT = 400 / 260
BULB = 150 / 400  # of the height


def hourglass_pictures(width: float) -> list[Sprite]:
    parts = "hourglass-back", "sand-top", "sand-bottom", "hourglass-front"
    return [Sprite(f"table/{part}", width) for part in parts]


def draw_hourglass(canvas: Canvas, at: Point, width: float, left: float, *, running: bool = False) -> None:
    """`left` is the share of the sand that is still in the top."""
    x, y = at
    bulb = width * ASPECT * BULB
    canvas.sprite("table/hourglass-back", at, width)
    # The bulbs narrow to the neck, so the last of the sand stands higher than its share.
    top, bottom = 0.9 * bulb * math.sqrt(left), 0.9 * bulb * (1 - math.sqrt(left))
    if running and left:
        canvas.fill(Box(x - width / 90, y, width / 45, bulb - bottom), GOLD)
    for name, start, height in (("top", y - top, top), ("bottom", y + bulb - bottom, bottom)):
        if height >= 1:
            with canvas.clipped(Box(x - width / 2, start, width, height)):
                canvas.sprite(f"table/sand-{name}", at, width)
    canvas.sprite("table/hourglass-front", at, width)
