"""Raft: each stroke pulls the raft to the paddler's side. The bananas are in the gaps between rocks."""

from functools import lru_cache
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item
from game.rules.team.problem import (
    Bot,
    Deed,
    Miss,
    Outcome,
    TeamEvent,
    TeamProblem,
    Terms,
    check_range,
    check_seats,
)

LEFT, RIGHT = -1, 1
BANK = 100  # places across the river run from minus this to this
GAPS = -80, 0, 80
BUNCHES = 14, 20  # at the easiest and the hardest
ALONE_BUNCHES = 13, 16
PULL = 44  # of one stroke from everybody on a side
ALONE_PULL, MONKEY_PULL = 54, 25  # a lone player has a monkey, who never stops
GUST = 6
DRIFT_MS = 500  # between the strokes of the monkey, or gusts
STROKE_MS = 400  # a stroke that comes sooner than this after the last is weaker, so mashing gains nothing
BUMP_MS = 1500
IDLE_MS = 9000  # a raft that nobody paddles picks nothing
DUCK_AFTER = 3  # bumps running. Then the next rocks are under water
READING_MS = 450  # a bot's, to see where the next gap is


class Paddled(TeamEvent, frozen=True):
    seat: int


class Steered(Deed, frozen=True):
    """Follows a stroke that took the raft nearer to the gap."""


class Drifted(TeamEvent, frozen=True):
    """The monkey or the wind moved it."""


class Picked(TeamEvent, frozen=True):
    pass


class Bumped(Miss, frozen=True):
    pass


class Raft(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="raft"):
    twists: ClassVar[tuple[str, ...]] = ("wind",)

    stroked_at: tuple[int, ...]  # by seat
    arrives: int  # at the next rocks
    place: int = 0
    passed: int = 0  # rows of rocks
    picked: int = 0
    bumps: int = 0  # running
    drifts_at: int = 2000

    @classmethod
    def start(cls, terms: Terms) -> Self:
        return cls((-IDLE_MS,) * len(terms.seats), 1500 + leg_ms(terms))

    def progress(self, terms: Terms) -> tuple[int, int]:
        bunches = ALONE_BUNCHES if len(terms.seats) == 1 else BUNCHES
        return self.picked, 3 if terms.brief else terms.scaled(*bunches)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if self.spinning(terms, now):
            return Step(self)
        pull = _pull(terms, seat) * min(now - self.stroked_at[seat], STROKE_MS) // STROKE_MS
        raft = replace(self._moved(side_of(seat) * pull), stroked_at=with_item(self.stroked_at, seat, now))
        if abs(raft.off_course(terms)) < abs(self.off_course(terms)):
            return Step(raft, [Paddled(seat), Steered(seat)])
        return Step(raft, [Paddled(seat)])

    def due(self, terms: Terms) -> int:
        return min(self.arrives, self.drifts_at) if self._drift(terms) else self.arrives

    def tick(self, terms: Terms, now: int) -> Outcome:
        if now < self.arrives:
            return Step(replace(self._moved(self._drift(terms)), drifts_at=now + DRIFT_MS), [Drifted()])
        clear = self.ducked or abs(self.off_course(terms)) <= room(terms, self.passed)
        onward = replace(self, passed=self.passed + 1, arrives=now + leg_ms(terms))
        if clear and now - max(self.stroked_at) < IDLE_MS:
            return Step(replace(onward, picked=self.picked + 1, bumps=0), [Picked()])
        if clear:
            return Step(onward)
        bounced = replace(onward, place=gap(terms, self.passed), bumps=self.bumps + 1)
        return Step(replace(bounced, arrives=onward.arrives + BUMP_MS, drifts_at=now + BUMP_MS), [Bumped()])

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        """One that mistakes the way paddles twice when it should not."""
        began = self.arrives - leg_ms(terms) + READING_MS
        at = bot.near(max(began, bot.pressed_at + STROKE_MS + 60))
        if side_of(bot.seat) * self.off_course(terms) > _pull(terms, bot.seat) / 2:
            return at
        return at if bot.errs(self.passed) and max(at, now) < began + 2 * STROKE_MS else None

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.stroked_at)
        check_range([self.place], -BANK, BANK)
        check_range([self.picked], 0, self.progress(terms)[1])
        check_range([self.passed, self.bumps, self.arrives, self.drifts_at], 0, 2**53)

    @property
    def ducked(self) -> bool:
        return self.bumps >= DUCK_AFTER

    def spinning(self, terms: Terms, now: int) -> bool:
        return self.bumps > 0 and now < self.arrives - leg_ms(terms)

    def off_course(self, terms: Terms) -> int:
        """How far to the right the gap is."""
        return gap(terms, self.passed) - self.place

    def _moved(self, by: int) -> Self:
        return replace(self, place=max(-BANK, min(BANK, self.place + by)))

    def _drift(self, terms: Terms) -> int:
        if len(terms.seats) == 1:
            return MONKEY_PULL
        return GUST if "wind" in terms.twists else 0


def side_of(seat: int) -> int:
    return RIGHT if seat % 2 else LEFT


def leg_ms(terms: Terms) -> int:
    """From one row of rocks to the next. The monkey is slow, so a lone player has longer."""
    return terms.scaled(3200, 2900) if len(terms.seats) == 1 else terms.scaled(2800, 2450)


@lru_cache(maxsize=16)  # asked many times a frame, and luck is slow to seed
def gap(terms: Terms, row: int) -> int:
    """It goes from side to side, so that both sides are busy, and now and then stops in the middle."""
    bend, place = divmod(row, 5)
    left, middle, right = GAPS
    course = [left, right, left, right]
    course.insert(3 if terms.brief else terms.luck("bend", bend).randint(1, 4), middle)
    return course[place]


@lru_cache(maxsize=16)
def room(terms: Terms, row: int) -> int:
    """How far off a gap's middle the raft may be. It follows the levels of those who must paddle there."""
    way = LEFT if gap(terms, row) < gap(terms, row - 1) else RIGHT
    crew = [seat for seat in terms.seats if side_of(seat) == way] or terms.seats
    return 22 + max(terms.window(seat) for seat in crew) // 12


def _pull(terms: Terms, seat: int) -> int:
    if len(terms.seats) == 1:
        return ALONE_PULL
    return PULL // sum(side_of(other) == side_of(seat) for other in terms.seats)
