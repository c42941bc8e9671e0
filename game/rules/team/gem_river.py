"""River of gems: gems float past the team's nets, and each scoops only the one that their socket shows."""

from functools import lru_cache
from itertools import count
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item
from game.rules.players import LevelName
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

BOLD = "heart", "star", "square", "moon"  # each has a colour of its own
BLUE = "drop", "diamond", "triangle"
CARGO = *BOLD, *BLUE, "duck"  # every eight pads carry one of each
LIKELIEST: dict[LevelName, tuple[str, ...]] = {"cub": BOLD, "scout": BOLD, "explorer": BLUE, "legend": BLUE}
NOTICE: dict[LevelName, int] = {"cub": 3, "scout": 3, "explorer": 2, "legend": 2}  # in pads
SOCKETS = 3  # in a mask
FACES = 12
MASKS = 3, 6, 8, 9  # by the size of the team
PADS_AHEAD = 9  # the river is already this full at the start
NETS_APART = 1.75  # in pads
GRACE_MS = 90  # on top of the window, as this is about looking more than timing
WET_MS = 450
FISH_MS = 1900


class Scooped(Deed, frozen=True):
    gem: str


class MaskFilled(TeamEvent, frozen=True):
    face: int


class Dipped(TeamEvent, frozen=True):
    """A net came up with only water."""

    seat: int


class Fished(Miss, frozen=True):
    """Under every wrong pad there is a fish."""

    seat: int


class GemRiver(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="gem-river"):
    wanted: tuple[str, ...]  # by seat, or "" once it has done its share
    ready_at: tuple[int, ...]  # by seat
    scooped: tuple[int, ...]  # by seat
    taken: tuple[int, ...] = ()  # pads, in the order that their gems went into the masks

    @classmethod
    def start(cls, terms: Terms) -> Self:
        seats = len(terms.seats)
        river = cls(("",) * seats, (0,) * seats, (0,) * seats)
        for seat in terms.seats:
            river = river._with_next_socket(terms, seat, 0)
        return river

    def progress(self, terms: Terms) -> tuple[int, int]:
        masks = MASKS[len(terms.seats) - 1]
        return len(self.taken), SOCKETS * (1 if terms.brief else terms.scaled(masks, 1.35 * masks))

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if now < self.ready_at[seat] or not self.wanted[seat]:
            return Step(self)
        pad = round(pad_under(terms, seat, now))
        if pad in self.taken or abs(now - passes(terms, pad, seat)) > _reach(terms, seat):
            return Step(self._resting(seat, now + WET_MS), [Dipped(seat)])
        if cargo(terms, pad) != self.wanted[seat]:
            return Step(self._resting(seat, now + FISH_MS), [Fished(seat)])
        scooped = with_item(self.scooped, seat, self.scooped[seat] + 1)
        river = replace(self._resting(seat, now + 2 * WET_MS), scooped=scooped, taken=(*self.taken, pad))
        events: list[TeamEvent] = [Scooped(seat, self.wanted[seat])]
        if not len(river.taken) % SOCKETS:
            events.append(MaskFilled(face_of(terms, len(self.taken) // SOCKETS)))
        return Step(river._with_next_socket(terms, seat, now), events)

    def due(self, terms: Terms) -> None:
        return None

    def tick(self, terms: Terms, now: int) -> Outcome:
        return Step(self)

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        if not self.wanted[bot.seat]:
            return None
        earliest = max(now, self.ready_at[bot.seat], bot.pressed_at + 1)
        pads = count(int(pad_under(terms, bot.seat, now)) - 1)
        mine = (pad for pad in pads if pad not in self.taken and cargo(terms, pad) == self.wanted[bot.seat])
        aims = (bot.near(passes(terms, pad - 1 if bot.errs(pad) else pad, bot.seat)) for pad in mine)
        return next(at for at in aims if at >= earliest)

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.wanted, self.ready_at, self.scooped)
        check_range(self.scooped, 0, self._share(terms))
        if sum(self.scooped) != len(self.taken):
            raise ValueError("the masks do not hold what was scooped")
        for gem, scooped in zip(self.wanted, self.scooped, strict=True):
            if gem not in (*BOLD, *BLUE) and (gem or scooped < self._share(terms)):
                raise ValueError("no gem fits a socket")

    def _share(self, terms: Terms) -> int:
        """The most that one player may scoop, which leaves plenty for the slowest."""
        return self.progress(terms)[1] // len(terms.seats) + 1

    def _resting(self, seat: int, until: int) -> Self:
        return replace(self, ready_at=with_item(self.ready_at, seat, until))

    def _with_next_socket(self, terms: Terms, seat: int, now: int) -> Self:
        """It is for a gem that is on its way, and that nobody else is waiting for."""
        if self.scooped[seat] >= self._share(terms):
            return replace(self, wanted=with_item(self.wanted, seat, ""))
        level, nearest = terms.levels[seat], round(pad_under(terms, seat, now))
        pads = range(nearest + NOTICE[level], nearest + 3 * len(CARGO))
        coming = [cargo(terms, pad) for pad in pads if pad not in self.taken]
        free = [gem for gem in (*coming, *BOLD, *BLUE) if gem not in ("duck", *self.wanted)]
        gem = next((gem for gem in free[:2] if gem in LIKELIEST[level]), free[0])
        return replace(self, wanted=with_item(self.wanted, seat, gem))


@lru_cache(maxsize=64)  # asked for every pad in every frame, and luck is slow to seed
def cargo(terms: Terms, pad: int) -> str:
    batch, place = divmod(pad, len(CARGO))
    return terms.luck("cargo", batch).sample(CARGO, len(CARGO))[place]


@lru_cache(maxsize=16)
def face_of(terms: Terms, mask: int) -> int:
    return (terms.luck("masks").randrange(FACES) + mask) % FACES + 1


def pad_under(terms: Terms, seat: int, now: int) -> float:
    """Pads are numbered as they come, and this is between two of them for most of the time."""
    return now / _beat(terms) + PADS_AHEAD - seat * NETS_APART


def passes(terms: Terms, pad: int, seat: int) -> int:
    return round((pad - PADS_AHEAD + seat * NETS_APART) * _beat(terms))


def _beat(terms: Terms) -> int:
    return terms.scaled(900, 760)


def _reach(terms: Terms, seat: int) -> int:
    return terms.window(seat) + GRACE_MS
