"""The jungle guardian, who hides the hourglass in both hands."""

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.rules.players import Character
from game.scenes.problems.hourglass import draw_hourglass

CORNER, CORNER_WIDTH = (1738, 856), 270
GLASS_WIDTH = 0.33  # of the guardian's


def draw_guardian(
    canvas: Canvas,
    character: Character,
    at: Point,
    width: float,
    opened: float = 0.0,
    sand: float = 1.0,
    scale: float = 1.0,
) -> None:
    """Until the hands start to open, the picture does not depend on the sand at all."""
    canvas.sprite(f"cast/{character}-guard", at, width, scale=scale)
    glass, size = shifted(at, 0, 0.35 * width * scale), GLASS_WIDTH * width
    if opened:
        draw_hourglass(canvas, glass, size, sand)
    else:
        canvas.sprite("table/hourglass-front", glass, size, scale=scale)
    for side in (-1, 1):
        paw = shifted(glass, side * (0.32 + 0.7 * opened) * size * scale, (0.03 + 0.14 * opened) * size)
        angle = side * 24 * opened
        canvas.sprite(f"cast/{character}-cover", paw, size, scale=scale, angle=angle, mirror=side > 0)
