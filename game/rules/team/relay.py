"""Relay: the monkey throws gems, and they arc from paw to paw into the chest."""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item, without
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

GEMS = 23, 14, 15, 13  # by the size of the team, as a longer line takes longer
MOST_IN_THE_AIR = 2, 2, 3, 3
FIRST_THROW_MS = 1200
HOLD_MS = 180
TO_CHEST_MS = 800
APART_MS = 1300  # between two gems at one paw
FALL_MS = 900  # from a fumble until the frog spits the gem back
GUST_MS = -200, 400
SPIT_MS = 1200, 1800


class Throw(Struct, frozen=True, forbid_unknown_fields=True):
    gem: int  # counted as they are thrown
    to: int  # a seat, or one past the last for the chest
    leaves: int
    arrives: int
    by_frog: bool = False


class Served(TeamEvent, frozen=True):
    throw: Throw


class Caught(Deed, frozen=True):
    throw: Throw


class Clapped(TeamEvent, frozen=True):
    """Paws closed on nothing."""

    seat: int


class Fumbled(Miss, frozen=True):
    throw: Throw


class Banked(TeamEvent, frozen=True):
    gem: int


class Relay(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="relay"):
    twists: ClassVar[tuple[str, ...]] = "wind", "darkness"

    opens_at: tuple[int, ...]  # by seat: paws that closed on nothing stay shut a while, so mashing fails
    throws: tuple[Throw, ...] = ()
    banked: int = 0
    serve_at: int = FIRST_THROW_MS

    @classmethod
    def start(cls, terms: Terms) -> Self:
        return cls((0,) * len(terms.seats))

    def progress(self, terms: Terms) -> tuple[int, int]:
        return self.banked, 2 if terms.brief else GEMS[len(terms.seats) - 1] + terms.scaled(0, 3)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if now < self.opens_at[seat]:
            return Step(self)
        throw, window = self.coming_to(seat), terms.window(seat)
        if not throw or abs(now - throw.arrives) > window:
            opens_at = with_item(self.opens_at, seat, now + 3 * window + 300)
            return Step(replace(self, opens_at=opens_at), [Clapped(seat)])
        onward = self._throw(terms, throw.gem, seat + 1, max(now, throw.arrives) + HOLD_MS)
        return Step(replace(self, throws=(*without(self.throws, throw), onward)), [Caught(seat, throw)])

    def due(self, terms: Terms) -> int:
        ends = [_end(terms, throw) for throw in self.throws]
        return min([*ends, self.serve_at] if self._may_serve(terms) else ends)

    def tick(self, terms: Terms, now: int) -> Outcome:
        throw = next((each for each in self.throws if _end(terms, each) <= now), None)
        if not throw:
            throw = self._throw(terms, self.banked + len(self.throws), 0, now + 2 * HOLD_MS)
            return Step(replace(self, throws=(*self.throws, throw), serve_at=now + APART_MS), [Served(throw)])
        rest = replace(self, throws=without(self.throws, throw))
        if throw.to not in terms.seats:
            return Step(replace(rest, banked=self.banked + 1), [Banked(throw.gem)])
        arrives = rest._free(throw.to, now + FALL_MS + terms.luck("spit", now).randint(*SPIT_MS))
        again = Throw(throw.gem, throw.to, now + FALL_MS, arrives, by_frog=True)
        return Step(replace(rest, throws=(*rest.throws, again)), [Fumbled(throw)])

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        throw = self.coming_to(bot.seat)
        if not throw:
            return None
        at = bot.near(throw.arrives, throw.gem)
        return at if at > bot.pressed_at else None

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.opens_at)
        check_range([self.banked], 0, self.progress(terms)[1] - len(self.throws))
        check_range((throw.to for throw in self.throws), 0, len(terms.seats))
        check_range((throw.arrives - throw.leaves for throw in self.throws), 1, 60_000)

    def coming_to(self, seat: int) -> Throw | None:
        coming = (throw for throw in self.throws if throw.to == seat)
        return min(coming, key=lambda throw: throw.arrives, default=None)

    def _may_serve(self, terms: Terms) -> bool:
        """The first gem goes alone, and the air fills as the chest does."""
        room = min(MOST_IN_THE_AIR[len(terms.seats) - 1], 1 + 2 * self.banked)
        left = self.progress(terms)[1] - self.banked
        return len(self.throws) < (left if terms.brief else min(room, left))

    def _throw(self, terms: Terms, gem: int, to: int, leaves: int) -> Throw:
        if to not in terms.seats:
            return Throw(gem, to, leaves, leaves + TO_CHEST_MS)
        usual = terms.scaled(1200, 1000)
        luck = terms.luck("throw", gem, to)
        flight = luck.choice((usual, usual, usual - 250, usual + 650))
        if "wind" in terms.twists:
            flight += luck.randint(*GUST_MS)
        return Throw(gem, to, leaves, self._free(to, leaves + flight))

    def _free(self, seat: int, arrives: int) -> int:
        """A gem goes higher, if it would come down too close to another."""
        for other in sorted(throw.arrives for throw in self.throws if throw.to == seat):
            if abs(arrives - other) < APART_MS:
                arrives = other + APART_MS
        return arrives


def _end(terms: Terms, throw: Throw) -> int:
    return throw.arrives + terms.window(throw.to) + 1 if throw.to in terms.seats else throw.arrives
