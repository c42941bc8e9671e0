"""The hunter's kit: the bag, the gems drawn, the overview card and the cards solved."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, shifted
from game.rules.problems.cards import Card, Gem
from game.rules.treasure.state import PROBLEMS
from game.scenes.problems.card_face import draw_card
from game.scenes.problems.table import SOLVED_WIDTH
from game.ui import theme

BAG, BAG_WIDTH = (200, 318), 290
GEMS = Box(24, 484, 352, 176)
OVERVIEW = Box(24, 664, 352, 172)
STOP = Box(24, 846, 352, 118)
SOLVED = (1500, 800)
GEM_WIDTH, CROWDED = 64, 10


def gem_place(index: int, count: int) -> Point:
    across, step = (5, 62) if count <= CROWDED else (9, 35)
    rows = max(2, math.ceil(count / across))
    x, y = index % across - (across - 1) / 2, index // across - (rows - 1) / 2
    return shifted(GEMS.centre, x * step, y * 132 / rows)


def solved_place(index: int, count: int) -> Point:
    return shifted(SOLVED, 14 * (index % 2), index * min(26, 100 / max(1, count)))


def draw_gems(canvas: Canvas, gems: tuple[Gem, ...], landed: int, sway_s: float) -> None:
    canvas.frame("ui/tray", GEMS, corner=36)
    for index, gem in enumerate(gems[:landed]):
        at = gem_place(index, len(gems))
        canvas.sprite(f"table/gem-{gem}", at, GEM_WIDTH if len(gems) <= CROWDED else 44)
        glint = math.sin(sway_s * 1.7 + index * 2.4) * 5 - 4
        canvas.sprite("ui/sparkle", shifted(at, 14, -14), 40, scale=max(0, glint))


def draw_overview(canvas: Canvas, last: Gem | None) -> None:
    """How many cards each colour asks for."""
    canvas.frame("ui/panel", OVERVIEW, corner=34)
    for column, (gem, problems) in enumerate(PROBLEMS.items()):
        x = OVERVIEW.centre[0] + (column - 1) * 102
        if gem == last:
            canvas.frame("ui/button-gold", around((x, OVERVIEW.centre[1]), 102, 146), corner=26)
        canvas.sprite(f"table/gem-{gem}", (x, OVERVIEW.y + 52), 58)
        for card in range(problems):
            canvas.sprite("table/card-back", (x + (card - (problems - 1) / 2) * 40, OVERVIEW.y + 114), 38)
        if not problems:
            canvas.text("0", around((x, OVERVIEW.y + 114), 60), theme.HEADING)


def draw_solved(canvas: Canvas, cards: tuple[Card, ...]) -> None:
    for index, card in enumerate(cards):
        draw_card(canvas, card, solved_place(index, len(cards)), SOLVED_WIDTH)


def draw_stop_place(canvas: Canvas) -> None:
    """Where the Stop button comes, between gems."""
    canvas.frame("ui/tray", STOP.inset(6), corner=36, alpha=0.6)
    canvas.sprite("icons/stop", STOP.centre, 72, alpha=0.3)
