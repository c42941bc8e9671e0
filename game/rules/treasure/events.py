"""What happens in Jungle Treasure, besides the problems' own events."""

from msgspec import Struct

from game.rules.problems.pieces import Gem
from game.rules.problems.table import ProblemEvent
from game.rules.treasure.state import Ending


class TreasureEvent(Struct, frozen=True):
    pass


class ExpeditionBegan(TreasureEvent, frozen=True):
    pass


class GemDrawn(TreasureEvent, frozen=True):
    gem: Gem


class PileDealt(TreasureEvent, frozen=True):
    pass


class ExpeditionEnded(TreasureEvent, frozen=True):
    ending: Ending


class PassedOn(TreasureEvent, frozen=True):
    pass


class SandAdded(TreasureEvent, frozen=True):
    pass


class LastRoundCalled(TreasureEvent, frozen=True):
    pass


class GameEnded(TreasureEvent, frozen=True):
    pass


Event = TreasureEvent | ProblemEvent
