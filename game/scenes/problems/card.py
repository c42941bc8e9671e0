"""Draws a problem card."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, around, row, shifted
from game.rules.problems.table import Card, kind_of
from game.scenes.problems.kinds import PROBLEMS
from game.scenes.problems.view import Print
from game.ui import theme

ART_WIDTH = 300  # the units in which a Print is placed
COINS, COIN_WIDTH, COIN_STEP = (36, 160), 52, 46
SACK_WIDTH = 72


def draw_card(
    canvas: Canvas, card: Card, at: Point, width: float, scale: Point = (1, 1), priced: bool = True
) -> None:
    unit = width / ART_WIDTH

    def spot(on_card: Point) -> Point:
        return shifted(at, on_card[0] * unit * scale[0], on_card[1] * unit * scale[1])

    for each in _prints(card, priced):
        canvas.sprite(each.name, spot(each.at), each.width * unit, scale=scale, turns=each.turns)
    if priced and width >= ART_WIDTH and scale == (1, 1):
        canvas.text(str(card.gold), around(spot(shifted(_sack(card), 0, 10)), 50), theme.LABEL)


def card_pictures(card: Card, width: float, priced: bool = True) -> list[Sprite]:
    unit = width / ART_WIDTH
    return [Sprite(each.name, each.width * unit, each.turns) for each in _prints(card, priced)]


@lru_cache(maxsize=32)
def _prints(card: Card, priced: bool) -> Sequence[Print]:
    prints = [Print("table/card-face", (0, 0), ART_WIDTH), *PROBLEMS[kind_of(card)].view.face(card)]
    if not priced:
        return [*prints, Print("icons/hourglass", (0, COINS[1]), COIN_WIDTH)]
    coins = [Print("items/coin", box.centre, COIN_WIDTH) for box in row(COINS, card.gold, COIN_STEP, 0, 0)]
    return [*prints, *coins, Print("table/sack", _sack(card), SACK_WIDTH)]


def _sack(card: Card) -> Point:
    """To the left of the coins."""
    return shifted(COINS, -54 - card.gold * COIN_STEP / 2, -4)
