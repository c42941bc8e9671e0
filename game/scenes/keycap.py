"""A player's key, as it is shown while it is in play."""

from game.engine.canvas import Canvas, Frame
from game.engine.geometry import Box
from game.ui import theme

CORNER = 30


def keycap_picture(box: Box) -> Frame:
    return Frame("ui/keycap", box, CORNER)


def draw_keycap(canvas: Canvas, label: str, box: Box, scale: float) -> None:
    canvas.frame("ui/keycap", box, corner=CORNER, scale=scale)
    canvas.text(label, box.inset(10).moved(0, -5), theme.LARGE_BODY, scale=scale)
