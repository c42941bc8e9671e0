"""The hunter's kit: the bag, the gems drawn, the overview card and the cards solved."""

import math

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Point, around, row, shifted
from game.rules.problems.pieces import Gem
from game.rules.problems.table import Card
from game.rules.treasure.state import PROBLEMS
from game.scenes.problems.places import CARD, KIT
from game.ui import theme
from game.ui.layout import FILL, columns, rows

_BAG_ROOM, GEMS, OVERVIEW, STOP = rows(KIT, FILL, 176, 172, 118, gap=6)
BAG_BOX, BAG_WIDTH = around(shifted(_BAG_ROOM.centre, 0, 3), 300, 320), 290
BAG = BAG_BOX.centre
HEAP, STAKE = rows(around(shifted(CARD, -148, 408), 196, 250), FILL, 68, gap=-10)
PIECE_WIDTH = 58
GEM_WIDTH, CROWDED_WIDTH, CROWDED = 64, 44, 10
PICTURES: list[Picture] = [
    Frame("ui/tray", GEMS, 36),
    Frame("ui/panel", OVERVIEW, 34),
    *(Sprite(f"table/gem-{gem}", width) for gem in PROBLEMS for width in (GEM_WIDTH, PIECE_WIDTH)),
    Sprite("items/coin", PIECE_WIDTH),
]


def gem_place(index: int, count: int) -> Point:
    across, step = (5, 62) if count <= CROWDED else (9, 35)
    lines = max(2, math.ceil(count / across))
    x, y = index % across - (across - 1) / 2, index // across - (lines - 1) / 2
    return shifted(GEMS.centre, x * step, y * 0.75 * GEMS.h / lines)


def draw_gems(canvas: Canvas, gems: tuple[Gem, ...], landed: int, sway_s: float) -> None:
    canvas.frame("ui/tray", GEMS, corner=36)
    for index, gem in enumerate(gems[:landed]):
        at = gem_place(index, len(gems))
        canvas.sprite(f"table/gem-{gem}", at, GEM_WIDTH if len(gems) <= CROWDED else CROWDED_WIDTH)
        glint = math.sin(sway_s * 1.7 + index * 2.4) * 5 - 4
        canvas.sprite("ui/sparkle", shifted(at, 14, -14), 40, scale=max(0, glint))


def draw_overview(canvas: Canvas, last: Gem | None) -> None:
    """How many cards each colour asks for."""
    canvas.frame("ui/panel", OVERVIEW, corner=34)
    for (gem, problems), column in zip(
        PROBLEMS.items(), columns(OVERVIEW.inset(23, 13), FILL, FILL, FILL), strict=True
    ):
        if gem == last:
            canvas.frame("ui/button-gold", column, corner=26)
        picture, cards = rows(column.moved(0, -3), 58, 60, gap=3)
        canvas.sprite(f"table/gem-{gem}", picture.centre, picture.h)
        for card in row(cards.centre, problems, 38, cards.h, 2):
            canvas.sprite("table/card-back", card.centre, card.w)
        if not problems:
            canvas.sprite("table/card-back", cards.centre, 38, alpha=0.35)
            canvas.sprite("icons/cross", cards.centre, 44)


def draw_stake(canvas: Canvas, cards: tuple[Card, ...], bonuses: int) -> None:
    """What would be lost: a coin for each piece of gold, and a pair of gems for each bonus card."""
    pieces = ["items/coin"] * sum(card.gold for card in cards) + ["table/gem-yellow"] * 2 * bonuses
    if not pieces:
        return
    canvas.sprite("ui/halo", shifted(HEAP.centre, 0, 30), 250, alpha=min(1, len(pieces) / 10))
    for name, at in reversed(list(zip(pieces, _heap_places(len(pieces)), strict=False))):
        canvas.sprite(name, at, PIECE_WIDTH)
    canvas.frame("ui/panel", STAKE, corner=26)
    picture, count = columns(STAKE.inset(22, 8), 44, FILL, gap=4)
    canvas.sprite("icons/cards", picture.centre, picture.w)
    canvas.text(str(len(cards) + bonuses), count, theme.SUBHEADING)


def _heap_places(count: int) -> list[Point]:
    """A pyramid, from its foot up. A large one is packed closer."""
    side = max(3, math.ceil((math.sqrt(8 * count + 1) - 1) / 2))
    across, up = min(40, (HEAP.w - PIECE_WIDTH) / (side - 1)), min(34, (HEAP.h - PIECE_WIDTH) / (side - 1))
    return [
        (box.centre[0], HEAP.bottom - PIECE_WIDTH / 2 - layer * up)
        for layer in range(side)
        for box in row(HEAP.centre, side - layer, across, 0, 0)
    ]


def draw_stop_place(canvas: Canvas) -> None:
    """Where the Stop button comes, between gems."""
    canvas.frame("ui/tray", STOP.inset(6), corner=36, alpha=0.6)
    canvas.sprite("icons/stop", STOP.centre, 72, alpha=0.3)
