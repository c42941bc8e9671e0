"""Every kind of team problem, by name."""

from game.rules.team.all_hands import AllHands
from game.rules.team.gem_river import GemRiver
from game.rules.team.problem import TeamProblem
from game.rules.team.relay import Relay

KINDS: dict[str, type[TeamProblem]] = {
    "relay": Relay,
    "gem-river": GemRiver,
    "all-hands": AllHands,
}


def stored_classes() -> list[type]:
    return list(KINDS.values())
