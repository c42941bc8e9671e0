"""A temple's six blocks as they are drawn, on their way to where the rules have them."""

from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, TURNS, Shape, Site
from game.scenes.problems.site import CELL, SLOTS, TRAY_CELL, block_picture, centre, draw_block
from game.ui.motion import chase, chase_point

TUMBLE_MS = 600
LAG_MS, TUMBLING_LAG_MS = 45, 130
SHAKE = 14  # degrees


@dataclass
class ShownBlock:
    shape: Shape
    tray_height: float
    at: Point
    cell: float
    turn: int = 0
    twist: float = 0  # degrees still to turn through
    tumbling_ms: float = 0

    @property
    def height(self) -> int:
        """In squares."""
        return blocks.extent(self.shape, self.turn)[1]

    @property
    def tray_cell(self) -> float:
        return min(TRAY_CELL, (self.tray_height - 6) // self.height)

    def turn_once(self) -> None:
        self.turn, self.twist = (self.turn + 1) % TURNS[self.shape], self.twist + 90

    def turn_to(self, turn: int) -> None:
        self.turn, self.twist = turn, self.twist + 90 * (turn - self.turn)

    def tumble(self, *, calm: bool) -> None:
        self.tumbling_ms = TUMBLE_MS
        if not calm:
            self.twist += 360

    def shake(self) -> None:
        self.twist = SHAKE

    def glide(self, goal: Point, cell: float, ms: float) -> None:
        self.tumbling_ms = max(0, self.tumbling_ms - ms)
        lag = TUMBLING_LAG_MS if self.tumbling_ms else LAG_MS
        self.at = chase_point(self.at, goal, ms, lag)
        self.cell, self.twist = chase(self.cell, cell, ms, lag), chase(self.twist, 0, ms, lag)

    def draw(self, canvas: Canvas, at: Point) -> None:
        cell = self.cell if self.cell == self.tray_cell else CELL
        picture = block_picture(self.shape, self.turn, cell)
        draw_block(canvas, picture, at, scale=self.cell / cell, angle=-self.twist)


def shown_blocks(site: Site) -> list[ShownBlock]:
    return [
        ShownBlock(shape, slot.h, centre(block), CELL, block.turn)
        if block
        else ShownBlock(shape, slot.h, slot.centre, TRAY_CELL)
        for shape, block, slot in zip(BLOCKS, site, SLOTS, strict=True)
    ]


def move_blocks(
    shown: list[ShownBlock], site: Site, held: tuple[int, Point] | None, ms: float, slide: float = 0
) -> None:
    """The block in hand keeps up with it. The others glide to their places on the site or in the tray."""
    for index, (each, block) in enumerate(zip(shown, site, strict=True)):
        if held and held[0] == index:
            each.at = held[1]
            each.glide(each.at, CELL, ms)
        elif block:
            each.glide(shifted(centre(block), slide, 0), CELL, ms)
        else:
            each.glide(SLOTS[index].centre, each.tray_cell, ms)
