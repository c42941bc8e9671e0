"""Where the pieces stand, so that none hides another. Everything is in board units."""

import math
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.geometry import Point
from game.rules.lost_city.board import Board

PIECE, PIECE_HEIGHT = 86, 115
FOOT = 0.8  # how far down a piece the middle of its base is
BODY = 0.84  # of a piece's width: the rest is clear
SHARING = 0.8  # of a piece's size, when it shares a space
# Where each of so many pieces would like to stand on one space.
HUDDLES: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-29, 0), (29, 0)),
    3: ((-58, 0), (0, 0), (58, 0)),
    4: ((-29, -34), (29, -34), (-29, 59), (29, 59)),
}
ALONG_THE_TRAIL = 2.5  # times as bad as a step to its side, since the piece would seem to be on another space
_STEPS = [Vector2(step) for step in product(range(-240, 241, 10), repeat=2)]


class Stand(NamedTuple):
    offset: Point = (0, 0)  # from the middle of the space
    size: float = 1


def outline(at: Point, size: float) -> FRect:
    """What a piece covers, with its base at this point."""
    width, height = PIECE * BODY * size, PIECE_HEIGHT * size
    return FRect(at[0] - width / 2, at[1] - height * FOOT, width, height)


def find_stands(board: Board, spaces: Mapping[int, int]) -> dict[int, Stand]:
    """Both are by seat. A piece that is in another's way, or off the map, steps aside."""
    stands: dict[int, Stand] = {}
    taken: list[FRect] = []
    for seat in sorted(spaces, key=lambda seat: spaces[seat]):
        company = [each for each in spaces if spaces[each] == spaces[seat]]
        size = SHARING if len(company) > 1 else 1
        middle = Vector2(board.trail[spaces[seat]].at)
        wish = middle + HUDDLES[len(company)][company.index(seat)]
        at = wish + _step_aside(board, spaces[seat], outline((wish.x, wish.y), size), taken)
        taken.append(outline((at.x, at.y), size))
        stands[seat] = Stand((at.x - middle.x, at.y - middle.y), size)
    return stands


def _step_aside(board: Board, space: int, piece: FRect, taken: list[FRect]) -> Vector2:
    bounds = FRect((0, 0), board.size).inflate(-8, -8)
    inwards = Vector2(piece.clamp(bounds).center) - piece.center
    piece = piece.move(inwards)
    if piece.collidelist(taken) < 0:
        return inwards
    before, after = board.trail[max(0, space - 1)], board.trail[min(space + 1, len(board.trail) - 1)]
    heading = (Vector2(after.at) - before.at).as_polar()[1]

    def cost(step: Vector2) -> float:
        along, across = step.rotate(-heading)
        return math.hypot(along * ALONG_THE_TRAIL, across)

    free = (
        step for step in _STEPS if bounds.contains(moved := piece.move(step)) and moved.collidelist(taken) < 0
    )
    return inwards + min(free, key=cost)
