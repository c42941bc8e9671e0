"""A Grand Expedition player: the Lost City's bot on the trail, and the problems' bot in an ordeal."""

from dataclasses import dataclass

from game.bots import lost_city, problems
from game.bots.problems import SKILLS, pause
from game.bots.treasure import HAND_OVER_MS, TURN_MS
from game.rules.core import Timed, chance
from game.rules.grand.actions import Action, BuySand
from game.rules.grand.state import Ordeal, OrdealPhase, State
from game.rules.lost_city.actions import Decline
from game.rules.players import BotKind
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Table

WEIGH_UP_MS = 2500  # over whether to buy sand
FORM = 0.2  # how far its pace strays from one ordeal to the next


@dataclass(frozen=True)
class View:
    """An ordeal as a player knows it: not the cards to come or the covered tiles."""

    table: Table
    phase: OrdealPhase
    set_at: int
    cards_left: int
    coins: int
    final: bool


def view(state: State, ordeal: Ordeal) -> View:
    explorer = state.race.table.explorer
    final = explorer.space == state.race.setup.temple
    return View(
        problems.view(state.table), ordeal.phase, ordeal.set_at, len(ordeal.cards), explorer.coins, final
    )


def plan(state: State, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    if state.ordeal:
        return _choose(view(state, state.ordeal), seat, kind, seed)
    move = lost_city.plan(state.race, seat, kind, seed)
    return Timed(move.at, move.action) if move else None


def _choose(seen: View, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    table, skill = seen.table, SKILLS[kind]
    if seen.phase == "running" and table.card:
        return _tackle(seen, seat, kind, seed)
    if seat != table.hunter:
        return None
    luck = chance(seed, "ordeal", table.moves)
    if seen.phase == "ready":
        return Timed(table.moved_at + HAND_OVER_MS, TurnCard())
    if seen.phase == "running":
        return Timed(table.moved_at + pause(TURN_MS, skill, luck), TurnCard())
    # The last coin is kept for the final Challenge.
    worth_it = (
        luck.random() < 0.5 if kind == "random" else seen.final or (seen.coins > 1 and not seen.cards_left)
    )
    return Timed(table.moved_at + pause(WEIGH_UP_MS, skill, luck), BuySand() if worth_it else Decline())


def _tackle(seen: View, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    table = seen.table
    # Blocks dropped at random never make a temple, and the game could not end.
    move = problems.plan(table, seat, "medium" if kind == "random" else kind, seed)
    if not move:
        return None
    if seat != table.hunter or table.for_everyone:
        return Timed(move.at, move.action)
    form = chance(seed, "form", seen.set_at).lognormvariate(0, FORM)
    return Timed(table.moved_at + round((move.at - table.moved_at) * form), move.action)
