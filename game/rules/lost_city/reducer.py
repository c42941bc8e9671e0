"""Sends each legal action to the rule that deals with it."""

from msgspec.structs import replace

from game.rules.core import Step
from game.rules.lost_city import actions as a
from game.rules.lost_city import challenges, outcomes, temple, trail, turns
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.legal import legal_actions
from game.rules.lost_city.play import Play
from game.rules.lost_city.state import Checkpoint, Position, State


def apply(state: State, action: a.Action, now: int) -> Step[State, e.Event]:
    if isinstance(action, a.EndNow) and not isinstance(state.table.phase, p.InOrdeal | p.Over):
        return _end_now(state, now)
    if action not in legal_actions(state):
        return Step(state)
    if isinstance(action, a.Undo):
        return _undo(state, now)
    play = Play(state)
    if state.lingering and isinstance(action, a.BuyRoll):
        _resume(play, state.lingering)
    _perform(play, action)
    return play.step(now, _still_undoable(state, action))


def _still_undoable(state: State, action: a.Action) -> tuple[Checkpoint, ...]:
    if isinstance(action, a.Undoable):
        return *state.undo, Checkpoint(state.table, action)
    leaves_post = action == a.Decline() and isinstance(state.table.phase, p.Visiting)
    return state.undo if leaves_post else ()


def _perform(play: Play, action: a.Action) -> None:
    phase, just_landed = play.table.phase, play.table.turn.just_landed
    play.change_turn(just_landed=False)
    if isinstance(action, a.BuyRoll):
        play.pay(1, "bought")
        play.change_turn(bought_roll=True)
    elif isinstance(action, a.BuyAnswer):
        play.pay(1, "bought")
        play.change_turn(bought_answer=True)

    match action, phase:
        case a.BuyRoll(), _ if just_landed:
            trail.roll_to_move(play, bought=True)
        case a.Decline(), p.Failing(track):
            challenges.settle(play, track, passed=False)
        case _, (p.Facing() | p.Failing()) as challenge:
            challenges.attempt(play, challenge)
        case a.Roll(), _:
            trail.roll_to_move(play)
        case a.MoveTo(space), p.Moving() as roll:
            trail.move_to(play, roll, space)
        case a.TakeRaft(), _:
            trail.take_raft(play)
        case a.GoToTemple(), _:
            trail.go_to_temple(play)
        case a.MoveToken(source, target), _:
            trail.move_token(play, source, target)
        case a.BuyWeapon(weapon), _:
            trail.buy_weapon(play, weapon)
        case a.Ask(), p.Visiting() as visit:
            trail.ask_for_coin(play, visit)
        case a.DrawCard(), p.Drawing(pile):
            challenges.draw_card(play, pile)
        case a.Choose(outcome), _:
            outcomes.obey(play, outcome)
        case a.SwapWith(other), _:
            outcomes.swap_with(play, other)
        case a.TakeWeapon(weapon), _:
            outcomes.win_weapon(play, weapon)
        case a.GiveUpWeapon(weapon), _:
            outcomes.lose_weapon(play, weapon)
        case a.Ask() | a.BuyAnswer(), p.Pleading() | p.Refused():
            temple.plead(play)
        case a.BuyFrom(seller, weapon), _:
            temple.buy_from(play, seller, weapon)
        case a.KeepWeapon(weapon), _:
            temple.keep_weapon(play, weapon)
        case a.Ask(), p.Entering():
            temple.enter(play)
        case a.Decline(), p.Starting():
            turns.miss_turn(play)
        case a.Decline(), _:
            turns.end_turn(play)


def _end_now(state: State, now: int) -> Step[State, e.Event]:
    play = Play(state)
    play.change_turn(just_landed=False)
    play.wait_for(p.Over(early=True))
    return play.step(now, ())


def _resume(play: Play, table: Position) -> None:
    if table.turns != play.table.turns:
        play.tell(e.TurnResumed(table.turn.seat))
    play.table = table


def _undo(state: State, now: int) -> Step[State, e.Event]:
    """The action is played again on the side, to learn what has to be carried back."""
    checkpoint = state.undo[-1]
    again = Play(replace(state, table=checkpoint.table))
    _perform(again, checkpoint.action)
    play = Play(state)
    _resume(play, checkpoint.table)
    play.tell(e.Undone(play.seat))
    for event in reversed(again.events):
        if isinstance(event, e.TokenMoved | e.CoinsMoved | e.WeaponMoved):
            play.tell(replace(event, source=event.target, target=event.source))
    return play.step(now, state.undo[:-1])
