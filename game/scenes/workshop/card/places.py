"""Where things are in the card editor."""

from game.content.staging.rigs import STAGE_H, STAGE_W
from game.scenes.workshop.editor import BARS, TOOLS, WORK
from game.ui.layout import FILL, anchored, columns, rows

GAP = 12
THEATRE_WIDTH = 1168

FURNITURE = BARS._replace(perch=anchored(BARS.perch, "bottom", FILL, 122))  # the parrot keeps off the strip
TABS = columns(TOOLS.inset(20, 0).moved(20, 0), *[FILL] * 5, gap=GAP)
_LEFT, _RIGHT = columns(WORK, THEATRE_WIDTH + 2 * GAP, FILL, gap=16)
_ABOVE, _UNDER = rows(_LEFT, THEATRE_WIDTH * STAGE_H / STAGE_W + 2 * GAP, FILL, gap=20)
THEATRE = _ABOVE.inset(GAP)
STRIP, WATCH = columns(_UNDER, FILL, 230, gap=GAP)
SHELF, _FOOT = rows(_RIGHT, FILL, _UNDER.h, gap=GAP)
INSIDE, DOTS = rows(SHELF.inset(22, 20), FILL, 20, gap=6)
PAGE_BACK, PAGE_ON, NEXT = columns(_FOOT, 150, 150, FILL, gap=GAP)
