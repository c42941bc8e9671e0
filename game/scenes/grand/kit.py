"""What stands round an ordeal's table: the hourglass, the stakes, and the offer of more sand."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, around, clamp, row, shifted
from game.rules.grand.actions import BuySand
from game.rules.lost_city.actions import Decline
from game.rules.lost_city.tracks import Challenge
from game.rules.problems.table import Card
from game.scenes.lost_city.card_face import CardFace
from game.scenes.lost_city.challenge import Attempt, draw_stake
from game.scenes.lost_city.option_button import OptionButton, draw_option
from game.scenes.lost_city.options import COIN, Option
from game.scenes.problems.card import draw_card
from game.scenes.problems.hourglass import draw_hourglass, hourglass_pictures
from game.scenes.problems.places import CARD, CARD_TRAY, KIT, PANEL
from game.ui import theme
from game.ui.focus import Focus
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.ribbon import draw_ribbon

WATCHER, TITLE, TIMER = rows(KIT.inset(-6, 0).moved(-2, 0), FILL, 76, 420, gap=2)
_DIAL, _READINGS = rows(TIMER.inset(20, 18), FILL, 78)
_GLASS, _PIPS = columns(_DIAL, 220, FILL)
_SECONDS, _PURSE, _COINS = columns(_READINGS, 216, 52, 52)
GLASS, GLASS_WIDTH = _GLASS.centre, 180
PIP_STEP, PIP_WIDTH = 100, 68

WAITING, GO = rows(CARD_TRAY.inset(0, 8).moved(0, 2), FILL, 140, gap=36)
STAKES = rows(Box(PANEL.right + 8, 728, 480, 240), FILL, FILL, gap=4)

_HEADING, _GROANING, _ANSWERS = rows(PANEL, 200, FILL, 380)
_ANSWER_BOXES = row(_ANSWERS.centre, 2, 380, 250, 30)
_OPTIONS = (
    Option("BuySand", BuySand(), "More sand", (COIN, "icons/next", "icons/hourglass")),
    Option("Decline", Decline(), "No thanks", ("icons/next",)),
)
ARCH = PANEL.inset(-12).moved(0, -4)  # round the final Challenge
WAITING_WIDTH = 280


def pictures(attempt: Attempt) -> Iterator[Picture]:
    yield Frame("ui/panel-dark", TIMER, 34)
    yield from hourglass_pictures(GLASS_WIDTH)
    yield from (Sprite("table/card-back", PIP_WIDTH), Sprite("icons/tick", PIP_WIDTH), Sprite(COIN, _PURSE.w))
    yield Sprite(f"cast/{attempt.character}-idle", WAITING_WIDTH)


def offer(advice: object) -> list[OptionButton]:
    """Of more sand. The advised answer is green."""
    return [
        OptionButton(option, box, "green", default=True)
        if option.action == advice
        else OptionButton(option, box)
        for option, box in zip(_OPTIONS, _ANSWER_BOXES, strict=True)
    ]


def pip_place(index: int, problems: int) -> Point:
    return shifted(_PIPS.centre, -4, (index - (problems - 1) / 2) * PIP_STEP)


def draw_peril(canvas: Canvas, face: CardFace, attempt: Attempt) -> None:
    canvas.frame("ui/button-gold" if face.final else "ui/panel", TITLE, corner=26)
    canvas.text(face.title, TITLE.inset(16, 6), theme.LABEL)
    for passed, box in zip((True, False), STAKES, strict=True):
        draw_stake(canvas, attempt, passed, box)


def draw_sand(canvas: Canvas, left_ms: int, full_ms: int, running: bool) -> None:
    canvas.frame("ui/panel-dark", TIMER, corner=34)
    draw_hourglass(canvas, GLASS, GLASS_WIDTH, clamp(left_ms / max(1, full_ms), 0, 1), running=running)
    canvas.text(f"{math.ceil(left_ms / 1000)} s", _SECONDS, theme.GOLD_NUMBER)


def draw_tally(canvas: Canvas, solved: int, problems: int, coins: int) -> None:
    """A card for each problem, and the coins that could buy more sand."""
    for index in range(problems):
        at = pip_place(index, problems)
        canvas.sprite("table/card-back", at, PIP_WIDTH, alpha=0.5 if index < solved else 1)
        if index < solved:
            canvas.sprite("icons/tick", at, PIP_WIDTH)
    canvas.sprite(COIN, _PURSE.centre, _PURSE.w)
    canvas.text(str(coins), _COINS, theme.LIGHT_SUBHEADING)


def draw_waiting(canvas: Canvas, attempt: Attempt, spared: Card | None) -> None:
    """Before Go: the explorer, or the problem that their weapon has spared them."""
    if not spared or not isinstance(attempt.instruction, Challenge):
        canvas.sprite(f"cast/{attempt.character}-idle", shifted(CARD, 0, -92), WAITING_WIDTH)
        return
    card, words = rows(WAITING.moved(0, 12), FILL, 60)
    weapon, tick = anchored(card, "bottom-left", 160, 160, 12), anchored(card, "bottom-right", 110, 110, 20)
    draw_card(canvas, spared, card.centre, 210, priced=False)
    canvas.sprite(f"items/{attempt.instruction.weapon}", weapon.centre, weapon.w)
    canvas.sprite("icons/tick", tick.centre, tick.w)
    canvas.text("Spared!", words, theme.ON_PICTURE)


def draw_out_of_sand(canvas: Canvas, attempt: Attempt, offered: list[OptionButton], focus: Focus) -> None:
    """The problem is covered, so that thinking it over gains no time."""
    canvas.frame("ui/panel-stone", PANEL)
    draw_ribbon(canvas, "Out of sand!", _HEADING.centre, 800, theme.BANNER)
    room = _GROANING if offered else around(shifted(PANEL.centre, 0, 50), PANEL.w, _GROANING.h)
    explorer, glass = columns(room.moved(0, 9), 340, 240)
    canvas.sprite(f"cast/{attempt.character}-groan", explorer.centre, 240 if offered else 380)
    draw_hourglass(canvas, shifted(glass.centre, 0, 10), 170, 0)
    for button in offered:
        draw_option(canvas, button, focus.scale(button.option.name))
