"""The tools and the pictures to stamp, or in their place the three lengths of a surprise."""

import math
from collections.abc import Callable
from functools import partial

from game.content.board_objects import SCENERY
from game.content.landmarks import SHAPE, whole_picture
from game.content.trails.draft import POST, RIVER, ROCK, TEMPLE
from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.rules.lost_city.board import HUTS
from game.scenes.workshop.trail import lengths, places
from game.ui.layout import FILL, columns, grid
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PENCIL, RUBBER, SURPRISE = "pencil", "rubber", "surprise"
ACROSS = 3
INSIDE = places.TRAY.inset(16)


def picture_of(tool: str) -> str:
    if tool in (PENCIL, RUBBER, SURPRISE, RIVER):
        return f"trail/{tool}"
    return whole_picture(HUTS[0] if tool == POST else tool)


class Tray:
    def __init__(
        self, stage: Stage, take: Callable[[str], None], surprise: Callable[[int], None] | None
    ) -> None:
        """With no `surprise`, none is offered."""
        self._stage, self._take, self._surprise = stage, take, surprise
        kinds = (*stage.stories.perils, RIVER, POST, TEMPLE, ROCK, *SCENERY)
        self.cells = dict(zip(kinds, grid(INSIDE, ACROSS, math.ceil(len(kinds) / ACROSS)), strict=False))
        cell = self.cells[RIVER]
        self.sprites = {kind: Sprite(picture_of(kind), min(cell.w, cell.h / SHAPE) - 2) for kind in kinds}
        self._stamps = [
            Target(f"stamp-{kind}", box, partial(take, kind), rapid=True, sound="block-pick")
            for kind, box in self.cells.items()
        ]
        tools = (PENCIL, RUBBER, SURPRISE) if surprise else (PENCIL, RUBBER)
        self._tools = dict(zip(tools, columns(places.TOOLS, *[FILL] * len(tools), gap=8), strict=True))

    def pictures(self) -> list[Picture]:
        return [Frame("ui/panel", places.TRAY, 34), *self.sprites.values(), *lengths.pictures()]

    def targets(self, tool: str) -> list[Target]:
        targets: list[Target] = [
            Button(
                each,
                box,
                partial(self._take, each),
                icon=picture_of(each),
                look="gold" if each == tool else "wood",
            )
            for each, box in self._tools.items()
        ]
        if tool != SURPRISE or not self._surprise:
            return targets + self._stamps
        return targets + lengths.targets(self._surprise)

    def draw(self, canvas: Canvas, tool: str) -> None:
        if tool == SURPRISE:
            lengths.draw(canvas, self._stage.focus)
            return
        scales = tuple([self._stage.focus.scale(f"stamp-{kind}") for kind in self.cells])
        canvas.kept(self._draw_stamps, tool, scales)

    def _draw_stamps(self, canvas: Canvas, tool: str, scales: tuple[float, ...]) -> None:
        canvas.frame("ui/panel", places.TRAY, corner=34)
        for (kind, box), scale in zip(self.cells.items(), scales, strict=True):
            name, width, _ = self.sprites[kind]
            if kind == tool:
                canvas.frame("ui/button-gold", box.inset(0, -3), corner=24)
            canvas.sprite(name, box.centre, width, scale=1 + 3 * (scale - 1))
