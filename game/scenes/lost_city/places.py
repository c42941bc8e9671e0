"""Where the parts of the Lost City's screen lie."""

from game.engine.geometry import Box

MAP = Box(8, 8, 1536, 960)
BAR = Box(8, 978, 1536, 96)

PLAYERS = Box(1556, 4, 360, 488)
SHRINE = Box(1556, 494, 360, 250)
ORACLE, ORACLE_WIDTH = (1664, 618), 176
HOARD = (1818, 548)  # the Temple's coins
DIE, DIE_WIDTH = (1822, 660), 104
NEXT_THING = Box(1556, 748, 360, 124)
BUY_ROLL, UNDO = Box(1556, 876, 178, 102), Box(1738, 876, 178, 102)
HEAR_AGAIN, PAUSE = Box(1556, 988, 272, 78), Box(1832, 985, 84, 84)

CARD = Box(40, 34, 860, 770)  # beside its challenge; alone, it lies in the middle of the map
CHALLENGE = Box(912, 34, 604, 770)
UNDER_CARD = Box(40, 812, 1476, 140)
