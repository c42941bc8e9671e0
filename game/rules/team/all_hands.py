"""All hands: the adventurer swings past on a trapeze, and only the whole team's weight shakes it."""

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

THINGS = 10, 12  # at the easiest and the hardest
COUNT = 3  # beats before the one to jump on
BEATS_MS = 700, 700, 520, 900, 600, 440, 1000, 480  # by the things won back: she changes her pace
FIRST_COUNT_MS = 1500
REST_MS = 1700  # from one crossing to the next count
CUSTARD_MS = 2500  # the same, after a miss
COMMITS_MS = 900  # a jump this near to the crossing is the only one of that swing
LEEWAY_MS = 90  # a team that is together may all be this much early or late
TIRES_AFTER = 3  # misses running. Then she swings so low that any jump will do
DECOY_EVERY = 4  # swings
NOT_YET = -1


class Counted(TeamEvent, frozen=True):
    number: int


class Hopped(TeamEvent, frozen=True):
    """A jump that reached nothing."""

    seat: int


class Gripped(TeamEvent, frozen=True):
    seat: int


class Heaved(Deed, frozen=True):
    """One for everybody, before `Shaken`."""


class Shaken(TeamEvent, frozen=True):
    thing: int


class Unfooled(TeamEvent, frozen=True):
    """Nobody jumped for the decoy."""


class Slipped(Miss, frozen=True):
    pass


class AllHands(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="all-hands"):
    twists: ClassVar[tuple[str, ...]] = ("decoy",)

    jumped_at: tuple[int, ...]  # by seat, in this swing
    crosses: int  # when the trapeze is over the team
    counted: int = 0
    swings: int = 0
    won: int = 0
    slips: int = 0  # running

    @classmethod
    def start(cls, terms: Terms) -> Self:
        wait = 2 * FIRST_COUNT_MS if terms.brief else FIRST_COUNT_MS
        return cls((NOT_YET,) * len(terms.seats), wait + COUNT * _beat(terms, 0))

    def progress(self, terms: Terms) -> tuple[int, int]:
        return self.won, 2 if terms.brief else terms.scaled(*THINGS)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if self.jumped_at[seat] != NOT_YET:
            return Step(self)
        if now < self.crosses - COMMITS_MS:
            return Step(self, [Hopped(seat)])
        swing = replace(self, jumped_at=with_item(self.jumped_at, seat, now))
        if not swing.grips(terms, seat):
            return Step(swing, [Hopped(seat)])
        if self.decoy(terms) or not swing._together(terms):
            return Step(swing, [Gripped(seat)])
        events = [Gripped(seat), *map(Heaved, terms.seats), Shaken(self.won)]
        return Step(self._next(terms, self.won + 1, 0, REST_MS), events)

    def due(self, terms: Terms) -> int:
        if self.counted < COUNT:
            return self.crosses - (COUNT - self.counted) * self.beat(terms)
        return self.crosses + max(self._reach(terms, seat) for seat in terms.seats) + LEEWAY_MS + 1

    def tick(self, terms: Terms, now: int) -> Outcome:
        if self.counted < COUNT:
            return Step(replace(self, counted=self.counted + 1), [Counted(self.counted + 1)])
        if not self.decoy(terms):
            return Step(self._next(terms, self.won, self.slips + 1, CUSTARD_MS), [Slipped()])
        if any(at != NOT_YET for at in self.jumped_at):
            return Step(self._next(terms, self.won, self.slips, CUSTARD_MS), [Slipped()])
        return Step(self._next(terms, self.won, self.slips, REST_MS), [Unfooled()])

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        if self.decoy(terms) and not bot.errs(self.swings):
            return None
        return bot.near(self.crosses) if self.jumped_at[bot.seat] == NOT_YET else None

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.jumped_at)
        check_range([self.won], 0, self.progress(terms)[1])
        check_range([self.counted], 0, COUNT)
        check_range([self.crosses, self.swings, self.slips], 0, 2**53)

    @property
    def tired(self) -> bool:
        return self.slips >= TIRES_AFTER

    def decoy(self, terms: Terms) -> bool:
        """A scarecrow has taken her place for this swing, and nobody should jump."""
        group, swing = divmod(self.swings, DECOY_EVERY)
        return "decoy" in terms.twists and swing == terms.luck("decoy", group).randrange(1, DECOY_EVERY)

    def beat(self, terms: Terms) -> int:
        return _beat(terms, self.won)

    def grips(self, terms: Terms, seat: int) -> bool:
        at = self.jumped_at[seat]
        return at != NOT_YET and abs(at - self.crosses) <= self._reach(terms, seat) + LEEWAY_MS

    def _reach(self, terms: Terms, seat: int) -> int:
        return COMMITS_MS if self.tired else terms.window(seat)

    def _together(self, terms: Terms) -> bool:
        """There is one moment, near the crossing, that is within everybody's window."""
        if NOT_YET in self.jumped_at:
            return False
        paws = [(at, self._reach(terms, seat)) for seat, at in enumerate(self.jumped_at)]
        spans = [*paws, (self.crosses, LEEWAY_MS)]
        return max(at - reach for at, reach in spans) <= min(at + reach for at, reach in spans)

    def _next(self, terms: Terms, won: int, slips: int, rest: int) -> "AllHands":
        crosses = self.crosses + rest + COUNT * _beat(terms, won)
        return AllHands((NOT_YET,) * len(terms.seats), crosses, 0, self.swings + 1, won, slips)


def _beat(terms: Terms, won: int) -> int:
    return BEATS_MS[won % len(BEATS_MS)]
