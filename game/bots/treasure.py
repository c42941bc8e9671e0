"""A treasure hunter that feels, but cannot see, how much sand is left."""

from dataclasses import dataclass
from statistics import fmean

from game.bots import problems
from game.bots.problems import SKILLS, pause
from game.rules.core import Timed, chance
from game.rules.players import BotKind
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Table
from game.rules.treasure.actions import Action, DrawGem, PassOn, SetOut, Stop
from game.rules.treasure.state import GLASSES, Phase, State

HAND_OVER_MS, REVEAL_MS = 4500, 9000  # long enough for the table to follow
DRAW_MS, TURN_MS = 900, 750


@dataclass(frozen=True)
class View:
    """What a player knows: not the pile's order, the covered tiles or the sand."""

    phase: Phase
    table: Table
    expedition: int
    gems: int
    owed: int
    started_at: int
    sand_ms: float  # that it can count on


def view(state: State) -> View:
    now = state.expedition
    table = problems.view(state.table)
    shares = [GLASSES[glass] for glass in state.guardians_glasses] or [1]
    sand_ms = table.level.sand_ms * (min(shares) + fmean(shares)) / 2
    return View(state.phase, table, sum(state.expeditions), len(now.gems), now.owed, now.started_at, sand_ms)


def plan(state: State, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    return _choose(view(state), seat, kind, seed)


def _choose(seen: View, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    table, skill = seen.table, SKILLS[kind]
    if table.card:
        move = problems.plan(table, seat, kind, seed)
        return Timed(move.at, move.action) if move else None
    if seat != table.hunter or seen.phase == "over":
        return None
    if seen.phase == "hand-over":
        return Timed(table.moved_at + HAND_OVER_MS, SetOut())
    if seen.phase == "reveal":
        return Timed(table.moved_at + REVEAL_MS, PassOn())
    luck = chance(seed, "hunt", table.moves)
    if seen.owed:
        return Timed(table.moved_at + pause(TURN_MS, skill, luck), TurnCard())
    stop = luck.random() < 0.5 if kind == "random" else _feels_late(seen, kind, seed)
    return Timed(table.moved_at + pause(DRAW_MS, skill, luck), Stop() if stop and seen.gems else DrawGem())


def _feels_late(seen: View, kind: BotKind, seed: int) -> bool:
    skill = SKILLS[kind]
    stretch = chance(seed, "time", seen.expedition).lognormvariate(0, skill.time_sense)
    felt_ms = (seen.table.moved_at - seen.started_at) * stretch
    return seen.sand_ms - felt_ms < skill.caution_ms * skill.pace
