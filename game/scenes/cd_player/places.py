"""Where things are on the CD player's main screen."""

from game.engine.geometry import Box
from game.ui.layout import FILL, columns, rows

GAP = 12
CAPTION = Box(130, 972, 1660, 96)
SOUND = Box(1606, 22, 290, 100)

SCREEN, _CONTROLS = columns(Box(36, 142, 1860, 810), 1440, FILL, gap=24)
_TRANSPORT, PROGRESS, TRACKS, WORDS, _ENDINGS, VOICES = rows(_CONTROLS, 116, 96, 88, 88, 108, FILL, gap=GAP)
PREVIOUS, PLAY, NEXT = columns(_TRANSPORT, 104, FILL, 104, gap=GAP)
EXPLORER, SUCCESS, FAILURE = columns(_ENDINGS, FILL, FILL, FILL, gap=GAP)
NARRATOR, OURS, RECORD = rows(VOICES, FILL, FILL, FILL, gap=GAP / 2)
DISC, _TIME = columns(PROGRESS.inset(18, 12), 72, FILL, gap=GAP)
CLOCK, GAUGE = rows(_TIME, FILL, 28)
