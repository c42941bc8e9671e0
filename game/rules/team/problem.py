"""What a team problem is. Its times are milliseconds from its own start."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

from game.rules.core import MAX_PLAYERS, Step, chance
from game.rules.players import LevelName

# How early or late a press may be. Each is about twice the stray of the bot that stands for that level.
WINDOW_MS: dict[LevelName, int] = {"cub": 320, "scout": 230, "explorer": 155, "legend": 100}
HARDEST_WINDOW = 0.75  # of those, at difficulty 1
REACTION_MS = 300  # a bot's, to what it could not foresee


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """All that is settled before a problem starts."""

    levels: Annotated[tuple[LevelName, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]  # by seat
    seed: int
    difficulty: Annotated[float, Meta(ge=0, le=1)] = 0.0
    twists: tuple[str, ...] = ()  # a problem ignores those that do not suit it
    brief: bool = False  # a demonstration, which takes about ten seconds

    @property
    def seats(self) -> range:
        return range(len(self.levels))

    def window(self, seat: int) -> int:
        return self.scaled(WINDOW_MS[self.levels[seat]], HARDEST_WINDOW * WINDOW_MS[self.levels[seat]])

    def scaled(self, easiest: float, hardest: float) -> int:
        return round(easiest + (hardest - easiest) * self.difficulty)

    def luck(self, *purpose: str | int) -> Random:
        return chance(self.seed, *purpose)


class TeamEvent(Struct, frozen=True):
    pass


class Deed(TeamEvent, frozen=True):
    """A press that helped. A problem subclasses it to tell its view more."""

    seat: int


class Miss(TeamEvent, frozen=True):
    """A setback, which is the whole team's. A problem subclasses it too."""


@dataclass(frozen=True)
class Bot:
    """It plans afresh after every action, so its luck is drawn for a `purpose` that names one press."""

    seat: int
    stray_ms: int  # one standard deviation
    errors: float  # the chance that it misremembers or mistakes
    seed: int
    pressed_at: int  # its last press, or -1

    def luck(self, *purpose: str | int) -> Random:
        return chance(self.seed, self.seat, *purpose)

    def near(self, ideal: int, *purpose: str | int) -> int:
        return ideal + round(self.luck("stray", ideal, *purpose).gauss(0, self.stray_ms))

    def errs(self, *purpose: str | int) -> bool:
        return self.luck("errs", *purpose).random() < self.errors


class TeamProblem:
    """How far a problem has got. Each kind is a frozen Struct, whose `tag` is its name."""

    __slots__ = ()
    twists: ClassVar[tuple[str, ...]] = ()  # those that change it

    @classmethod
    @abstractmethod
    def start(cls, terms: Terms) -> Self: ...

    @abstractmethod
    def progress(self, terms: Terms) -> tuple[int, int]:
        """How much is done, of how much. It is solved when they are equal."""

    @abstractmethod
    def press(self, terms: Terms, seat: int, now: int) -> "Outcome": ...

    @abstractmethod
    def due(self, terms: Terms) -> int | None:
        """When `tick` is next wanted. It is never in the past."""

    @abstractmethod
    def tick(self, terms: Terms, now: int) -> "Outcome":
        """What happens by itself. It must deal with whatever made it due."""

    @abstractmethod
    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        """When a bot presses next, if nothing else happens. A time in the past means at once."""

    @abstractmethod
    def check(self, terms: Terms) -> None:
        """Raises ValueError if play could not go on from here."""


Outcome = Step[TeamProblem, TeamEvent]


def check_seats(terms: Terms, *by_seat: tuple[object, ...]) -> None:
    if any(len(each) != len(terms.levels) for each in by_seat):
        raise ValueError("the problem does not match the seats")


def check_range(numbers: Iterable[int], low: int, high: int) -> None:
    if not all(low <= number <= high for number in numbers):
        raise ValueError("a number in the problem is out of range")
