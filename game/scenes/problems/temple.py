"""Building a temple: picking blocks up, turning them and letting them go."""

import math
from collections.abc import Iterable
from functools import partial

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Point, shifted
from game.engine.input import Command, Input
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, Placed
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
from game.scenes.guide import Prompt
from game.scenes.problems import temple_pictures
from game.scenes.problems.block_targets import BlockTarget, TurnHandle, grips, squares, turn_handle
from game.scenes.problems.carry import Carry
from game.scenes.problems.context import TableContext
from game.scenes.problems.shown_blocks import move_blocks, shown_blocks
from game.scenes.problems.site import (
    CELL,
    SITE,
    SKY,
    SLOTS,
    TRAY,
    aim,
    centre,
)
from game.scenes.problems.view import Gesture, Print, ProblemView
from game.ui.targets import Target

REST_MS = 900
WOBBLE, WOBBLE_MS = 62, 2600  # how far the plinth slides each way, and how long there and back takes


class TempleView(ProblemView[Temple, Building]):
    has_moment = True
    by_lantern = True

    def __init__(self, context: TableContext, problem: Building) -> None:
        super().__init__(context, problem)
        self._plan, self._site = problem.card.plan, problem.site
        self._carry = Carry[int]()
        self._from_tray = False
        self._resting_ms = 0.0  # after a Cub has tapped the wrong block
        self._shown = shown_blocks(self._site)

    @staticmethod
    def face(card: Temple) -> list[Print]:
        return temple_pictures.card_face(card)

    @staticmethod
    def pictures(card: Temple, context: TableContext) -> Iterable[Picture]:
        return temple_pictures.site_pictures()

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

    def targets(self) -> list[Target]:
        held = self._carry.thing
        if held is None:
            return [
                target
                for index in range(len(BLOCKS))
                for target in (*self._handle(index), *self._grips(index))
            ]
        cells = squares(self._drop, slide=self.slide)
        return [Target("tray", TRAY, self.let_go, sound="block-drop"), *cells, *self._handle(held)]

    def _handle(self, index: int) -> list[Target]:
        return [] if self.level.has_outline else turn_handle(self._site, index, partial(self._turn, index))

    def _grips(self, index: int) -> list[Target]:
        first = next((index for index, block in enumerate(self._site) if not block), 0)
        pick_up = partial(self._pick_up, index)
        return grips(self._site, index, pick_up, default=index == first, slide=self.slide)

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
                self._shown[index].turn_to(at.turn)
                self.audio.effect("block-drop")
                if self._wrong() and not self.by_bot:
                    self.audio.effect("nope")
                    self.audio.say("not-quite", at_once=True)
            case BlockTumbled(index):
                self._shown[index].tumble(calm=self.stage.settings.calm)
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
        move_blocks(self._shown, self._site, held, ms, self.slide)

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
        offset, held, sway_s = (self.slide, drop), self._held(), self.stage.sway_s
        temple_pictures.draw_site(canvas, offset, self.moment)
        if self.level.has_outline:
            for spot in self._plan:
                temple_pictures.draw_ghost(canvas, spot, offset, 0.3)
        if (wanted := self._wanted()) and self.moment is None:
            temple_pictures.draw_wanted(canvas, wanted, offset, sway_s)
        if held and (aimed := self._aim(*held)):
            others = with_item(self._site, held[0], None)
            temple_pictures.draw_landing(canvas, others, aimed, self.slide, sway_s)
        for index, shown in enumerate(self._shown):
            if not held or held[0] != index:
                shown.draw(canvas, shifted(shown.at, 0, drop - self._lift(index)))
        if self._resting_ms:
            temple_pictures.draw_tray(canvas, drop, 0.7 * min(1, 4 * self._resting_ms / REST_MS))
        temple_pictures.draw_crosses(canvas, self._wrong(), offset)
        if self.moment is not None:
            temple_pictures.draw_parrot(canvas, self._site, self.slide, self.moment)

    def _wrong(self) -> list[Placed]:
        """Once all six stand, those that are not as on the card."""
        if not all(self._site):
            return []
        return [block for index in blocks.misplaced(self._site, self._plan) if (block := self._site[index])]

    def _lift(self, index: int) -> float:
        if self.moment is not None and (block := self._site[index]):
            return temple_pictures.wave_height(block, self.moment)
        pointed = self.stage.focus.target
        return 5 if isinstance(pointed, BlockTarget) and pointed.block == index else 0

    def draw_carried(self, canvas: Canvas) -> None:
        if held := self._held():
            self._shown[held[0]].draw(canvas, held[1])

    def _held(self) -> tuple[int, Point] | None:
        if isinstance(action := self.context.bot_hand.carrying, PlaceBlock):
            self._shown[action.block].turn_to(action.at.turn)
            return action.block, self.context.bot_hand.at
        index, (x, y) = self._carry.thing, self.stage.pointer
        if index is None:
            return None
        if SITE.holds((x, y)):  # it must not sink into the plinth
            y = min(y, SITE.bottom - CELL * self._shown[index].height / 2)
        return index, (x, y)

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
            self._shown[index].shake()
            self._resting_ms = REST_MS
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
        self._shown[index].turn_once()
        self.audio.effect("block-turn")

    def _turn_to_plan(self, index: int) -> None:
        free = [spot for spot in self._plan if spot.shape == BLOCKS[index] and spot not in self._site]
        if free:
            nearest = min(free, key=lambda spot: math.dist(self._centre(spot), self.stage.pointer))
            self._shown[index].turn_to(nearest.turn)
