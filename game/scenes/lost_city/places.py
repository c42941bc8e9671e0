"""Where the parts of the Lost City's screen lie."""

from game.engine.geometry import Box, around
from game.ui.layout import FILL, anchored, below, columns, rows

MAP = Box(8, 8, 1536, 960)
BAR, _CORNER = columns(below(MAP, 96, gap=10), FILL, 96, gap=6)
WHOLE_MAP = anchored(_CORNER, "centre", 96, 84)

_SIDE = Box(1556, 4, 360, 1065)
PLAYERS, SHRINE, NEXT_THING, _AFTERTHOUGHTS, _FOOT = rows(_SIDE, 488, 250, 124, 102, FILL, gap=4)
BUY_ROLL, UNDO = columns(_AFTERTHOUGHTS, FILL, FILL, gap=4)
HOW_TO_CALL = NEXT_THING._replace(h=UNDO.bottom - NEXT_THING.y)
HEAR_AGAIN, PAUSE = anchored(_FOOT, "left", 272, 78), anchored(_FOOT, "right", 84, 84)

_RECESS, _LEDGE = columns(SHRINE.inset(16, 14), 184, FILL)
NICHE = around(_RECESS.centre, 176, 220)
HOARD, _TRAY = rows(_LEDGE, 76, 146)  # the Temple's coins, over the die
TRAY = around(_TRAY.centre, 134)

# A story takes the map's place. Its stage draws aside for the challenge.
STORY, APRON = rows(MAP, 864, FILL)
_LEFT, CHALLENGE = columns(STORY, FILL, 520)
STORY_ASIDE, UNDER_STORY = rows(_LEFT, 677, FILL)
TRACK_TAG, TITLE, AGAIN, SKIP = columns(APRON.inset(20, 10).moved(0, -3), 250, FILL, 280, 230, gap=12)
