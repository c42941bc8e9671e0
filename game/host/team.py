"""One team problem as a game by itself, for a demonstration or for practice."""

from collections.abc import Sequence

from game.bots.team import plan
from game.host.game import Game
from game.host.host import Host
from game.rules.players import Player
from game.rules.team.attempt import RULES, Attempt, TeamAction, begin, check
from game.rules.team.kinds import stored_classes
from game.rules.team.problem import TeamEvent, Terms

TEAM_PROBLEM = Game(
    "team-problem",
    "Team problem",
    Attempt,
    RULES,
    check,
    seats=lambda attempt: len(attempt.terms.seats),
    plan=plan,
    variants=stored_classes,
)


def host_alone(kind: str, terms: Terms, players: Sequence[Player]) -> Host[Attempt, TeamAction, TeamEvent]:
    return Host(TEAM_PROBLEM, begin(kind, terms, 0), tuple(players), terms.seed)
