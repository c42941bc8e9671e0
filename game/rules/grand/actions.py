"""What players do in the Grand Expedition. All but one of the actions are the other games' own."""

from msgspec import Struct

from game.rules import lost_city
from game.rules.problems.hourglass import LastGrain
from game.rules.problems.play import TurnCard
from game.rules.problems.table import ProblemAction


class BuySand(Struct, frozen=True):
    """Offered when the glass runs out. The Lost City's Decline takes the failure instead."""


Action = lost_city.Action | ProblemAction | TurnCard | LastGrain | BuySand
