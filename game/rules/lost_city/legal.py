"""Which actions are open, and which of them is the obvious one."""

from collections.abc import Sequence
from typing import assert_never

from game.rules.lost_city import actions as a
from game.rules.lost_city import options
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.challenges import challenge_of
from game.rules.lost_city.setup import Setup
from game.rules.lost_city.state import Position, State


def legal_actions(state: State) -> list[a.Action]:
    return [*prompted(state.setup, state.table), *within_reach(state)]


def within_reach(state: State) -> list[a.BuyRoll | a.Undo]:
    """What a player may do but is not asked about, until the next player acts."""
    actions: list[a.BuyRoll | a.Undo] = []
    if state.lingering:
        actions.append(a.BuyRoll(state.lingering.turn.seat))
    elif isinstance(state.table.phase, p.Visiting | p.MovingToken):
        actions += _roll_on(state.table)
    if state.undo:
        actions.append(a.Undo(state.undo[-1].table.turn.seat))
    return actions


def actor(state: State, action: a.Action) -> int:
    """The seat whose action this is."""
    return action.seat if isinstance(action, a.BuyRoll | a.Undo) else state.table.turn.seat


def prompted(setup: Setup, table: Position) -> Sequence[a.Action]:
    """The answers to the phase. The first is the default, which spends only what winning needs."""
    explorer = table.explorer
    match phase := table.phase:
        case p.Starting():
            return _openings(table)
        case p.RollingAgain():
            return [a.Roll()]
        case p.Moving():
            return _moves(setup, table, phase)
        case p.OnToken():
            return [*options.token_moves(setup, table), *_roll_on(table)]
        case p.MovingToken():
            return options.token_moves(setup, table)
        case p.Drawing():
            return [a.DrawCard(), *_roll_on(table)]
        case p.Visiting():
            if options.may_ask_for_coin(table, phase):
                return [a.Ask(), a.Decline()]
            wares = [a.BuyWeapon(weapon) for weapon in options.for_sale(table, phase)]
            return [a.Decline(), *wares] if explorer.weapons else [*wares, a.Decline()]
        case p.Facing(track):
            return [a.Ask() if isinstance(challenge_of(setup, track), t.AskOracle) else a.Roll()]
        case p.Failing(track):
            challenge = challenge_of(setup, track)
            retry = a.BuyAnswer() if isinstance(challenge, t.AskOracle) else a.BuyRoll(table.turn.seat)
            return [retry, a.Decline()] if t.is_final(challenge) else [a.Decline(), retry]
        case p.Choosing(outcomes):
            return [a.Choose(outcome) for outcome in _furthest_first(setup, explorer.space, outcomes)]
        case p.Swapping():
            return [a.SwapWith(seat) for seat in options.swap_partners(setup, table)]
        case p.WinningWeapon():
            return [a.TakeWeapon(weapon) for weapon in options.prizes(setup, table)]
        case p.LosingWeapon():
            return [a.GiveUpWeapon(weapon) for weapon in explorer.weapons]
        case p.Pleading() | p.Entering():
            return [a.Ask()]
        case p.Refused():
            return [a.Decline(), a.BuyAnswer()]
        case p.Arming():
            return [a.BuyWeapon(weapon) for weapon in table.on_offer(explorer.space)]
        case p.Bargaining():
            sellers = options.sellers(table)
            return [a.BuyFrom(seat, weapon) for seat in sellers for weapon in table.explorers[seat].weapons]
        case p.Keeping():
            return [a.KeepWeapon(weapon) for weapon in explorer.weapons]
        case p.InOrdeal() | p.Over():
            return []
        case _:
            assert_never(phase)


def _openings(table: Position) -> list[a.Action]:
    actions: list[a.Action] = [a.GoToTemple()] if table.turn.invited else []
    if table.explorer.misses_turn:
        return [*actions, a.Decline()]
    if table.raft_queue[:1] == (table.turn.seat,):
        actions.append(a.TakeRaft())
    return [*actions, a.Roll()]


def _moves(setup: Setup, table: Position, roll: p.Moving) -> list[a.MoveTo]:
    """The whole move comes first, unless it passes a post that can sell the player a first weapon."""
    explorer = table.explorer
    needs_weapon = explorer.coins > 0 and not explorer.weapons
    spaces = options.destinations(setup, table, roll)
    spaces.sort(key=lambda space: not (needs_weapon and table.stock.get(space)))
    return [a.MoveTo(space) for space in spaces]


def _furthest_first(setup: Setup, start: int, outcomes: Sequence[t.Plain]) -> list[t.Plain]:
    def end(outcome: t.Plain) -> int:
        return options.ordered_space(setup, start, outcome) if isinstance(outcome, t.Move | t.GoTo) else start

    return sorted(outcomes, key=end, reverse=True)


def _roll_on(table: Position) -> list[a.BuyRoll]:
    return [a.BuyRoll(table.turn.seat)] if table.turn.just_landed and table.may_buy_roll else []
