"""Building a temple: the tray, the site, and the block in hand."""

import math
from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, clamp, shifted
from game.engine.input import Command, Input
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.actions import LiftBlock, PlaceBlock, ProblemAction
from game.rules.problems.blocks import BLOCKS, SITE_HEIGHT, SITE_WIDTH, TURNS, Placed
from game.rules.problems.cards import Temple
from game.rules.problems.events import BlockLifted, BlockPlaced, BlockTumbled, ProblemEvent, Solved
from game.scenes.guide import Prompt
from game.scenes.problems.card_face import draw_block
from game.scenes.problems.carry import Carry
from game.scenes.problems.context import PANEL, PanelView, TableContext
from game.ui.motion import chase, chase_point
from game.ui.targets import Button, Target

CELL = 72
SITE = Box(PANEL.centre[0] - SITE_WIDTH * CELL / 2, PANEL.y + 28, SITE_WIDTH * CELL, SITE_HEIGHT * CELL)
SKY = Box(PANEL.x + 20, PANEL.y + 20, PANEL.w - 40, SITE.h + 64)
TRAY = Box(PANEL.x + 16, SKY.bottom + 2, PANEL.w - 32, PANEL.bottom - SKY.bottom - 16)
SLOTS = tuple(
    Box(TRAY.x + 14 + left, TRAY.y + 12, width, 134)
    for left, width in ((0, 150), (150, 150), (300, 240), (540, 110), (650, 160), (810, 160))
)
TRAY_CELL = 42


@dataclass
class Shown:
    """A block as it is drawn, on its way to where the rules have it."""

    at: Point
    cell: float
    turn: int = 0
    twist: float = 0  # degrees still to turn through
    tumbling: float = 0  # ms


def centre(block: Placed) -> Point:
    width, height = blocks.extent(block.shape, block.turn)
    return SITE.x + (block.x + width / 2) * CELL, SITE.bottom - (block.y + height / 2) * CELL


class TempleView(PanelView):
    def __init__(self, context: TableContext, card: Temple) -> None:
        super().__init__(context)
        self._plan = card.plan
        self._site = context.table.site
        self._carry = Carry[int]()
        self._shown = [
            Shown(centre(block), CELL, block.turn) if block else Shown(slot.centre, TRAY_CELL)
            for block, slot in zip(self._site, SLOTS, strict=True)
        ]

    def targets(self) -> list[Target]:
        held, targets = self._carry.thing, list[Target]()
        first = next((index for index, block in enumerate(self._site) if not block), 0)
        if self.helped and (step := blocks.next_block(self._site, self._plan)):
            first = step[0]
        for index, slot in enumerate(SLOTS):
            block = self._site[index]
            if not block and TURNS[BLOCKS[index]] > 1 and not self.helped and held in (None, index):
                handle = around((slot.centre[0], slot.bottom + 34), 84, 66)
                turn = partial(self._turn, index)
                targets.append(
                    Button(f"turn-{index}", handle, turn, rapid=True, sound=None, icon="icons/turn")
                )
            if held is None:
                pick_up = partial(self._pick_up, index)
                boxes = [_cell_box(*cell) for cell in sorted(blocks.cells(block))] if block else [slot]
                targets += [
                    Target(f"block-{index}" + "+" * n, box, pick_up, index == first and not n, True, None)
                    for n, box in enumerate(boxes)
                ]
        if held is None:
            return targets
        cells = [
            Target(f"cell-{x}-{y}", _cell_box(x, y), self._drop, (x, y) == (SITE_WIDTH // 2, 0), sound=None)
            for x in range(SITE_WIDTH)
            for y in range(SITE_HEIGHT)
        ]
        return [Target("tray", TRAY, self.let_go, sound="block-drop"), *cells, *targets]

    def handle(self, event: Input) -> bool:
        if event is Command.TURN:
            self._turn_pointed()
            return True
        dragged = self._carry.release(event)
        if dragged:
            self._drop()
        elif dragged is not None:
            self._hop()
        return False

    def turn_of(self, index: int) -> int:
        return self._shown[index].turn

    def let_go(self) -> None:
        self._carry.put_down()

    def show(self, event: ProblemEvent) -> None:
        self._site = self.context.table.site
        match event:
            case BlockPlaced(index, at):
                self._face(index, at.turn)
                self.audio.effect("block-drop")
            case BlockTumbled(index):
                self._shown[index].tumbling = 600
                self._shown[index].twist += 0 if self.stage.settings.calm else 360
                self.audio.effect("block-tumble")
            case BlockLifted():
                self.audio.effect("block-pick")
            case Solved():
                self.audio.say("okay", at_once=True)
                for block in filter(None, self._site):
                    self.context.effects.sparkle(centre(block), 90, 4)

    def update(self, ms: float) -> None:
        held = self._held()
        if held and self.helped and not self.by_bot:
            self._turn_to_plan(held[0])
        for index, shown in enumerate(self._shown):
            block = self._site[index]
            goal, cell = (centre(block), CELL) if block else (SLOTS[index].centre, self._tray_cell(index))
            shown.tumbling = max(0, shown.tumbling - ms)
            lag = 130 if shown.tumbling else 45
            if held and held[0] == index:
                shown.at, cell = held[1], CELL
            else:
                shown.at = chase_point(shown.at, goal, ms, lag)
            shown.cell, shown.twist = chase(shown.cell, cell, ms, lag), chase(shown.twist, 0, ms, lag)

    def prompt(self) -> Prompt:
        step = blocks.next_block(self._site, self._plan)
        gesture = (
            self.gesture(PlaceBlock(step[0], step[1]) if step[1] else LiftBlock(step[0])) if step else None
        )
        at, to = gesture or (None, None)
        lesson = "lesson-temple-cub" if self.helped else "lesson-temple"
        return Prompt("temple", self.context.table.cards_posed, at, to, lesson, urgent=True)

    def gesture(self, action: ProblemAction) -> tuple[Point, Point | None] | None:
        match action:
            case PlaceBlock(index, at):
                block = self._site[index]
                return centre(block) if block else SLOTS[index].centre, shifted(centre(at), 0, -30)
            case LiftBlock(index) if block := self._site[index]:
                return centre(block), None
        return None

    def draw(self, canvas: Canvas, drop: float) -> None:
        canvas.sprite("table/site", shifted(SKY.centre, 0, drop), SKY.w)
        canvas.sprite("table/plinth", (SITE.centre[0], SITE.bottom + 41 + drop), 860)
        canvas.frame("ui/tray", TRAY.moved(0, drop), corner=36)
        for spot in self._plan if self.helped else ():
            draw_block(canvas, spot.shape, spot.turn, shifted(centre(spot), 0, drop), CELL, alpha=0.3)
        held = self._held()
        if held and (aim := self._aim(*held)):
            rest = blocks.landing(with_item(self._site, held[0], None), aim)
            if blocks.on_site(rest):
                wobble = 0 if blocks.stands(self._site, rest) else 5 * math.sin(self.stage.sway_s * 9)
                draw_block(canvas, rest.shape, rest.turn, centre(rest), CELL, alpha=0.5, angle=wobble)
        for index, shown in enumerate(self._shown):
            if not held or held[0] != index:
                hovered = (self.stage.focus.name or "").rstrip("+") == f"block-{index}"
                self._draw_block(canvas, index, shifted(shown.at, 0, drop - 5 * hovered))

    def rehearse(self, canvas: Canvas) -> None:
        for shape, turns in TURNS.items():
            for turn in range(turns):
                draw_block(canvas, shape, turn, SITE.centre, CELL)

    def draw_carried(self, canvas: Canvas) -> None:
        if held := self._held():
            self._draw_block(canvas, *held)

    def _draw_block(self, canvas: Canvas, index: int, at: Point) -> None:
        shown = self._shown[index]
        cell = shown.cell if shown.cell == self._tray_cell(index) else CELL
        draw_block(canvas, BLOCKS[index], shown.turn, at, cell, scale=shown.cell / cell, angle=-shown.twist)

    def _held(self) -> tuple[int, Point] | None:
        if isinstance(action := self.context.bot_hand.carrying, PlaceBlock):
            self._face(action.block, action.at.turn)
            return action.block, self.context.bot_hand.at
        return None if self._carry.thing is None else (self._carry.thing, self.stage.pointer)

    def _tray_cell(self, index: int) -> float:
        return min(
            TRAY_CELL, (SLOTS[index].h - 6) // blocks.extent(BLOCKS[index], self._shown[index].turn)[1]
        )

    def _aim(self, index: int, at: Point) -> Placed | None:
        """The place on the grid for a block let go at this point."""
        if not SKY.inset(-20, 0).holds((at[0], max(at[1], SKY.y))):
            return None
        shape, turn = BLOCKS[index], self._shown[index].turn
        width, height = blocks.extent(shape, turn)
        x = clamp(math.floor((at[0] - SITE.x) / CELL - width / 2 + 0.5), 0, SITE_WIDTH - width)
        y = clamp(math.floor((SITE.bottom - at[1]) / CELL - height / 2 + 0.6), 0, SITE_HEIGHT - height)
        return Placed(shape, turn, int(x), int(y))

    def _pick_up(self, index: int) -> None:
        if not self.context.act(LiftBlock(index)):
            self.audio.effect("block-pick")
        self._carry.pick_up(index, None if self.stage.focus.by_keys else self.stage.pointer)
        if self.stage.focus.by_keys:
            self._hop()

    def _drop(self) -> None:
        index = self._carry.thing
        self.let_go()
        if index is not None and (aim := self._aim(index, self.stage.pointer)):
            self._shown[index].at = self.stage.pointer
            self.context.act(PlaceBlock(index, aim))

    def _hop(self) -> None:
        """A Cub's tapped block goes to its place, if it can stand there yet."""
        index = self._carry.thing
        from_tray = index is not None and SLOTS[index].holds(self._shown[index].at)
        if self.helped and index is not None and from_tray:
            self.let_go()
            if spot := blocks.place_for(self._site, self._plan, index):
                self.context.act(PlaceBlock(index, spot))
            else:
                self._shown[index].twist = 14
                self.audio.effect("nope")

    def _turn_pointed(self) -> None:
        """The block in hand, or else the one under the pointer."""
        name = self.stage.focus.name or ""
        if self._carry.thing is not None:
            self._turn(self._carry.thing)
        elif name.startswith(("block-", "turn-")):
            index = int(name.rstrip("+")[-1])
            if self.context.act(LiftBlock(index)):
                self._carry.pick_up(index, None)
            self._turn(index)

    def _turn(self, index: int) -> None:
        shown = self._shown[index]
        shown.turn, shown.twist = (shown.turn + 1) % TURNS[BLOCKS[index]], shown.twist + 90
        self.audio.effect("block-turn")

    def _turn_to_plan(self, index: int) -> None:
        free = [spot for spot in self._plan if spot.shape == BLOCKS[index] and spot not in self._site]
        if free:
            self._face(index, min(free, key=lambda spot: math.dist(centre(spot), self.stage.pointer)).turn)

    def _face(self, index: int, turn: int) -> None:
        shown = self._shown[index]
        shown.turn, shown.twist = turn, shown.twist + 90 * (turn - shown.turn)


def _cell_box(x: int, y: int) -> Box:
    return Box(SITE.x + x * CELL, SITE.bottom - (y + 1) * CELL, CELL, CELL)
