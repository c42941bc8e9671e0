"""Practice: one player, one kind of problem again and again, and no sand."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Rules, Step, Timed, chance, shuffled
from game.rules.players import Level
from game.rules.problems import play as problems
from game.rules.problems.pieces import TILES
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Card, Contents, ProblemAction, ProblemEvent, Table, cleared, lay_table

Action = ProblemAction | TurnCard


class State(Struct, frozen=True):
    box: Contents
    seed: int
    table: Table
    first: Card | None = None  # the card to begin with

    @property
    def next_card(self) -> Card:
        if self.first and not self.table.cards_posed:
            return self.first
        return chance(self.seed, "card", self.table.cards_posed).choice(self.box.cards)


def new_game(box: Contents, level: Level, seed: int, first: Card | None = None) -> State:
    return State(box, seed, lay_table((level,), 0, box.gems, shuffled(TILES, chance(seed, "tiles"))), first)


def legal_actions(state: State) -> list[Action]:
    return [*problems.legal_actions(state.table)] if state.table.problem else [TurnCard()]


def apply(state: State, action: Action, now: int) -> Step[State, ProblemEvent]:
    if isinstance(action, ProblemAction):
        table, events = problems.play(state.table, action, now)
    elif not state.table.problem:
        table, events = problems.pose(cleared(state.table, 0, state.box.gems), state.next_card, now)
    else:
        return Step(state)
    return Step(replace(state, table=table), events) if events else Step(state)


def deadline(state: State) -> Timed[Action] | None:
    due = problems.deadline(state.table)
    return Timed(due.at, due.action) if due else None


RULES = Rules(legal_actions, apply, deadline, is_over=lambda state: False, winners=lambda state: ())
