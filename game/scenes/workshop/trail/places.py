"""Where the parts of the trail's screen lie."""

from typing import NamedTuple

from game.engine.geometry import STAGE, Point, clamp
from game.scenes.workshop.editor import Furniture
from game.ui.layout import FILL, anchored, columns, rows

_SIDE, _MAIN = columns(STAGE.inset(16, 14), FILL, 1440, gap=20)
SHEET, _BAR = rows(_MAIN, 900, FILL, gap=20)
_TOP, TOOLS, TRAY, GAUGE = rows(_SIDE, 88, 112, FILL, 132, gap=8)
_BACK, _UNDO, _REDO, NAME = columns(_TOP, FILL, FILL, FILL, FILL, gap=8)
_PERCH, _WORDS, _PLAY = columns(_BAR, 170, FILL, 310, gap=10)
CAPTION = anchored(_WORDS, "bottom", FILL, 112, margin=6)
FURNITURE = Furniture(_BACK, _UNDO, _REDO, anchored(_PERCH, "bottom", FILL, 146), _PLAY)


class Lens(NamedTuple):
    """Between a board's units and the screen's."""

    size: Point

    @property
    def unit(self) -> float:
        return SHEET.w / self.size[0]

    def place(self, at: Point) -> Point:
        """A point of the board, on the screen."""
        unit = self.unit
        return SHEET.x + at[0] * unit, SHEET.y + at[1] * unit

    def spot(self, at: Point) -> Point:
        """The point of the board that is nearest to a point of the screen."""
        x, y = clamp(at[0], SHEET.x, SHEET.right), clamp(at[1], SHEET.y, SHEET.bottom)
        return (x - SHEET.x) / self.unit, (y - SHEET.y) / self.unit
