"""The adventurer's leap, and the hands that race for him."""

import math
import random
from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, shifted, towards
from game.engine.input import Input
from game.rules.problems.actions import Grab, Snatch
from game.rules.problems.cards import Adventurer
from game.rules.problems.events import FalseStart, HandSent, ProblemEvent, Solved
from game.rules.problems.table import Reach
from game.scenes.problems.bot_hand import PALM, WIDTH
from game.scenes.problems.context import PANEL, TableContext
from game.scenes.problems.tiles import CIRCLE
from game.scenes.seats import people, seat_of
from game.ui.motion import between, bump, chase_point, ease, progress
from game.ui.targets import Target

HOME = shifted(CIRCLE, 105, -4)
FIGURE, GRIP = 160, (190, 240)
LEAP, LEAP_MS = 400, 140  # always this far from the pointer, so that lying in wait gains nothing
FIELD = PANEL.inset(110, 130)
HELD_MS, RETREAT_MS = 650, 300


@dataclass
class Retreat:
    seat: int
    start: Point
    won: bool
    age: float = 0


def leap_from(pointer: Point) -> Point:
    spots = [towards(pointer, degrees + random.uniform(0, 5), LEAP) for degrees in range(0, 360, 5)]
    inside = [spot for spot in spots if FIELD.holds(spot)]
    return random.choice(inside) if inside else min(spots, key=lambda spot: math.dist(spot, CIRCLE))


class SnatchView:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        self.spot: Point | None = None  # where he has leapt to
        self._at = HOME
        self._reaches: tuple[Reach, ...] = ()
        self._retreats: list[Retreat] = []

    @property
    def busy(self) -> bool:
        return bool(self._retreats or self._reaches) or self._at != (self.spot or HOME)

    @property
    def _grabber(self) -> int | None:
        """The hunter has the pointer. On a bot's expedition, a lone person does."""
        hunter, seats = self._context.table.hunter, people(self._context.players)
        return hunter if hunter in seats else seats[0] if len(seats) == 1 else None

    def targets(self) -> list[Target]:
        seat = self._grabber
        if not self.spot or seat is None:
            return []
        # Enter has no journey to make, so it sends the hand as any other key does.
        action = Snatch(seat) if self._context.stage.focus.by_keys else Grab(seat)
        return [
            Target(
                "adventurer", around(self.spot, *GRIP), partial(self._context.act, action), True, True, None
            )
        ]

    def handle(self, event: Input) -> bool:
        seat = seat_of(event, self._context.players)
        if seat is not None:
            self._context.act(Snatch(seat))
        return seat is not None

    def show(self, event: ProblemEvent) -> None:
        audio = self._context.stage.audio
        match event:
            case HandSent():
                audio.effect("reach")
            case FalseStart():
                audio.effect("vine")
            case Solved(Adventurer(), seat):
                spot = self.spot or self._at
                losers = [Retreat(r.seat, self._palm(r), won=False) for r in self._reaches if r.seat != seat]
                self._retreats = [*losers, Retreat(seat, spot, won=True)]
                self.spot, self._reaches = None, ()
                self._context.effects.sparkle(spot, 170, 12)
                audio.effect("snatch")
                audio.say(f"snatched.{self._context.players[seat].character}", at_once=True)

    def update(self, ms: float) -> None:
        context, table = self._context, self._context.table
        self._reaches = table.reaches
        if not isinstance(table.card, Adventurer):
            self.spot = None
        elif not self.spot and context.now >= table.shown_at:
            self._retreats.clear()
            self.spot = leap_from(context.bot_hand.at if self._grabber is None else context.stage.pointer)
            context.stage.audio.effect("leap")
        for retreat in self._retreats:
            retreat.age += ms
        self._retreats = [r for r in self._retreats if r.age < RETREAT_MS + HELD_MS * r.won]
        if not any(retreat.won and retreat.age < HELD_MS for retreat in self._retreats):
            self._at = chase_point(self._at, self.spot or HOME, ms, LEAP_MS / 4 if self.spot else 90)

    def draw(self, canvas: Canvas) -> None:
        table = self._context.table
        caught = any(retreat.won and retreat.age < HELD_MS for retreat in self._retreats)
        pose = "-caught" if caught else "-leap" if self.spot else ""
        if self.spot:
            canvas.sprite("ui/halo", self._at, 380)
        hop = 90 * bump(progress(self._context.now - table.shown_at, LEAP_MS)) if self.spot else 0
        canvas.sprite("ui/shadow", shifted(self._at, 0, 100), 140)
        scale = self._context.stage.focus.scale("adventurer")
        canvas.sprite(f"cast/adventurer{pose}", shifted(self._at, 0, -hop), FIGURE, scale=scale)

    def draw_hands(self, canvas: Canvas) -> None:
        for reach in self._reaches:
            self._draw_hand(canvas, reach.seat, self._palm(reach), closed=False)
        for retreat in self._retreats:
            t = progress(retreat.age - HELD_MS * retreat.won, RETREAT_MS)
            palm = between(retreat.start, self._context.home(retreat.seat), ease(t))
            self._draw_hand(canvas, retreat.seat, palm, closed=retreat.won, alpha=1 - t**3)

    def rehearse(self, canvas: Canvas) -> None:
        for pose in ("leap", "caught"):
            canvas.sprite(f"cast/adventurer-{pose}", HOME, FIGURE)
        for seat in self._context.table.seats:
            for closed in (False, True):
                self._draw_hand(canvas, seat, HOME, closed)

    def _palm(self, reach: Reach) -> Point:
        t = progress(self._context.now - reach.sent_at, reach.lands_at - reach.sent_at)
        return between(self._context.home(reach.seat), self.spot or self._at, t**1.4)

    def _draw_hand(self, canvas: Canvas, seat: int, palm: Point, closed: bool, alpha: float = 1) -> None:
        home, goal = self._context.home(seat), self.spot or self._at
        angle = math.degrees(math.atan2(goal[0] - home[0], home[1] - goal[1]))
        name = f"cast/{self._context.players[seat].character}-{'fist' if closed else 'hand'}"
        canvas.sprite(
            name, towards(palm, angle, -WIDTH * PALM - 40 * closed), WIDTH, angle=angle, alpha=alpha
        )
        for vine in range(self._context.table.vines[seat]):
            canvas.sprite("table/vine", towards(palm, angle, -60 - 55 * vine), 100, angle=angle)
