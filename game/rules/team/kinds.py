"""Every kind of team problem, by name."""

from game.rules.team.all_hands import AllHands
from game.rules.team.crane import Crane
from game.rules.team.drums import Drums
from game.rules.team.fireflies import Fireflies
from game.rules.team.gem_river import GemRiver
from game.rules.team.problem import TeamProblem
from game.rules.team.raft import Raft
from game.rules.team.relay import Relay
from game.rules.team.tiptoe import Tiptoe

KINDS: dict[str, type[TeamProblem]] = {
    "relay": Relay,
    "gem-river": GemRiver,
    "all-hands": AllHands,
    "crane": Crane,
    "tiptoe": Tiptoe,
    "drums": Drums,
    "raft": Raft,
    "fireflies": Fireflies,
}


def stored_classes() -> list[type]:
    return list(KINDS.values())
