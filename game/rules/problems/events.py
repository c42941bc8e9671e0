"""What happens during a problem."""

from msgspec import Struct

from game.rules.problems.blocks import Placed
from game.rules.problems.cards import Card, Gem


class ProblemEvent(Struct, frozen=True):
    pass


class Posed(ProblemEvent, frozen=True):
    card: Card


class Solved(ProblemEvent, frozen=True):
    card: Card
    seat: int  # the hunter, or whoever snatched the adventurer


class GemMissing(ProblemEvent, frozen=True):
    """The bag cannot complete this mask."""

    gem: Gem


class Missed(ProblemEvent, frozen=True):
    pass


class BlockPlaced(ProblemEvent, frozen=True):
    block: int
    at: Placed


class BlockTumbled(ProblemEvent, frozen=True):
    block: int
    at: Placed


class BlockLifted(ProblemEvent, frozen=True):
    block: int


class TileTurned(ProblemEvent, frozen=True):
    place: int
    right: bool


class GemSet(ProblemEvent, frozen=True):
    socket: int
    gem: Gem


class GemBounced(ProblemEvent, frozen=True):
    socket: int
    gem: Gem


class HandSent(ProblemEvent, frozen=True):
    seat: int
    lands_at: int


class FalseStart(ProblemEvent, frozen=True):
    seat: int
