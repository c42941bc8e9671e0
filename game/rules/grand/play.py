"""The race goes on by its own rules until it stops at an ordeal, which is played out here."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules import lost_city
from game.rules.core import Rules, Step, Timed, with_item, without
from game.rules.grand import dealing
from game.rules.grand.actions import Action, BuySand
from game.rules.grand.events import Event, OrdealSet, SandRanOut, SandStarted
from game.rules.grand.state import Ordeal, State
from game.rules.lost_city import ordeal as race
from game.rules.lost_city.actions import Decline
from game.rules.lost_city.challenges import challenge_of
from game.rules.lost_city.events import WeaponShown
from game.rules.lost_city.phases import InOrdeal
from game.rules.problems import play as problems
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.hourglass import Hourglass, LastGrain
from game.rules.problems.play import TurnCard
from game.rules.problems.table import ProblemAction, ProblemEvent, Solved, Table, cleared, moved

Played = Step[State, Event]


def legal_actions(state: State) -> Sequence[Action]:
    if not state.ordeal:
        return lost_city.RULES.legal_actions(state.race)
    if state.ordeal.phase == "out-of-sand":
        return [BuySand(), Decline()]
    return problems.legal_actions(state.table) if state.table.card else [TurnCard()]


def deadline(state: State) -> Timed[Action] | None:
    if not state.ordeal or state.ordeal.phase != "running":
        return None
    due = state.ordeal.glass.deadline(state.table)
    return Timed(due.at, due.action)


def apply(state: State, action: Action, now: int) -> Played:
    ordeal = state.ordeal
    if not ordeal:
        return _race(state, action, now) if isinstance(action, lost_city.Action) else Step(state)
    if ordeal.phase == "running" and ordeal.glass.is_empty(now):
        return _run_out(state, ordeal, now) if action == LastGrain() else Step(state)
    if ordeal.phase == "running" and isinstance(action, ProblemAction):
        return _follow(state, ordeal, problems.play(state.table, action, now), now)
    if action not in legal_actions(state):
        return Step(state)
    match action:
        case TurnCard():
            return _turn_card(state, ordeal, now)
        case BuySand():
            return _buy_sand(state, ordeal, now)
        case Decline():
            return _settle(state, ordeal, [], False, now)
    return Step(state)


RULES: Rules[State, Action, Event] = Rules(
    legal_actions,
    apply,
    deadline,
    lambda state: lost_city.RULES.is_over(state.race),
    lambda state: lost_city.RULES.winners(state.race),
)


def _race(state: State, action: lost_city.Action, now: int) -> Played:
    after, events = lost_city.RULES.apply(state.race, action, now)
    if after is state.race:
        return Step(state)
    state = replace(state, race=after)
    if isinstance(after.table.phase, InOrdeal):
        return _set_ordeal(state, after.table.phase.track, [*events], now)
    return Step(state, events)


def _set_ordeal(state: State, track: int, events: list[Event], now: int) -> Played:
    seat, challenge = state.race.table.turn.seat, challenge_of(state.race.setup, track)
    cards, spared = dealing.deal(state, challenge), None
    if challenge.weapon and challenge.weapon in state.race.table.explorer.weapons:
        spared = max(cards, key=lambda card: dealing.share(state, card))
        cards = without(cards, spared)
        events.append(WeaponShown(seat, challenge.weapon))
    ordeal = Ordeal(track, cards, dealing.sand_ms(state, challenge, cards), set_at=now)
    events.append(OrdealSet(seat, len(cards), ordeal.sand_ms, spared))
    table = cleared(moved(state.table, now), seat, state.box.gems)
    fresh = tuple(card for card in state.fresh if card not in cards)
    state = replace(state, ordeal=ordeal, table=table, fresh=fresh)
    return Step(state, events) if cards else _settle(state, ordeal, events, True, now)


def _turn_card(state: State, ordeal: Ordeal, now: int) -> Played:
    events: list[Event] = []
    if ordeal.phase == "ready":
        ordeal = replace(ordeal, phase="running", glass=Hourglass(now + ordeal.sand_ms))
        events.append(SandStarted(ordeal.glass.last_grain))
    table, posed = problems.pose(state.table, ordeal.cards[0], now)
    state = replace(state, table=table, ordeal=replace(ordeal, cards=ordeal.cards[1:]))
    return Step(state, [*events, *posed])


def _follow(state: State, ordeal: Ordeal, played: Step[Table, ProblemEvent], now: int) -> Played:
    """What a problem's events mean for the ordeal."""
    if not played.events:
        return Step(state)
    state = replace(state, table=played.state)
    events: list[Event] = [*played.events]
    ordeal = replace(ordeal, glass=ordeal.glass.after(played.events, state.table.hunter))
    if isinstance(last := played.events[-1], Solved):
        ordeal = replace(ordeal, solved=ordeal.solved + 1)
        if isinstance(last.card, Adventurer):
            after, paid = race.award_coin(state.race, last.seat, now)
            state = replace(state, race=after)
            events += paid
        if not ordeal.cards:
            return _settle(state, ordeal, events, True, now)
    return Step(replace(state, ordeal=ordeal), events)


def _run_out(state: State, ordeal: Ordeal, now: int) -> Played:
    if ordeal.bought_sand or not state.race.table.explorer.coins:
        return _settle(state, ordeal, [SandRanOut()], False, now)
    table = replace(moved(state.table, now), problem=state.table.problem and state.table.problem.halted())
    return Step(replace(state, table=table, ordeal=replace(ordeal, phase="out-of-sand")), [SandRanOut()])


def _buy_sand(state: State, ordeal: Ordeal, now: int) -> Played:
    after, paid = race.pay_coin(state.race, now)
    last_grain = now + dealing.bought_ms(state)
    ordeal = replace(
        ordeal, phase="running", glass=replace(ordeal.glass, last_grain=last_grain), bought_sand=True
    )
    # The card counts as newly shown, so that a race for the adventurer starts level.
    table = replace(moved(state.table, now), shown_at=now)
    return Step(replace(state, race=after, table=table, ordeal=ordeal), [*paid, SandStarted(last_grain)])


def _settle(state: State, ordeal: Ordeal, events: list[Event], passed: bool, now: int) -> Played:
    seat = state.table.hunter
    after, settled = race.settle(state.race, ordeal.track, passed, now)
    state = replace(
        state,
        race=after,
        table=cleared(state.table, seat, state.box.gems),
        failures=with_item(state.failures, seat, 0 if passed else state.failures[seat] + 1),
        ordeal=None,
        ordeal_ms=state.ordeal_ms + max(0, now - ordeal.set_at),
    )
    return Step(state, [*events, *settled])
