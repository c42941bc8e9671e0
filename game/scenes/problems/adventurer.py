"""The adventurer's leap, and the hands that race for him."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, around, shifted, towards
from game.rules.problems.adventurer import Adventurer, Grab, HandSent, Reach, Snatching
from game.rules.problems.table import FLIP_MS, PressKey, ProblemAction, ProblemEvent, Solved
from game.scenes.guide import Prompt
from game.scenes.problems.bot_hand import PALM, WIDTH
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import ADVENTURER, ADVENTURER_WIDTH, CIRCLE, PANEL
from game.scenes.problems.view import WINDOW, Gesture, Print, ProblemView
from game.scenes.seats import people
from game.ui.motion import between, bump, chase_point, ease, progress
from game.ui.targets import Target

HALO, GRIP = 380, (190, 240)
LEAP, LEAP_MS = 400, 140  # always this far from the pointer, so that lying in wait gains nothing
FIELD = PANEL.inset(110, 130)
HELD_MS, RETREAT_MS = 650, 300
SHADOW = 140
ADVENTURER_PICTURES = Sprite("cast/adventurer", ADVENTURER_WIDTH), Sprite("ui/shadow", SHADOW)


@dataclass
class Retreat:
    seat: int
    start: Point
    won: bool
    age: float = 0

    @property
    def way(self) -> float:
        """How far back it has gone. The winner holds him for a moment first."""
        return progress(self.age - HELD_MS if self.won else self.age, RETREAT_MS)


def leap_from(pointer: Point, distance: float = LEAP) -> Point:
    spots = [towards(pointer, degrees + random.uniform(0, 5), distance) for degrees in range(0, 360, 5)]
    inside = [spot for spot in spots if FIELD.holds(spot)]
    return random.choice(inside) if inside else min(spots, key=lambda spot: math.dist(spot, CIRCLE))


def draw_adventurer(canvas: Canvas, at: Point, pose: str = "", hop: float = 0, scale: float = 1) -> None:
    canvas.sprite("ui/shadow", shifted(at, 0, 100), SHADOW)
    canvas.sprite(f"cast/adventurer{pose}", shifted(at, 0, -hop), ADVENTURER_WIDTH, scale=scale)


class SnatchView(ProblemView[Adventurer, Snatching]):
    on_panel = False
    has_adventurer = True

    def __init__(self, context: TableContext, problem: Snatching) -> None:
        super().__init__(context, problem)
        self.spot: Point | None = None  # where he has leapt to
        self.decoy: Point | None = None  # where his decoy has sprung up, until he leaps himself
        self._at = ADVENTURER
        self._retreats: list[Retreat] = []
        self._won = False
        self._leap: float = LEAP
        self._last_pointer = ADVENTURER  # in the last frame that was played

    @staticmethod
    def face(card: Adventurer) -> list[Print]:
        return [Print("cast/adventurer-leap", WINDOW, 210)]

    @staticmethod
    def pictures(card: Adventurer, context: TableContext) -> Iterable[Picture]:
        yield from (Sprite("ui/halo", HALO), Sprite("twists/decoy", ADVENTURER_WIDTH))
        yield from (Sprite(f"cast/adventurer-{pose}", ADVENTURER_WIDTH) for pose in ("leap", "caught"))
        for player in context.players:
            yield from (Sprite(f"cast/{player.character}-{pose}", WIDTH) for pose in ("hand", "fist"))

    @property
    def _reaches(self) -> tuple[Reach, ...]:
        return () if self._won else self.problem.reaches

    @property
    def _caught(self) -> bool:
        return any(retreat.won and retreat.age < HELD_MS for retreat in self._retreats)

    @property
    def _pointer(self) -> Point:
        return self.context.bot_hand.at if self._grabber is None else self.stage.pointer

    @property
    def busy(self) -> bool:
        return bool(self._retreats or self._reaches or self.decoy) or self._at != (self.spot or ADVENTURER)

    @property
    def _grabber(self) -> int | None:
        """The hunter has the pointer. On a bot's expedition, a lone person does."""
        hunter, seats = self.context.table.hunter, people(self.context.players)
        return hunter if hunter in seats else seats[0] if len(seats) == 1 else None

    def targets(self) -> list[Target]:
        seat = self._grabber
        if self.decoy and seat is not None:
            fooled = partial(self.context.act, PressKey(seat))
            return [Target("decoy", around(self.decoy, *GRIP), fooled, default=True, rapid=True, sound=None)]
        if not self.spot or seat is None:
            return []
        # Enter has no journey to make, so it sends the hand as any other key does.
        action = PressKey(seat) if self.context.stage.focus.by_keys else Grab(seat)
        return [
            Target(
                "adventurer",
                around(self.spot, *GRIP),
                partial(self.context.act, action),
                default=True,
                rapid=True,
                sound=None,
            )
        ]

    def prompt(self) -> Prompt:
        return Prompt(
            "snatch",
            self.context.table.cards_posed,
            self.spot,
            lesson="lesson-snatch",
            urgent=True,
            for_everyone=True,
        )

    def gesture(self, action: ProblemAction) -> Gesture | None:
        return (self.spot, None) if self.spot and isinstance(action, Grab) else None

    def pause(self) -> None:
        """He leaps again afterwards, as far from the pointer as he was, so that pausing is no help."""
        if self.spot:
            self._leap, self.spot = min(LEAP, math.dist(self.spot, self._last_pointer)), None

    def show(self, event: ProblemEvent) -> None:
        audio = self.audio
        match event:
            case HandSent():
                audio.effect("reach")
            case Solved(Adventurer(), seat):
                spot = self.spot or self._at
                losers = [Retreat(r.seat, self._palm(r), won=False) for r in self._reaches if r.seat != seat]
                self._retreats = [*losers, Retreat(seat, spot, won=True)]
                self.spot, self._won = None, True
                self.context.effects.sparkle(spot, 170, 12)
                audio.effect("snatch")
                audio.say(f"snatched.{self.context.players[seat].character}", at_once=True)

    def update(self, ms: float) -> None:
        self._last_pointer = self._pointer
        table = self.context.table
        if self._won or not table.moved_at + FLIP_MS <= self.context.now < table.shown_at:
            self.decoy = None
        elif not self.decoy:
            self.decoy = leap_from(self._pointer)
            self.audio.effect("boing")
        if not self.spot and not self._won and self.context.now >= self.context.table.shown_at:
            self.spot = leap_from(self._pointer, self._leap)
            self.audio.effect("leap")
        for retreat in self._retreats:
            retreat.age += ms
        self._retreats = [retreat for retreat in self._retreats if retreat.way < 1]
        if not self._caught:
            self._at = chase_point(self._at, self.spot or ADVENTURER, ms, LEAP_MS / 4 if self.spot else 90)

    def draw(self, canvas: Canvas, drop: float) -> None:
        if self.decoy:
            self._draw_decoy(canvas, self.decoy)
        if not self.spot:
            draw_adventurer(canvas, self._at, "-caught" if self._caught else "")
            return
        canvas.sprite("ui/halo", self._at, HALO)
        hop = 90 * bump(progress(self.context.now - self.context.table.shown_at, LEAP_MS))
        draw_adventurer(canvas, self._at, "-leap", hop, self.stage.focus.scale("adventurer"))

    def draw_carried(self, canvas: Canvas) -> None:
        for reach in self._reaches:
            self._draw_hand(canvas, reach.seat, self._palm(reach), closed=False)
        for retreat in self._retreats:
            t = retreat.way
            palm = between(retreat.start, self.context.home(retreat.seat), ease(t))
            self._draw_hand(canvas, retreat.seat, palm, closed=retreat.won, alpha=1 - t**3)

    def _draw_decoy(self, canvas: Canvas, at: Point) -> None:
        age = self.context.now - self.context.table.moved_at - FLIP_MS
        lean = 0 if self.stage.settings.calm else 12 * math.sin(age / 70)
        canvas.sprite("ui/halo", at, HALO)
        canvas.sprite("twists/decoy", at, ADVENTURER_WIDTH, scale=progress(age, LEAP_MS), angle=lean)

    def _palm(self, reach: Reach) -> Point:
        t = progress(self.context.now - reach.sent_at, reach.lands_at - reach.sent_at)
        return between(self.context.home(reach.seat), self.spot or self._at, t**1.4)

    def _draw_hand(self, canvas: Canvas, seat: int, palm: Point, closed: bool, alpha: float = 1) -> None:
        home, goal = self.context.home(seat), self.spot or self._at
        angle = math.degrees(math.atan2(goal[0] - home[0], home[1] - goal[1]))
        name = f"cast/{self.context.players[seat].character}-{'fist' if closed else 'hand'}"
        wrist = WIDTH * PALM + (40 if closed else 0)
        canvas.sprite(name, towards(palm, angle, -wrist), WIDTH, angle=angle, alpha=alpha)
        for vine in range(self.context.table.vines[seat]):
            canvas.sprite("table/vine", towards(palm, angle, -60 - 55 * vine), 100, angle=angle)
