"""Draws a problem card."""

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around
from game.rules.problems import blocks
from game.rules.problems.blocks import Shape
from game.rules.problems.cards import Adventurer, Card, Mask, Search, Temple, Toss
from game.ui import theme

CARD_WIDTH = 300  # the art's own units, in which the places below are given
WINDOW = (0, -34)
SOCKETS = ((-75, -25), (75, -25), (0, 120))  # from the centre of a mask 400 wide
SOCKET_WIDTH = 92


def draw_block(
    canvas: Canvas,
    shape: Shape,
    turn: int,
    at: Point,
    cell: float,
    *,
    scale: float | Point = 1.0,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    width = blocks.extent(shape, 0)[0] * cell
    canvas.sprite(f"blocks/{shape}", at, width, turns=turn, scale=scale, angle=angle, alpha=alpha)


def draw_card(canvas: Canvas, card: Card, at: Point, width: float, scale: Point = (1, 1)) -> None:
    unit = width / CARD_WIDTH

    def spot(x: float, y: float) -> Point:
        return at[0] + x * unit * scale[0], at[1] + y * unit * scale[1]

    def put(name: str, x: float, y: float, size: float) -> None:
        canvas.sprite(name, spot(x, y), size * unit, scale=scale)

    put("table/card-face", 0, 0, CARD_WIDTH)
    match card:
        case Toss():
            put("table/toss", *WINDOW, 240)
        case Search(tile=tile):
            put(f"tiles/{tile}", 0, WINDOW[1] - 14, 230)
            put("table/magnifier", 76, 70, 100)
        case Adventurer():
            put("cast/adventurer-leap", *WINDOW, 210)
        case Mask(face=face, gems=gems):
            put(f"masks/{face}", *WINDOW, 244)
            for gem, (x, y) in zip(gems, SOCKETS, strict=True):
                put(f"table/gem-{gem}", x * 0.61, WINDOW[1] + y * 0.61, 66)
        case Temple(plan=plan):
            cells = blocks.filled(plan)
            left, right = min(x for x, _ in cells), max(x for x, _ in cells) + 1
            cell = min(44, 248 // (right - left), 268 // (max(y for _, y in cells) + 1))
            put("table/plinth", 0, 104, 254)
            for block in plan:
                w, h = blocks.extent(block.shape, block.turn)
                centre = spot((block.x + w / 2 - (left + right) / 2) * cell, 92 - (block.y + h / 2) * cell)
                draw_block(canvas, block.shape, block.turn, centre, cell * unit, scale=scale)
    for coin in range(card.gold):
        put("items/coin", (coin - (card.gold - 1) / 2) * 46 + 36, 160, 52)
    put("table/sack", -18 - card.gold * 23, 156, 72)
    if width >= CARD_WIDTH and scale == (1, 1):
        canvas.text(
            str(card.gold), around(spot(-18 - card.gold * 23, 166), 50), theme.LABEL._replace(size=36)
        )
