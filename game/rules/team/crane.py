"""Crane: everybody swings on a vine, and drops their own blocks on to a temple's pillars."""

import math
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

COURSES = 3  # blocks in a pillar
PILLARS, TEMPLES = (4, 4, 3, 4), (1, 2, 3, 3)  # by the size of the team
MOST_TEMPLES = 1, 2, 4, 4
SWING_MS = 2900, 3300, 2700, 3100  # there and back, by seat, so that no two keep in step
FALL_MS = 380
RELOAD_MS, RELOAD_AFTER_MISS_MS = 900, 1700  # at least: a block comes at the end of a swing
ROOF_MS, ROLL_MS = 1900, 1000  # a whole temple is roofed, and then rolls away
MISSES_ALLOWED = 2  # running, after which the mole heads the block into place
# Distances are in swings: 1 is from the middle of a swing to its end.
WIND_DRIFT = 0.35
WOBBLE, WOBBLE_MS = 0.28, 4700
SCAN_MS = 20


class Vine(Struct, frozen=True, forbid_unknown_fields=True):
    loaded_at: int
    misses: int = 0


class Drop(Struct, frozen=True):
    seat: int
    pillar: int
    course: int
    off: float  # from the pillar, where it comes down


class Placed(Deed, frozen=True):
    drop: Drop


class Bounced(Miss, frozen=True):
    drop: Drop
    into_place: bool


class Finished(TeamEvent, frozen=True):
    """The last block of a temple has been dropped."""


class Crane(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="crane"):
    twists: ClassVar[tuple[str, ...]] = "wind", "wobble", "darkness"

    vines: tuple[Vine, ...]  # by seat
    heights: tuple[int, ...]  # by pillar
    built: int = 0
    site_at: int = 0  # when this temple's plinth came
    finished_at: int | None = None

    @classmethod
    def start(cls, terms: Terms) -> Self:
        vines = tuple(Vine(_end_of_swing(seat, 600)) for seat in terms.seats)
        height = COURSES - 1 if terms.brief else 0
        return cls(vines, (height,) * PILLARS[len(vines) - 1], site_at=-ROLL_MS)

    def progress(self, terms: Terms) -> tuple[int, int]:
        pieces = COURSES * len(self.heights) + 1
        goal = pieces * _temples(terms)
        return min(goal, self.built * pieces + sum(self.heights)), goal

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        vine, pillar = self.vines[seat], self.pillar_of(seat)
        if pillar is None or now < vine.loaded_at:
            return Step(self)
        drop = Drop(seat, pillar, self.heights[pillar], self.off(terms, seat, now))
        events: list[TeamEvent]
        if self.is_over_pillar(terms, seat, now):
            vine, events = Vine(_end_of_swing(seat, now + RELOAD_MS)), [Placed(seat, drop)]
        else:
            misses = (vine.misses + 1) % (MISSES_ALLOWED + 1)
            vine, events = Vine(_end_of_swing(seat, now + RELOAD_AFTER_MISS_MS), misses), []
            events.append(Bounced(drop, into_place=not misses))
        heights = self.heights if vine.misses else with_item(self.heights, pillar, drop.course + 1)
        after = replace(self, vines=with_item(self.vines, seat, vine), heights=heights)
        if min(heights) == COURSES:
            return Step(replace(after, finished_at=now), [*events, Finished()])
        return Step(after, events)

    def due(self, terms: Terms) -> int | None:
        if self.finished_at is None:
            return None
        return self.finished_at + ROOF_MS + (0 if self.is_last(terms) else ROLL_MS)

    def tick(self, terms: Terms, now: int) -> Outcome:
        if self.is_last(terms):
            return Step(replace(self, built=self.built + 1))
        vines = tuple(Vine(_end_of_swing(seat, now + ROLL_MS // 2)) for seat in terms.seats)
        return Step(Crane(vines, (0,) * len(self.heights), self.built + 1, now))

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        if self.pillar_of(bot.seat) is None:
            return None
        at = self._crossing(terms, bot.seat, max(self.vines[bot.seat].loaded_at, bot.pressed_at))
        if bot.errs("wait", at):  # it loses its nerve, and waits for the swing back
            at = self._crossing(terms, bot.seat, at + SCAN_MS)
        return bot.near(at)

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.vines)
        check_range([len(self.heights)], PILLARS[len(self.vines) - 1], PILLARS[len(self.vines) - 1])
        check_range(self.heights, 0, COURSES)
        check_range([self.built], 0, _temples(terms))
        check_range((vine.misses for vine in self.vines), 0, MISSES_ALLOWED)
        if (min(self.heights) == COURSES) != (self.finished_at is not None):
            raise ValueError("the temple does not match its blocks")

    def is_last(self, terms: Terms) -> bool:
        return self.built + 1 >= _temples(terms)

    def pillar_of(self, seat: int) -> int | None:
        """The lowest of the seat's own pillars, until they are all whole."""
        count, seats = len(self.heights), len(self.vines)
        own = [n for n in range(count) if n * seats // count == seat and self.heights[n] < COURSES]
        return min(own, key=lambda n: self.heights[n], default=None)

    def hung_at(self, terms: Terms, seat: int) -> float:
        """The vine hangs a little to one side of the pillar, so that counting time is not enough."""
        luck = terms.luck("vine", seat, self.vines[seat].loaded_at)
        return luck.uniform(-1, 1) * (0.2 + 0.15 * terms.difficulty) - self.drift(terms) / 2

    def drift(self, terms: Terms) -> float:
        """How far the wind carries a falling block."""
        return WIND_DRIFT if "wind" in terms.twists else 0

    def off(self, terms: Terms, seat: int, now: int) -> float:
        """How far from its pillar a block that was dropped now would land."""
        return self.hung_at(terms, seat) + self._moving(terms, seat, now)

    def is_over_pillar(self, terms: Terms, seat: int, now: int) -> bool:
        window = terms.window(seat)
        offs = [self.off(terms, seat, at) for at in (now - window, now, now + window)]
        return min(offs) <= 0 <= max(offs)

    def _moving(self, terms: Terms, seat: int, now: int) -> float:
        return swing(seat, now) + self.drift(terms) - wobble(terms, now)

    def _crossing(self, terms: Terms, seat: int, after: int) -> int:
        hung = self.hung_at(terms, seat)
        side = hung + self._moving(terms, seat, after)
        times = range(after, after + 2 * SWING_MS[seat], SCAN_MS)
        return next((at for at in times if side * (hung + self._moving(terms, seat, at)) <= 0), after)


def swing(seat: int, now: int) -> float:
    return math.cos(math.tau * now / SWING_MS[seat])


def wobble(terms: Terms, now: int) -> float:
    return WOBBLE * math.sin(math.tau * now / WOBBLE_MS) if "wobble" in terms.twists else 0


def _end_of_swing(seat: int, after: int) -> int:
    half = SWING_MS[seat] // 2
    return half * math.ceil(after / half)


def _temples(terms: Terms) -> int:
    count = len(terms.seats) - 1
    return 1 if terms.brief else terms.scaled(TEMPLES[count], MOST_TEMPLES[count])
