"""Choosing a way, playing its problem, and nightfall."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Rules, Step, Timed
from game.rules.rescue.state import State
from game.rules.team import attempt as attempts
from game.rules.team.attempt import TeamAction
from game.rules.team.problem import TeamEvent

HOPELESS = 0.4  # of the next problem's par: with less daylight than this, the day ends at the signpost


class Choose(Struct, frozen=True):
    bold: bool


class Sunset(Struct, frozen=True):
    pass


class Chosen(Struct, frozen=True):
    bold: bool


class NightFell(Struct, frozen=True):
    pass


Action = Choose | Sunset | TeamAction
Event = Chosen | NightFell | TeamEvent


def legal_actions(state: State) -> list[Action]:
    if state.attempt and state.playing:
        return [*attempts.legal_actions(state.attempt)]
    return [Choose(False), Choose(True)] if state.fork else []


def deadline(state: State) -> Timed[Action] | None:
    if not state.attempt or not state.playing:
        return None
    sunset, due = _sunset(state), attempts.deadline(state.attempt)
    return Timed(due.at, due.action) if due and due.at < sunset else Timed(sunset, Sunset())


def apply(state: State, action: Action, now: int) -> Step[State, Event]:
    if isinstance(action, Choose):
        return _choose(state, action.bold, now)
    if not state.attempt or not state.playing:
        return Step(state)
    if isinstance(action, Sunset):
        dark = now >= _sunset(state)
        return Step(replace(state, night=True, moved_at=now), [NightFell()]) if dark else Step(state)
    attempt, events = attempts.apply(state.attempt, action, now)
    if attempt is state.attempt:
        return Step(state)
    state = replace(state, attempt=attempt, moved_at=now)
    if state.fork and state.day_ms - state.spent_ms(now) < HOPELESS * state.fork.safe.par_ms:
        return Step(replace(state, night=True), [*events, NightFell()])
    return Step(state, events)


def winners(state: State) -> tuple[int, ...]:
    return tuple(range(len(state.levels))) if state.won else ()


def _choose(state: State, bold: bool, now: int) -> Step[State, Event]:
    if not state.fork:
        return Step(state)
    chosen = replace(
        state,
        earlier_deeds=state.deeds,
        earlier_ms=state.spent_ms(now),
        chosen=(*state.chosen, bold),
        attempt=attempts.begin(state.fork.way(bold).kind, state.terms(state.passed, bold), now),
        moved_at=now,
    )
    return Step(chosen, [Chosen(bold)])


def _sunset(state: State) -> int:
    return state.moved_at + state.day_ms - state.spent_ms(state.moved_at)


RULES = Rules(legal_actions, apply, deadline, is_over=lambda state: state.over, winners=winners)
