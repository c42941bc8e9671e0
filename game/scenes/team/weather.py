"""What the wind and the darkness look like."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE

LEAVES, LEAF_WIDTH = 9, 54
NIGHT = "#0b0a1c"
CLOUD_MS = 6000


def draw_wind(canvas: Canvas, now: int) -> None:
    for n in range(LEAVES):
        way = (now / (2300 + 170 * n) + 0.37 * n) % 1
        y = 140 + 620 * (0.618 * n % 1) + 50 * math.sin(9 * way + n)
        canvas.sprite(
            f"foliage/leaf-{n % 3 + 1}", (way * (STAGE.w + 200) - 100, y), LEAF_WIDTH, angle=500 * way
        )


def draw_night(canvas: Canvas) -> None:
    """Over the scenery."""
    canvas.fill(STAGE, NIGHT, 0.6)


def draw_cloud(canvas: Canvas, now: int) -> None:
    """Over everything: a cloud crosses the moon now and then."""
    canvas.fill(STAGE, NIGHT, 0.62 * math.sin(math.pi * now / CLOUD_MS) ** 4)
