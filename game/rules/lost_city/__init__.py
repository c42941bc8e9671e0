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

__all__ = ["RULES", "Action", "Event", "Setup", "State", "check", "final_coins", "new_game"]


def final_coins(state: State) -> list[int]:
    """By seat. Whoever found the treasure carries off the Temple's coins too."""
    coins = [explorer.coins for explorer in state.table.explorers]
    if state.table.phase == Over():
        coins[state.table.turn.seat] += state.table.temple_coins
    return coins


def _is_over(state: State) -> bool:
    return isinstance(state.table.phase, Over)


def _winners(state: State) -> tuple[int, ...]:
    if state.table.phase == Over(early=True):
        spaces = [explorer.space for explorer in state.table.explorers]
        return tuple(seat for seat, space in enumerate(spaces) if space == max(spaces))
    return (state.table.turn.seat,) if _is_over(state) else ()


RULES: Rules[State, Action, Event] = Rules(legal_actions, apply, lambda _: None, _is_over, _winners)
