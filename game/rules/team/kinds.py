"""Every kind of team problem, by name."""

from game.rules.team.problem import TeamProblem
from game.rules.team.relay import Relay

KINDS: dict[str, type[TeamProblem]] = {
    "relay": Relay,
}


def stored_classes() -> list[type]:
    return list(KINDS.values())
