"""A heading on a red ribbon."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, shifted
from game.engine.lettering import Style
from game.ui import theme


def draw_ribbon(
    canvas: Canvas, words: str, at: Point, width: float, style: Style = theme.RIBBON, scale: float = 1
) -> None:
    canvas.sprite("ui/ribbon", at, width, scale=scale)
    if words:
        canvas.text(words, _room(at, width), style)


def _room(at: Point, width: float) -> Box:
    """Between the ribbon's folded ends, whose tails hang below the band."""
    return around(shifted(at, 0, -0.0107 * width), 0.7 * width, 0.1 * width)
