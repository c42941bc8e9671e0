"""What players do in Jungle Treasure, besides solving problems."""

from msgspec import Struct

from game.rules.problems.actions import ProblemAction


class TreasureAction(Struct, frozen=True):
    pass


class SetOut(TreasureAction, frozen=True):
    """The hunter has taken over the pointer."""


class DrawGem(TreasureAction, frozen=True):
    pass


class TurnCard(TreasureAction, frozen=True):
    pass


class Stop(TreasureAction, frozen=True):
    pass


class LastGrain(TreasureAction, frozen=True):
    """A deadline: the guardian shouts."""


class PassOn(TreasureAction, frozen=True):
    pass


class TakeMoreSand(TreasureAction, frozen=True):
    """Offered after two failed expeditions running."""


class FinishRound(TreasureAction, frozen=True):
    """Bedtime: this round is the last."""


Action = TreasureAction | ProblemAction
