"""Toss the gem and catch it."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step
from game.rules.problems.pieces import Gold
from game.rules.problems.skill import Solver
from game.rules.problems.table import Card, Played, Problem, ProblemAction, ProblemEvent, Table, moved, solved

TOSS_MS = 2100


class Catch(ProblemAction, frozen=True):
    pass


class Miss(ProblemAction, frozen=True):
    pass


class Missed(ProblemEvent, frozen=True):
    pass


class Toss(Struct, Card, frozen=True, forbid_unknown_fields=True, tag="toss"):
    gold: Gold

    def pose(self, table: Table) -> Played:
        return Step(replace(table, problem=Tossing(self)))


class Tossing(Struct, Problem, frozen=True, forbid_unknown_fields=True, tag="toss"):
    card: Toss

    def legal_actions(self, table: Table) -> list[ProblemAction]:
        return [Catch(), Miss()]

    def play(self, table: Table, action: ProblemAction, now: int) -> Played:
        match action:
            case Catch():
                return solved(moved(table, now), self.card)
            case Miss():
                return Step(moved(table, now), [Missed()])
        return Step(table)

    def suggest(self, table: Table, solver: Solver) -> tuple[ProblemAction, int]:
        return Miss() if solver.fumbles else Catch(), TOSS_MS
