"""The hunter's kit: the bag, the gems drawn, the overview card and the cards solved."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, row, shifted
from game.rules.problems.pieces import Gem
from game.rules.problems.table import Card
from game.rules.treasure.state import PROBLEMS
from game.scenes.problems.card import draw_card
from game.scenes.problems.places import CARD, KIT, SOLVED_WIDTH
from game.ui import theme
from game.ui.layout import FILL, columns, rows

_BAG_ROOM, GEMS, OVERVIEW, STOP = rows(KIT, FILL, 176, 172, 118, gap=6)
BAG_BOX, BAG_WIDTH = around(shifted(_BAG_ROOM.centre, 0, 3), 300, 320), 290
BAG = BAG_BOX.centre
SOLVED = shifted(CARD, -170, 364)
GEM_WIDTH, CROWDED_WIDTH, CROWDED = 64, 44, 10


def gem_place(index: int, count: int) -> Point:
    across, step = (5, 62) if count <= CROWDED else (9, 35)
    lines = max(2, math.ceil(count / across))
    x, y = index % across - (across - 1) / 2, index // across - (lines - 1) / 2
    return shifted(GEMS.centre, x * step, y * 0.75 * GEMS.h / lines)


def solved_place(index: int, count: int) -> Point:
    return shifted(SOLVED, 14 * (index % 2), index * min(26, 100 / max(1, count)))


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
            canvas.text("0", cards, theme.HEADING)


def draw_solved(canvas: Canvas, cards: tuple[Card, ...]) -> None:
    for index, card in enumerate(cards):
        draw_card(canvas, card, solved_place(index, len(cards)), SOLVED_WIDTH)


def draw_stop_place(canvas: Canvas) -> None:
    """Where the Stop button comes, between gems."""
    canvas.frame("ui/tray", STOP.inset(6), corner=36, alpha=0.6)
    canvas.sprite("icons/stop", STOP.centre, 72, alpha=0.3)
