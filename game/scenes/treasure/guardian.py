"""The jungle guardian, who hides the hourglass in both hands."""

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.rules.players import Character
from game.scenes.problems.hourglass import draw_hourglass

CORNER, CORNER_WIDTH = (1745, 838), 230


def draw_guardian(
    canvas: Canvas, character: Character, at: Point, width: float, opened: float = 0.0, sand: float = 1.0
) -> None:
    """Until the hands start to open, the picture does not depend on the sand at all."""
    unit = width / 300
    canvas.sprite(f"cast/{character}-guard", at, width)
    glass = shifted(at, 0, 165 * unit)
    draw_hourglass(canvas, glass, 130 * unit, sand if opened else 1.0)
    for side in (-1, 1):
        paw = shifted(glass, side * (42 + 88 * opened) * unit, 18 * opened * unit)
        canvas.sprite(f"cast/{character}-cover", paw, 130 * unit, angle=side * 24 * opened, mirror=side > 0)
