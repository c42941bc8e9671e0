"""What players do in Jungle Treasure, besides solving problems."""

from msgspec import Struct

from game.rules.problems.hourglass import LastGrain
from game.rules.problems.play import TurnCard
from game.rules.problems.table import ProblemAction


class TreasureAction(Struct, frozen=True):
    pass


class SetOut(TreasureAction, frozen=True):
    """The hunter has taken over the pointer."""


class DrawGem(TreasureAction, frozen=True):
    pass


class Stop(TreasureAction, frozen=True):
    pass


class PassOn(TreasureAction, frozen=True):
    pass


class TakeMoreSand(TreasureAction, frozen=True):
    """Offered after two failed expeditions running."""


class ChooseGlass(TreasureAction, frozen=True):
    """A sly guardian's hidden press. It has no event, so nothing can show it."""


class FinishRound(TreasureAction, frozen=True):
    """Bedtime: this round is the last."""


class EndNow(TreasureAction, frozen=True):
    """Bedtime, when everyone has had as many turns."""


Action = TreasureAction | ProblemAction | TurnCard | LastGrain
