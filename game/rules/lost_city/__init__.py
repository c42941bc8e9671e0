"""The rules of Search for the Lost City."""

from game.rules.core import Rules
from game.rules.lost_city.actions import Action
from game.rules.lost_city.events import Event
from game.rules.lost_city.invariants import check
from game.rules.lost_city.legal import legal_actions
from game.rules.lost_city.phases import Over
from game.rules.lost_city.reducer import apply
from game.rules.lost_city.setup import Setup
from game.rules.lost_city.state import State, new_game

__all__ = ["RULES", "Action", "Event", "Setup", "State", "check", "new_game"]


def _winners(state: State) -> tuple[int, ...]:
    return (state.table.turn.seat,) if isinstance(state.table.phase, Over) else ()


RULES: Rules[State, Action, Event] = Rules(legal_actions, apply, lambda _: None, _winners)
