"""What players do about a problem."""

from msgspec import Struct

from game.rules.problems.blocks import Placed
from game.rules.problems.cards import Gem


class ProblemAction(Struct, frozen=True):
    pass


class Catch(ProblemAction, frozen=True):
    pass


class Miss(ProblemAction, frozen=True):
    pass


class PlaceBlock(ProblemAction, frozen=True):
    block: int
    at: Placed  # where it is let go


class LiftBlock(ProblemAction, frozen=True):
    block: int


class TurnTile(ProblemAction, frozen=True):
    place: int


class PlaceGem(ProblemAction, frozen=True):
    socket: int
    gem: Gem


class Snatch(ProblemAction, frozen=True):
    """A player's key."""

    seat: int


class Grab(ProblemAction, frozen=True):
    """A press on the adventurer by the player who has the pointer."""

    seat: int


class LandHand(ProblemAction, frozen=True):
    """A deadline: the first hand arrives."""
