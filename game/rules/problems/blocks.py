"""The six temple blocks: where they land, whether they balance, and when a temple is like its card.

The site is a grid. x runs rightwards and y upwards from the plinth; turns are clockwise quarters.
"""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.core import with_item

Shape = Literal["pillar", "beam", "cube", "arch", "steps"]
Cell = tuple[int, int]

BLOCKS: tuple[Shape, ...] = ("pillar", "pillar", "beam", "cube", "arch", "steps")
SITE_WIDTH, SITE_HEIGHT = 11, 7

_ROWS: dict[Shape, tuple[str, ...]] = {
    "pillar": ("#", "#", "#"),
    "beam": ("#####",),
    "cube": ("#",),
    "arch": ("###", "#.#"),
    "steps": (".#.", "###"),
}
# How many turns of each shape look different.
TURNS: dict[Shape, int] = {"pillar": 2, "beam": 2, "cube": 1, "arch": 4, "steps": 4}


class Placed(Struct, frozen=True, array_like=True):
    shape: Shape
    turn: Annotated[int, Meta(ge=0, lt=4)]
    x: Annotated[int, Meta(ge=0, lt=SITE_WIDTH)]  # of its lower left corner
    y: Annotated[int, Meta(ge=0, lt=SITE_HEIGHT)]


Site = tuple[Placed | None, ...]  # by block; None is in the tray
Plan = tuple[Placed, ...]  # a temple as its card shows it, in the middle of the plinth
EMPTY_SITE: Site = (None,) * len(BLOCKS)


@cache
def outline(shape: Shape, turn: int) -> frozenset[Cell]:
    found = {(x, -y) for y, row in enumerate(_ROWS[shape]) for x, mark in enumerate(row) if mark == "#"}
    for _ in range(turn):
        found = {(y, -x) for x, y in found}
    left, bottom = min(x for x, _ in found), min(y for _, y in found)
    return frozenset((x - left, y - bottom) for x, y in found)


@cache
def extent(shape: Shape, turn: int) -> tuple[int, int]:
    found = outline(shape, turn)
    return max(x for x, _ in found) + 1, max(y for _, y in found) + 1


@cache
def cells(block: Placed) -> frozenset[Cell]:
    return frozenset((block.x + x, block.y + y) for x, y in outline(block.shape, block.turn))


def filled(blocks: Iterable[Placed | None]) -> frozenset[Cell]:
    return frozenset().union(*(cells(block) for block in blocks if block))


def on_site(block: Placed) -> bool:
    width, height = extent(block.shape, block.turn)
    return 0 <= block.x <= SITE_WIDTH - width and 0 <= block.y <= SITE_HEIGHT - height


def landing(site: Site, block: Placed) -> Placed:
    """Where a block let go here comes to rest. Let go inside another, it lands on top."""
    taken = filled(site)
    while cells(block) & taken:
        block = replace(block, y=block.y + 1)
    while block.y > 0 and not cells(lower := replace(block, y=block.y - 1)) & taken:
        block = lower
    return block


def stands(site: Site, block: Placed) -> bool:
    """Whether the block's own centre of weight is over what it rests on."""
    taken, own = filled(site), cells(block)
    feet = [x for x, y in own if y == 0 or (x, y - 1) in taken]
    centre = sum(x + 0.5 for x, _ in own) / len(own)
    return on_site(block) and not own & taken and bool(feet) and min(feet) < centre < max(feet) + 1


def settled(site: Site) -> Site:
    """After a block is lifted, those above it drop, or tumble back to the tray."""
    for index, block in enumerate(site):
        if block:
            others = with_item(site, index, None)
            rest = landing(others, block)
            after = rest if stands(others, rest) else None
            if after != block:
                return settled(with_item(site, index, after))
    return site


def is_built(site: Site, plan: Plan) -> bool:
    standing = [block for block in site if block]
    return len(standing) == len(plan) and _flush_left(standing) == _flush_left(plan)


def misplaced(site: Site, plan: Plan) -> list[int]:
    """The fewest blocks that would have to move, wherever on the plinth the temple is meant to stand."""

    def wrong(shift: int) -> list[int]:
        wanted = {_plain(replace(spot, x=spot.x + shift)) for spot in plan}
        return [index for index, block in enumerate(site) if block and _plain(block) not in wanted]

    return min(map(wrong, range(-SITE_WIDTH, SITE_WIDTH)), key=len)


def place_for(site: Site, plan: Plan, index: int) -> Placed | None:
    """A place in the plan where this block could stand now."""
    others = with_item(site, index, None)
    return next((spot for spot in plan if spot.shape == BLOCKS[index] and stands(others, spot)), None)


def next_block(site: Site, plan: Plan) -> tuple[int, Placed | None] | None:
    """The next step of a build: a stray block to lift, or else a block and its place."""
    for index, block in enumerate(site):
        if block and block not in plan:
            return index, None
    places = [(index, place_for(site, plan, index)) for index, block in enumerate(site) if block is None]
    ready = [(index, spot) for index, spot in places if spot]
    return min(ready, key=lambda pair: (pair[1].y, pair[1].x), default=None)


def _flush_left(blocks: Iterable[Placed]) -> set[Placed]:
    blocks = list(blocks)
    left = min(block.x for block in blocks)
    return {_plain(replace(block, x=block.x - left)) for block in blocks}


def _plain(block: Placed) -> Placed:
    """Turns that look the same are the same."""
    return replace(block, turn=block.turn % TURNS[block.shape])
