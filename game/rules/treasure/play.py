"""An expedition from hand-over to hand-over."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.core import Rules, Step, Timed, chance, with_item, without
from game.rules.players import MAX_SAND_S
from game.rules.problems import play as problems
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.hourglass import Hourglass, LastGrain
from game.rules.problems.mask import GemMissing
from game.rules.problems.pieces import Gem
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Card, ProblemAction, ProblemEvent, Solved, Table, cleared, moved
from game.rules.treasure import sly
from game.rules.treasure.actions import (
    Action,
    ChooseGlass,
    DrawGem,
    EndNow,
    FinishRound,
    PassOn,
    SetOut,
    Stop,
    TakeMoreSand,
)
from game.rules.treasure.events import (
    Event,
    ExpeditionBegan,
    ExpeditionEnded,
    GameEnded,
    GemDrawn,
    LastRoundCalled,
    PassedOn,
    PileDealt,
    SandAdded,
)
from game.rules.treasure.state import PROBLEMS, Cause, Ending, Expedition, State, deal

YELLOWS_A_CARD = 2
FAILURES_BEFORE_OFFER, MORE_SAND_MS = 2, 20_000

Played = Step[State, Event]


def legal_actions(state: State) -> list[Action]:
    actions: list[Action] = []
    if state.phase == "hand-over":
        actions.append(SetOut())
        struggling = state.failures[state.hunter] >= FAILURES_BEFORE_OFFER
        if struggling and state.table.level.sand_ms < MAX_SAND_S * 1000:
            actions.append(TakeMoreSand())
    elif state.phase == "reveal":
        actions.append(PassOn())
    elif state.between_gems:
        actions += [DrawGem(), Stop()] if state.sand_runs else [DrawGem()]
    elif state.phase == "hunting":
        actions += problems.legal_actions(state.table) if state.table.card else [TurnCard()]
    if sly.may_choose(state):
        actions.append(ChooseGlass())
    if state.between_rounds:
        actions.append(EndNow())
    elif state.phase != "over" and state.round < state.rounds:
        actions.append(FinishRound())
    return actions


def deadline(state: State) -> Timed[Action] | None:
    if not state.sand_runs:
        return None
    due = state.expedition.glass.deadline(state.table)
    return Timed(due.at, due.action)


def apply(state: State, action: Action, now: int) -> Played:
    if state.sand_runs and state.expedition.glass.is_empty(now):
        return _end(state, "sand", now) if action == LastGrain() else Step(state)
    if isinstance(action, ProblemAction):
        return _follow(state, problems.play(state.table, action, now), now)
    if action not in legal_actions(state):
        return Step(state)
    match action:
        case SetOut():
            return Step(replace(state, phase="hunting", table=moved(state.table, now)), [ExpeditionBegan()])
        case DrawGem():
            return _draw_gem(sly.settled(state), now)
        case ChooseGlass():
            return Step(sly.choose_next(state))
        case TurnCard():
            return _turn_card(state, now)
        case Stop():
            return _end(state, "stopped", now)
        case PassOn():
            return _pass_on(sly.used_up(state), now)
        case TakeMoreSand():
            return _more_sand(state)
        case EndNow():
            return Step(
                replace(state, phase="over", rounds=state.round - 1, expedition=Expedition()), [GameEnded()]
            )
    return Step(replace(state, rounds=state.round), [LastRoundCalled()])


def winners(state: State) -> tuple[int, ...]:
    if state.phase != "over":
        return ()
    scores = [(0 if state.younger else state.gold(seat), len(won)) for seat, won in enumerate(state.won)]
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


RULES = Rules(legal_actions, apply, deadline, lambda state: state.phase == "over", winners)


def _draw_gem(state: State, now: int) -> Played:
    table, expedition = state.table, state.expedition
    gem = chance(state.seed, "gem", sum(state.expeditions), len(expedition.gems)).choice(table.bag)
    if not expedition.gems:
        expedition = replace(expedition, started_at=now, glass=Hourglass(now + state.sand_ms))
    expedition = replace(expedition, gems=(*expedition.gems, gem), owed=PROBLEMS[gem])
    table = replace(moved(table, now), bag=without(table.bag, gem))
    return _home_if_empty(replace(state, table=table, expedition=expedition), [GemDrawn(gem)], now)


def _take(state: State, count: int) -> tuple[State, tuple[Card, ...], list[Event]]:
    events: list[Event] = []
    while len(state.pile) < count:
        deals = state.deals + 1
        state = replace(state, deals=deals, pile=state.pile + deal(state.box, state.seed, deals))
        events.append(PileDealt())
    return replace(state, pile=state.pile[count:]), state.pile[:count], events


def _turn_card(state: State, now: int) -> Played:
    state, (card,), events = _take(state, 1)
    state = replace(state, expedition=replace(state.expedition, owed=state.expedition.owed - 1))
    return _after(events, _follow(state, problems.pose(state.table, card, now), now))


def _follow(state: State, played: Step[Table, ProblemEvent], now: int) -> Played:
    """What a problem's events mean for the expedition."""
    if not played.events:
        return Step(state)
    expedition = replace(state.expedition, glass=state.expedition.glass.after(played.events, state.hunter))
    state = replace(state, table=played.state, expedition=expedition)
    match played.events[-1]:
        case Solved(Adventurer() as card, seat):
            state = replace(state, won=with_item(state.won, seat, (*state.won[seat], card)))
        case Solved(card):
            state = replace(state, expedition=replace(expedition, solved=(*expedition.solved, card)))
        case GemMissing(gem):
            return _after(played.events, _end(state, "mask", now, gem))
    return _home_if_empty(state, played.events, now)


def _home_if_empty(state: State, events: Sequence[Event], now: int) -> Played:
    home = state.between_gems and not state.table.bag
    return _after(events, _end(state, "bag-empty", now) if home else Step(state))


def _after(events: Sequence[Event], played: Played) -> Played:
    return Step(played.state, [*events, *played.events])


def _end(state: State, cause: Cause, now: int, missing: Gem | None = None) -> Played:
    hunter, table, expedition = state.hunter, state.table, state.expedition
    cards = (*expedition.solved, table.card) if table.card else expedition.solved
    ending = Ending(cause, expedition.glass.left_ms(now), cards, missing=missing)
    events: list[Event] = []
    if ending.safe:
        state, bonus, events = _take(state, expedition.gems.count("yellow") // YELLOWS_A_CARD)
        ending = replace(ending, bonus=bonus)
        state = replace(state, won=with_item(state.won, hunter, state.won[hunter] + cards + bonus))
    else:
        state = replace(state, pile=state.pile + cards)
    state = replace(
        state,
        phase="reveal",
        table=replace(moved(table, now), problem=None),
        expedition=replace(expedition, owed=0, solved=(), ending=ending),
        expeditions=with_item(state.expeditions, hunter, state.expeditions[hunter] + 1),
        failures=with_item(state.failures, hunter, 0 if ending.safe else state.failures[hunter] + 1),
    )
    return Step(state, [*events, ExpeditionEnded(ending)])


def _pass_on(state: State, now: int) -> Played:
    table = cleared(moved(state.table, now), state.guardian, state.box.gems)
    state = replace(state, table=table, expedition=Expedition())
    if min(state.expeditions) >= state.rounds:
        return Step(replace(state, phase="over"), [GameEnded()])
    return Step(replace(state, phase="hand-over"), [PassedOn()])


def _more_sand(state: State) -> Played:
    table = state.table
    level = replace(table.level, sand_ms=min(MAX_SAND_S * 1000, table.level.sand_ms + MORE_SAND_MS))
    table = replace(table, levels=with_item(table.levels, state.hunter, level))
    return Step(
        replace(state, table=table, failures=with_item(state.failures, state.hunter, 0)), [SandAdded()]
    )
