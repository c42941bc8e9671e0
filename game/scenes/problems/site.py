"""The building site on screen: its grid, its tray and the blocks' pictures."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Box, Point, clamp
from game.rules.problems import blocks
from game.rules.problems.blocks import SITE_HEIGHT, SITE_WIDTH, Placed, Shape
from game.scenes.problems.places import PANEL
from game.ui.layout import FILL, anchored, below, columns

CELL, TRAY_CELL = 72, 42
SITE = anchored(PANEL, "top", SITE_WIDTH * CELL, SITE_HEIGHT * CELL, margin=28)
SKY = anchored(PANEL, "top", FILL, SITE.h + 64, margin=20)
PLINTH = below(SITE, 82).inset(-34, 0)
TRAY = anchored(PANEL, "bottom", FILL, 216, margin=16)
SLOTS = tuple(columns(anchored(TRAY, "top", FILL, 134, margin=12), 150, 150, 240, 110, 160, 160))  # by block


def centre(block: Placed) -> Point:
    width, height = blocks.extent(block.shape, block.turn)
    return SITE.x + (block.x + width / 2) * CELL, SITE.bottom - (block.y + height / 2) * CELL


def cell_box(x: int, y: int) -> Box:
    return Box(SITE.x + x * CELL, SITE.bottom - (y + 1) * CELL, CELL, CELL)


def aim(shape: Shape, turn: int, at: Point) -> Placed | None:
    """The place on the grid for a block let go at this point."""
    if not SKY.inset(-20, 0).holds((at[0], max(at[1], SKY.y))):
        return None
    width, height = blocks.extent(shape, turn)
    x = clamp(math.floor((at[0] - SITE.x) / CELL - width / 2 + 0.5), 0, SITE_WIDTH - width)
    y = clamp(math.floor((SITE.bottom - at[1]) / CELL - height / 2 + 0.6), 0, SITE_HEIGHT - height)
    return Placed(shape, turn, int(x), int(y))


def block_picture(shape: Shape, turn: int, cell: float) -> Sprite:
    return Sprite(f"blocks/{shape}", blocks.extent(shape, 0)[0] * cell, turn)


def draw_block(
    canvas: Canvas, block: Sprite, at: Point, *, scale: float | Point = 1, angle: float = 0, alpha: float = 1
) -> None:
    canvas.sprite(block.name, at, block.width, turns=block.turns, scale=scale, angle=angle, alpha=alpha)
