"""Fireflies: each player's firefly goes round ten hidden tiles, in search of that player's picture."""

from functools import lru_cache
from itertools import count
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item
from game.rules.players import LevelName
from game.rules.problems.pieces import TILES, Tile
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

# A quicker firefly has more to find.
PICTURES: dict[LevelName, int] = {"cub": 5, "scout": 5, "explorer": 6, "legend": 7}
ALONE_FEWER = 1  # as nobody else is turning tiles
FIRST_HOP_MS = 1500
LOOK_MS = 1300  # a firefly stays while its tile is face up
MOTH_MS = 2300, 3300, 4300  # by the moths that it has woken since its last find, so guessing is slow
HINT_AFTER: dict[LevelName, int] = {"cub": 1, "scout": 2, "explorer": 3, "legend": 4}  # moths
HOP_MS = 240  # on top of a window each side


class Peeked(Deed, frozen=True):
    """At a tile that nobody had seen."""

    place: int


class Found(Deed, frozen=True):
    place: int
    tile: Tile


class Pointed(TeamEvent, frozen=True):
    """At a picture that somebody else is looking for."""

    place: int


class WokeMoth(Miss, frozen=True):
    place: int


class Swapped(TeamEvent, frozen=True):
    first: int
    second: int


class Firefly(Struct, frozen=True, forbid_unknown_fields=True):
    place: int  # where it last stopped
    leaves: int
    turned: bool = False  # that tile is face up until it leaves
    found: int = 0
    moths: int = 0


class Fireflies(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="fireflies"):
    twists: ClassVar[tuple[str, ...]] = ("monkey",)

    tiles: tuple[Tile, ...]  # by place, clockwise
    flies: tuple[Firefly, ...]  # by seat
    seen: tuple[Tile, ...] = ()

    @classmethod
    def start(cls, terms: Terms) -> Self:
        places = [seat * len(TILES) // len(terms.seats) for seat in terms.seats]
        return cls(_shuffled(terms, "tiles"), tuple(Firefly(place, FIRST_HOP_MS) for place in places))

    def progress(self, terms: Terms) -> tuple[int, int]:
        return sum(fly.found for fly in self.flies), sum(share(terms, seat) for seat in terms.seats)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        fly, place = self.flies[seat], self.place_of(terms, seat, now)
        if fly.turned and now < fly.leaves:
            return Step(self)
        tile, fly = self.tiles[place], replace(fly, place=place, leaves=now + LOOK_MS, turned=True)
        event: TeamEvent
        if tile == self.wanted(terms, seat):
            fly, event = replace(fly, found=fly.found + 1, moths=0), Found(seat, place, tile)
        elif tile not in self.seen:
            event = Peeked(seat, place)
        elif any(tile == self.wanted(terms, other) for other in terms.seats):
            event = Pointed(place)
        else:
            wait = MOTH_MS[min(fly.moths, len(MOTH_MS) - 1)]
            fly, event = replace(fly, leaves=now + wait, moths=fly.moths + 1), WokeMoth(place)
        seen = self.seen if tile in self.seen else (*self.seen, tile)
        after = replace(self, flies=with_item(self.flies, seat, fly), seen=seen)
        done, goal = after.progress(terms)
        if (
            isinstance(event, Found)
            and "monkey" in terms.twists
            and done < goal
            and not done % len(terms.seats)
        ):
            return after._swap(terms, now, event)
        return Step(after, [event])

    def due(self, terms: Terms) -> None:
        return None

    def tick(self, terms: Terms, now: int) -> Outcome:
        return Step(self)

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        """It waits for a picture that it has seen, and otherwise turns whatever is new."""
        fly, wanted = self.flies[bot.seat], self.wanted(terms, bot.seat)
        places = [place for place, tile in enumerate(self.tiles) if tile not in self.seen]
        if wanted in self.seen:
            slip = bot.luck("slip", fly.leaves).choice((-2, -1, 1, 2)) if bot.errs(fly.leaves) else 0
            places = [(self.tiles.index(wanted) + slip) % len(TILES)]
        if not places:
            return None
        stay = stay_ms(terms, bot.seat)
        hops = (hop for hop in count(1) if (fly.place + hop) % len(TILES) in places)
        aims = (bot.near(fly.leaves + hop * stay - stay // 2) for hop in hops)
        return next(at for at in aims if at >= max(now, fly.leaves))

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.flies)
        if sorted(self.tiles) != sorted(TILES):
            raise ValueError("the ring does not hold the ten tiles")
        for seat, fly in enumerate(self.flies):
            check_range([fly.place], 0, len(TILES) - 1)
            check_range([fly.found], 0, share(terms, seat))
            check_range([fly.leaves, fly.moths], 0, 2**53)

    def wanted(self, terms: Terms, seat: int) -> Tile | None:
        """None once the seat has all of its own, and can only show the others theirs."""
        fly = self.flies[seat]
        if fly.found >= share(terms, seat):
            return None
        if terms.brief:  # a few hops ahead
            return _shuffled(terms, "tiles")[(seat * len(TILES) // len(terms.seats) + 3) % len(TILES)]
        return _shuffled(terms, "wanted")[(3 * seat + fly.found) % len(TILES)]

    def hint(self, terms: Terms, seat: int) -> int | None:
        """The place of a picture that was seen and has plainly been forgotten."""
        tile = self.wanted(terms, seat)
        if tile in self.seen and self.flies[seat].moths >= HINT_AFTER[terms.levels[seat]]:
            return self.tiles.index(tile)
        return None

    def place_of(self, terms: Terms, seat: int, now: int) -> int:
        fly = self.flies[seat]
        hops = max(0, 1 + (now - fly.leaves) // stay_ms(terms, seat))
        return (fly.place + hops) % len(TILES)

    def face_up(self, place: int, now: int) -> bool:
        return any(fly.turned and fly.place == place and now < fly.leaves for fly in self.flies)

    def _swap(self, terms: Terms, now: int, found: Found) -> Outcome:
        hidden = [place for place in range(len(TILES)) if not self.face_up(place, now)]
        first, second = terms.luck("swap", now).sample(hidden, 2)
        tiles = with_item(with_item(self.tiles, first, self.tiles[second]), second, self.tiles[first])
        return Step(replace(self, tiles=tiles), [found, Swapped(first, second)])


def share(terms: Terms, seat: int) -> int:
    if terms.brief:
        return 1
    pictures = PICTURES[terms.levels[seat]] + terms.scaled(0, 2)
    return pictures - ALONE_FEWER if len(terms.seats) == 1 else pictures


def stay_ms(terms: Terms, seat: int) -> int:
    """On each tile."""
    return 2 * terms.window(seat) + HOP_MS


@lru_cache(maxsize=4)  # asked in every frame, and luck is slow to seed
def _shuffled(terms: Terms, purpose: str) -> tuple[Tile, ...]:
    return tuple(terms.luck(purpose).sample(TILES, len(TILES)))
