"""Picking blocks up, turning them and letting them go, as in the game but with no card to match."""

from collections.abc import Callable
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.engine.input import Command, Input
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, Placed, Site
from game.scenes.problems import temple_pictures
from game.scenes.problems.block_targets import BlockTarget, TurnHandle, grips, squares, turn_handle
from game.scenes.problems.carry import Carry
from game.scenes.problems.shown_blocks import move_blocks, shown_blocks
from game.scenes.problems.site import CELL, SITE, TRAY, aim
from game.ui.stage import Stage
from game.ui.targets import Target


class Hand:
    def __init__(self, stage: Stage, site: Site, done: Callable[[Site], None]) -> None:
        """`done` gets the site after each move. Lifting a block is only half of one."""
        self._stage, self._audio, self._done = stage, stage.audio, done
        self.site = self._before = site
        self.shown = shown_blocks(site)
        self._carry = Carry[int]()

    @property
    def holding(self) -> bool:
        return self._carry.thing is not None

    def show(self, site: Site) -> None:
        """Blocks that are no longer on the site tumble to the tray."""
        for index, (before, after) in enumerate(zip(self.site, site, strict=True)):
            if after and after != before:
                self.shown[index].turn_to(after.turn)
            elif before and not after and index != self._carry.thing:
                self.shown[index].tumble(calm=self._stage.settings.calm)
        self.site = site

    def put_back(self) -> None:
        """As if the block in hand had never been lifted."""
        if self.holding:
            self._carry.put_down()
            self.show(self._before)

    def targets(self) -> list[Target]:
        held = self._carry.thing
        if held is None:
            return [
                each for index in range(len(BLOCKS)) for each in (*self._handle(index), *self._grips(index))
            ]
        cells = squares(self._drop, rapid=True)
        return [Target("tray", TRAY, self._drop, sound=None), *cells, *self._handle(held)]

    def handle(self, event: Input) -> bool:
        pointed = self._stage.focus.target
        if event is Command.TURN:
            if self._carry.thing is not None:
                self._turn(self._carry.thing)
            elif isinstance(pointed, BlockTarget | TurnHandle):
                if self.site[pointed.block]:
                    self._lift(pointed.block, None)
                self._turn(pointed.block)
            return True
        if self._carry.release(event):
            self._drop()
        return False

    def update(self, ms: float) -> None:
        move_blocks(self.shown, self.site, self._held(), ms)

    def draw(self, canvas: Canvas, moment: float | None) -> None:
        held, pointed = self._held(), self._stage.focus.target
        if held and (aimed := self._aim(*held)):
            temple_pictures.draw_landing(canvas, self.site, aimed, 0, self._stage.sway_s)
        for index, (shown, block) in enumerate(zip(self.shown, self.site, strict=True)):
            lift = 5.0 if isinstance(pointed, BlockTarget) and pointed.block == index else 0.0
            if block and moment is not None:
                lift = temple_pictures.wave_height(block, moment)
            if index != self._carry.thing:
                shown.draw(canvas, shifted(shown.at, 0, -lift))

    def draw_held(self, canvas: Canvas) -> None:
        if held := self._held():
            self.shown[held[0]].draw(canvas, held[1])

    def _handle(self, index: int) -> list[Target]:
        return turn_handle(self.site, index, partial(self._turn, index))

    def _grips(self, index: int) -> list[Target]:
        is_next = not self.site[index] and all(self.site[:index])
        return grips(self.site, index, partial(self._pick_up, index), default=is_next)

    def _held(self) -> tuple[int, Point] | None:
        index, (x, y) = self._carry.thing, self._stage.pointer
        if index is None:
            return None
        if SITE.holds((x, y)):  # it must not sink into the plinth
            y = min(y, SITE.bottom - CELL * self.shown[index].height / 2)
        return index, (x, y)

    def _aim(self, index: int, at: Point) -> Placed | None:
        return aim(BLOCKS[index], self.shown[index].turn, at)

    def _pick_up(self, index: int) -> None:
        self._lift(index, None if self._stage.focus.by_keys else self._stage.pointer)

    def _lift(self, index: int, pressed_at: Point | None) -> None:
        self._before = self.site
        self._carry.pick_up(index, pressed_at)
        self._audio.effect("block-pick")
        self.show(blocks.settled(with_item(self.site, index, None)))

    def _drop(self) -> None:
        if not (held := self._held()):
            return
        index, aimed = held[0], self._aim(*held)
        self._carry.put_down()
        rest = blocks.landing(self.site, aimed) if aimed else None
        if rest and not blocks.stands(self.site, rest):
            self.shown[index].tumble(calm=self._stage.settings.calm)
            self._audio.effect("block-tumble")
        else:
            self.site = with_item(self.site, index, rest)
            self._audio.effect("block-drop")
        self._done(self.site)

    def _turn(self, index: int) -> None:
        self.shown[index].turn_once()
        self._audio.effect("block-turn")
