"""What players do in the Grand Expedition. All but one of the actions are the other games' own."""

from msgspec import Struct

from game.rules import lost_city
from game.rules.problems.actions import ProblemAction
from game.rules.treasure.actions import LastGrain, TurnCard


class BuySand(Struct, frozen=True):
    """Offered when the glass runs out. The Lost City's Decline takes the failure instead."""


Action = lost_city.Action | ProblemAction | TurnCard | LastGrain | BuySand
