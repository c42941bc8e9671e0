"""Building a temple: the tray, the site, and the block in hand."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, shifted
from game.engine.input import Command, Input
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, SITE_HEIGHT, SITE_WIDTH, TURNS, Placed
from game.rules.problems.table import ProblemAction, ProblemEvent, Solved
from game.rules.problems.temple import (
    BlockLifted,
    BlockPlaced,
    BlockTumbled,
    Building,
    LiftBlock,
    PlaceBlock,
    Temple,
)
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.problems.antics import Antic
from game.scenes.problems.carry import Carry
from game.scenes.problems.context import TableContext
from game.scenes.problems.site import (
    CELL,
    PLINTH,
    SITE,
    SKY,
    SLOTS,
    TRAY,
    TRAY_CELL,
    aim,
    block_picture,
    cell_box,
    centre,
    draw_block,
)
from game.scenes.problems.view import Gesture, Print, ProblemView
from game.ui.layout import anchored, below
from game.ui.motion import bump, chase, chase_point, ease_out, progress
from game.ui.targets import Button, Target

HANDLE = 84, 66
ON_CARD = Box(-124, -176, 248, 268)  # the room for the temple, standing on its plinth
LARGEST_ON_CARD = 44
REST_MS = 900
WOBBLE, WOBBLE_MS = 62, 2600  # how far the plinth slides each way, and how long there and back takes
SUN, PARROT = 620, 190
# The parrot swoops in and lands on the finished roof.
LANDING = Antic(
    x=(-380, -170, 0, 0, 0, 0),
    y=(-40, -90, 0, 0, -30, 0),
    turn=(35, 20, -12, 0, 0, 0),
    tall=(1, 1, 1, 0.75, 1.1, 1),
)


@dataclass(frozen=True, kw_only=True)
class BlockTarget(Target):
    block: int


@dataclass(frozen=True, kw_only=True)
class TurnHandle(Button):
    block: int


@dataclass
class ShownBlock:
    """A block as it is drawn, on its way to where the rules have it."""

    at: Point
    cell: float
    turn: int = 0
    twist: float = 0  # degrees still to turn through
    tumbling: float = 0  # ms


class TempleView(ProblemView[Temple, Building]):
    has_moment = True
    by_lantern = True

    def __init__(self, context: TableContext, problem: Building) -> None:
        super().__init__(context, problem)
        self._plan, self._site = problem.card.plan, problem.site
        self._carry = Carry[int]()
        self._from_tray = False
        self._resting_ms = 0.0  # after a Cub has tapped the wrong block
        self._shown = [
            ShownBlock(centre(block), CELL, block.turn) if block else ShownBlock(slot.centre, TRAY_CELL)
            for block, slot in zip(self._site, SLOTS, strict=True)
        ]

    @staticmethod
    def face(card: Temple) -> list[Print]:
        cells = blocks.filled(card.plan)
        left, right = min(x for x, _ in cells), max(x for x, _ in cells) + 1
        cell = min(LARGEST_ON_CARD, ON_CARD.w // (right - left), ON_CARD.h // (max(y for _, y in cells) + 1))
        prints = [Print("table/plinth", (0, ON_CARD.bottom + 12), ON_CARD.w + 6)]
        for block in card.plan:
            w, h = blocks.extent(block.shape, block.turn)
            at = (block.x + w / 2 - (left + right) / 2) * cell, ON_CARD.bottom - (block.y + h / 2) * cell
            picture = block_picture(block.shape, block.turn, cell)
            prints.append(Print(picture.name, at, picture.width, picture.turns))
        return prints

    @staticmethod
    def pictures(card: Temple, context: TableContext) -> Iterable[Picture]:
        yield from (Sprite("table/site", SKY.w), Sprite("table/plinth", PLINTH.w), Frame("ui/tray", TRAY, 36))
        yield from (Sprite("ui/rays", SUN), Sprite("found/parrot", PARROT))
        for shape, turns in TURNS.items():
            yield block_picture(shape, 0, TRAY_CELL)
            yield from (block_picture(shape, turn, CELL) for turn in range(turns))

    @property
    def slide(self) -> float:
        """How far a wobbling plinth is from the middle. It keeps to the game's clock, so a pause holds it."""
        table = self.context.table
        if "wobble" not in table.twists:
            return 0
        return WOBBLE * math.sin(2 * math.pi * (self.context.now - table.shown_at) / WOBBLE_MS)

    @property
    def busy(self) -> bool:
        return "wobble" in self.context.table.twists and self.context.table.problem is not None

    def _centre(self, block: Placed) -> Point:
        return shifted(centre(block), self.slide, 0)

    def _cell(self, x: int, y: int) -> Box:
        return cell_box(x, y).moved(self.slide, 0)

    def targets(self) -> list[Target]:
        held = self._carry.thing
        if held is None:
            return [
                target
                for index in range(len(BLOCKS))
                for target in (*self._handle(index), *self._grips(index))
            ]
        cells = [
            Target(f"cell-{x}-{y}", self._cell(x, y), self._drop, (x, y) == (SITE_WIDTH // 2, 0), sound=None)
            for x in range(SITE_WIDTH)
            for y in range(SITE_HEIGHT)
        ]
        return [Target("tray", TRAY, self.let_go, sound="block-drop"), *cells, *self._handle(held)]

    def _handle(self, index: int) -> list[Target]:
        """The round arrow under a block in the tray."""
        if self._site[index] or TURNS[BLOCKS[index]] == 1 or self.level.has_outline:
            return []
        box, turn = (
            anchored(below(SLOTS[index], HANDLE[1], gap=1), "centre", *HANDLE),
            partial(self._turn, index),
        )
        return [
            TurnHandle(f"turn-{index}", box, turn, rapid=True, sound=None, icon="icons/turn", block=index)
        ]

    def _grips(self, index: int) -> list[Target]:
        """A block on the site is picked up by any of its squares."""
        block = self._site[index]
        boxes = [self._cell(*cell) for cell in sorted(blocks.cells(block))] if block else [SLOTS[index]]
        return [
            BlockTarget(
                f"block-{index}-{square}" if square else f"block-{index}",
                box,
                partial(self._pick_up, index),
                default=not square and index == self._next_block(),
                rapid=True,
                sound=None,
                block=index,
            )
            for square, box in enumerate(boxes)
        ]

    def _next_block(self) -> int:
        return next((index for index, block in enumerate(self._site) if not block), 0)

    def handle(self, event: Input) -> bool:
        if event is Command.TURN:
            self._turn_pointed()
            return True
        dragged = self._carry.release(event)
        if dragged and not self._is_cubs_tap():
            self._drop()
        elif dragged is not None:
            self._hop()
        return False

    def turn_of(self, index: int) -> int:
        return self._shown[index].turn

    def let_go(self) -> None:
        self._carry.put_down()

    def show(self, event: ProblemEvent) -> None:
        if self.context.table.problem is self.problem:
            self._site = self.problem.site
        match event:
            case BlockPlaced(index, at):
                self._site = with_item(self._site, index, at)  # the last block leaves no problem to read
                self._face(index, at.turn)
                self.audio.effect("block-drop")
                if self._wrong() and not self.by_bot:
                    self.audio.effect("nope")
                    self.audio.say("not-quite", at_once=True)
            case BlockTumbled(index):
                self._shown[index].tumbling = 600
                self._shown[index].twist += 0 if self.stage.settings.calm else 360
                self.audio.effect("block-tumble")
            case BlockLifted():
                self.audio.effect("block-pick")
            case Solved():
                self.audio.say("okay", at_once=True)
                for block in filter(None, self._site):
                    self.context.effects.sparkle(self._centre(block), 90, 4)

    def update(self, ms: float) -> None:
        self._resting_ms = max(0, self._resting_ms - ms)
        held = self._held()
        if held and self.level.has_outline and not self.by_bot:
            self._turn_to_plan(held[0])
        for index, shown in enumerate(self._shown):
            block = self._site[index]
            goal, cell = (
                (self._centre(block), CELL) if block else (SLOTS[index].centre, self._tray_cell(index))
            )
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
        lesson = "lesson-temple-scout" if self.level.guided else "lesson-temple"
        lesson = "lesson-temple-cub" if self.level.helped else lesson
        return Prompt("temple", self.context.table.cards_posed, at, to, lesson, urgent=True)

    def gesture(self, action: ProblemAction) -> Gesture | None:
        match action:
            case PlaceBlock(index, at):
                block = self._site[index]
                return self._centre(block) if block else SLOTS[index].centre, shifted(
                    self._centre(at), 0, -30
                )
            case LiftBlock(index) if block := self._site[index]:
                return self._centre(block), None
        return None

    def draw(self, canvas: Canvas, drop: float) -> None:
        canvas.sprite("table/site", shifted(SKY.centre, 0, drop), SKY.w)
        if self.moment is not None:
            with canvas.clipped(SKY):
                canvas.sprite("ui/rays", shifted(SITE.centre, 0, 260 * (1 - ease_out(self.moment))), SUN)
        canvas.sprite("table/plinth", shifted(PLINTH.centre, self.slide, drop), PLINTH.w)
        canvas.frame("ui/tray", TRAY.moved(0, drop), corner=36)
        for spot in self._plan if self.level.has_outline else ():
            draw_block(
                canvas,
                block_picture(spot.shape, spot.turn, CELL),
                shifted(self._centre(spot), 0, drop),
                alpha=0.3,
            )
        if (wanted := self._wanted()) and self.moment is None:
            at, height = (
                shifted(self._centre(wanted), 0, drop),
                blocks.extent(wanted.shape, wanted.turn)[1] * CELL,
            )
            canvas.sprite("ui/halo", at, 300)
            draw_block(canvas, block_picture(wanted.shape, wanted.turn, CELL), at, alpha=0.55)
            draw_arrow(canvas, shifted(at, 0, -height / 2), self.stage.sway_s)
        held = self._held()
        if held and (aimed := self._aim(*held)):
            rest = blocks.landing(with_item(self._site, held[0], None), aimed)
            if blocks.on_site(rest):
                wobble = 0 if blocks.stands(self._site, rest) else 5 * math.sin(self.stage.sway_s * 9)
                draw_block(
                    canvas,
                    block_picture(rest.shape, rest.turn, CELL),
                    self._centre(rest),
                    alpha=0.5,
                    angle=wobble,
                )
        for index, shown in enumerate(self._shown):
            if not held or held[0] != index:
                pointed = self.stage.focus.target
                lift = 5 if isinstance(pointed, BlockTarget) and pointed.block == index else 0
                self._draw_block(canvas, index, shifted(shown.at, 0, drop - lift - self._jump(index)))
        if self._resting_ms:
            canvas.frame(
                "ui/tray", TRAY.moved(0, drop), corner=36, alpha=0.7 * min(1, 4 * self._resting_ms / REST_MS)
            )
        for block in self._wrong():
            canvas.sprite("icons/cross", shifted(self._centre(block), 0, drop), 1.2 * CELL)
        if self.moment is not None:
            LANDING.draw(
                canvas, "found/parrot", self._perch(), PARROT, self.moment, size=progress(self.moment, 0.1)
            )

    def _wrong(self) -> list[Placed]:
        """Once all six stand, those that are not as on the card."""
        if not all(self._site):
            return []
        return [block for index in blocks.misplaced(self._site, self._plan) if (block := self._site[index])]

    def _jump(self, index: int) -> float:
        """The finished temple does a wave, from the roof down."""
        if self.moment is None or not (block := self._site[index]):
            return 0
        return (14 + 9 * block.y) * bump(progress(self.moment - 0.12 + 0.02 * block.y, 0.25))

    def _perch(self) -> Point:
        """The highest roof that leaves the parrot room."""
        tops = dict(sorted(blocks.filled(self._site)))
        x, y = max(tops.items(), key=lambda top: (top[1] < SITE_HEIGHT - 2, top[1]))
        roof = self._cell(x, y)
        return roof.centre[0], roof.y - 0.25 * PARROT

    def draw_carried(self, canvas: Canvas) -> None:
        if held := self._held():
            self._draw_block(canvas, *held)

    def _draw_block(self, canvas: Canvas, index: int, at: Point) -> None:
        shown = self._shown[index]
        cell = shown.cell if shown.cell == self._tray_cell(index) else CELL
        draw_block(
            canvas,
            block_picture(BLOCKS[index], shown.turn, cell),
            at,
            scale=shown.cell / cell,
            angle=-shown.twist,
        )

    def _held(self) -> tuple[int, Point] | None:
        if isinstance(action := self.context.bot_hand.carrying, PlaceBlock):
            self._face(action.block, action.at.turn)
            return action.block, self.context.bot_hand.at
        index, (x, y) = self._carry.thing, self.stage.pointer
        if index is None:
            return None
        if SITE.holds((x, y)):  # it must not sink into the plinth
            y = min(y, SITE.bottom - CELL * blocks.extent(BLOCKS[index], self._shown[index].turn)[1] / 2)
        return index, (x, y)

    def _tray_cell(self, index: int) -> float:
        return min(
            TRAY_CELL, (SLOTS[index].h - 6) // blocks.extent(BLOCKS[index], self._shown[index].turn)[1]
        )

    def _aim(self, index: int, at: Point) -> Placed | None:
        return aim(BLOCKS[index], self._shown[index].turn, shifted(at, -self.slide, 0))

    def _pick_up(self, index: int) -> None:
        if self._resting_ms:
            return
        self._from_tray = not self._site[index]
        if not self.context.act(LiftBlock(index)):
            self.audio.effect("block-pick")
        self._carry.pick_up(index, None if self.stage.focus.by_keys else self.stage.pointer)
        if self.stage.focus.by_keys:
            self._hop()

    def _drop(self) -> None:
        index = self._carry.thing
        self.let_go()
        if index is not None and (spot := self._aim(index, self.stage.pointer)):
            self._shown[index].at = self.stage.pointer
            self.context.act(PlaceBlock(index, spot))

    def _wanted(self) -> Placed | None:
        """The place that a Cub is asked to fill next."""
        step = blocks.next_block(self._site, self._plan) if self.level.helped else None
        return step[1] if step else None

    def _is_cubs_tap(self) -> bool:
        """A press in the tray is a tap however far it slips, unless it reaches the site."""
        return self.level.helped and self._from_tray and not SKY.holds(self.stage.pointer)

    def _hop(self) -> None:
        """A Cub's tapped block hops to the marked place, if it has the right shape. Guessing is slow."""
        index = self._carry.thing
        if index is None or not self.level.helped or not self._from_tray:
            return
        self.let_go()
        wanted = self._wanted()
        if wanted and wanted.shape == BLOCKS[index]:
            self.context.act(PlaceBlock(index, wanted))
        else:
            self._shown[index].twist, self._resting_ms = 14, REST_MS
            self.audio.effect("nope")

    def _turn_pointed(self) -> None:
        """The block in hand, or else the one under the pointer."""
        pointed = self.stage.focus.target
        if self._carry.thing is not None:
            self._turn(self._carry.thing)
        elif isinstance(pointed, BlockTarget | TurnHandle):
            index = pointed.block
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
            self._face(
                index, min(free, key=lambda spot: math.dist(self._centre(spot), self.stage.pointer)).turn
            )

    def _face(self, index: int, turn: int) -> None:
        shown = self._shown[index]
        shown.turn, shown.twist = turn, shown.twist + 90 * (turn - shown.turn)
