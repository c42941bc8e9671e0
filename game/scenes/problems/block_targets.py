"""What a builder presses: the blocks, their turning handles and the site's squares."""

from collections.abc import Callable

from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, SITE_HEIGHT, SITE_WIDTH, TURNS, Site
from game.scenes.problems.site import SLOTS, cell_box
from game.ui.layout import anchored, below
from game.ui.targets import Button, Target

HANDLE = 84, 66
HANDLES = [anchored(below(slot, HANDLE[1], gap=1), "centre", *HANDLE) for slot in SLOTS]
SQUARES = {(x, y): cell_box(x, y) for x in range(SITE_WIDTH) for y in range(SITE_HEIGHT)}


class BlockTarget(Target, frozen=True, kw_only=True):
    block: int


class TurnHandle(Button, frozen=True, kw_only=True):
    block: int


def turn_handle(site: Site, index: int, turn: Callable[[], None]) -> list[Target]:
    """The round arrow under a block in the tray, if turning it makes a difference."""
    if site[index] or TURNS[BLOCKS[index]] == 1:
        return []
    return [
        TurnHandle(
            f"turn-{index}", HANDLES[index], turn, rapid=True, sound=None, icon="icons/turn", block=index
        )
    ]


def grips(
    site: Site, index: int, pick_up: Callable[[], None], *, default: bool, slide: float = 0
) -> list[Target]:
    """A block on the site is picked up by any of its squares."""
    block = site[index]
    boxes = (
        [cell_box(*cell).moved(slide, 0) for cell in sorted(blocks.cells(block))] if block else [SLOTS[index]]
    )
    return [
        BlockTarget(
            f"block-{index}-{square}" if square else f"block-{index}",
            box,
            pick_up,
            default=default and not square,
            rapid=True,
            sound=None,
            block=index,
        )
        for square, box in enumerate(boxes)
    ]


def squares(drop: Callable[[], None], *, rapid: bool = False, slide: float = 0) -> list[Target]:
    """Where the block in hand can be let go."""
    first = SITE_WIDTH // 2, 0
    return [
        Target(f"cell-{x}-{y}", box.moved(slide, 0), drop, (x, y) == first, rapid=rapid, sound=None)
        for (x, y), box in SQUARES.items()
    ]
