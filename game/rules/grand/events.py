"""What happens in an ordeal, besides the problems' own events. ChallengeEnded closes it."""

from msgspec import Struct

from game.rules import lost_city
from game.rules.problems.table import Card, ProblemEvent


class OrdealSet(Struct, frozen=True):
    seat: int
    problems: int  # none, if a weapon spared the only one
    sand_ms: int
    spared: Card | None  # by the weapon just shown


class SandStarted(Struct, frozen=True):
    """With the first card, and again when sand is bought."""

    last_grain: int


class SandRanOut(Struct, frozen=True):
    pass


Event = lost_city.Event | ProblemEvent | OrdealSet | SandStarted | SandRanOut
