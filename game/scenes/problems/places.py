"""Where things lie on the table."""

from game.engine.geometry import Box, Point, around, shifted, towards
from game.rules.problems.pieces import TILES

PLAQUES = Box(0, 8, 1814, 128)  # as far as the pause button
KIT = Box(24, 146, 352, 822)  # down the left side, for the game's own things
PANEL = Box(392, 146, 1030, 822)  # where a problem that needs room lies, over the tiles

CIRCLE, CIRCLE_WIDTH = PANEL.centre, 820
TILE_PLACES: tuple[Point, ...] = tuple(towards(CIRCLE, 360 / len(TILES) * n, 315) for n in range(len(TILES)))
PILE, PILE_WIDTH = shifted(CIRCLE, -92, 0), 176
PILE_BOX = around(PILE, 220, 290)
PILE_TOP = shifted(PILE, 0, -0.55 * PILE_WIDTH)
ADVENTURER, ADVENTURER_WIDTH = shifted(CIRCLE, 105, -4), 160

CARD, CARD_WIDTH = (1670, 436), 400  # the one that is turned
CARD_TRAY = around(CARD, CARD_WIDTH, CARD_WIDTH * 1.4).inset(10)
