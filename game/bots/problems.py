"""How a bot tackles the five problems, at a human pace and with a human memory."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from game.rules.core import Action, Timed, chance
from game.rules.players import BotKind
from game.rules.problems.pieces import TILES
from game.rules.problems.skill import Skill, Solver
from game.rules.problems.table import DEAF_MS, PressKey, Problem, ProblemAction, Table

# How long a medium bot takes, in ms.
LOOK_MS = 600  # more, to take in a new card
GUESS_MS = 950
JUMP_MS = 420  # to make a false start

_MEDIUM = Skill(pace=1.0, memory=0.93, fumbles=0.1, time_sense=0.13, caution_ms=20_000)
SKILLS: dict[BotKind, Skill] = {
    "easy": Skill(pace=1.3, memory=0.75, fumbles=0.2, time_sense=0.2, caution_ms=21_000),
    "medium": _MEDIUM,
    "hard": Skill(pace=0.8, memory=0.98, fumbles=0.04, time_sense=0.07, caution_ms=19_000),
    "child": replace(_MEDIUM, pace=1.8),
    "random": _MEDIUM,
}


def view(table: Table) -> Table:
    """The table as a player knows it: tiles that have never shown all look alike."""
    tiles = tuple(tile if seen else TILES[0] for tile, seen in zip(table.tiles, table.seen, strict=True))
    return structs.replace(table, tiles=tiles)


def plan(table: Table, seat: int, kind: BotKind, seed: int) -> Timed[ProblemAction] | None:
    """The seat's next move on the card that shows. `table` is a `view`."""
    if table.problem is None:
        return None
    skill = SKILLS[kind]
    if table.for_everyone or seat != table.hunter:
        watcher = Solver(seat, skill, seed, chance(seed, "watch", seat, table.cards_posed))
        return _join_in(table, table.problem, watcher) if table.for_everyone else _false_start(table, watcher)
    luck, move = chance(seed, "solve", table.moves), None
    if kind != "random":
        move = table.problem.suggest(table, Solver(seat, skill, seed, luck, luck.random() < skill.fumbles))
    action, ms = move or (any_of(table.problem.legal_actions(table), luck), GUESS_MS)
    if table.moved_at < table.shown_at:
        ms += LOOK_MS
    return Timed(table.moved_at + pause(ms, skill, luck), action)


def pause(ms: int, skill: Skill, luck: Random) -> int:
    return round(ms * skill.pace * luck.uniform(0.75, 1.25))


def any_of(actions: Sequence[Action], luck: Random) -> Action:
    """Each kind of action is as likely as another, however many ways there are to do it."""
    kind = luck.choice(list(dict.fromkeys(map(type, actions))))
    return luck.choice([action for action in actions if type(action) is kind])


def _join_in(table: Table, problem: Problem, solver: Solver) -> Timed[ProblemAction] | None:
    move = problem.suggest(table, solver)
    if not move:
        return None
    if solver.seat == table.hunter:
        solver.luck.random()  # the key's draw, which a seed's games depend on
    return _reaction(table, solver, *move)


def _false_start(table: Table, solver: Solver) -> Timed[ProblemAction] | None:
    jump = _reaction(table, solver, PressKey(solver.seat), JUMP_MS)
    tempted = solver.luck.random() < solver.skill.fumbles / 3
    return jump if tempted and solver.seat not in table.false_starters else None


def _reaction(table: Table, solver: Solver, action: ProblemAction, ms: int) -> Timed[ProblemAction]:
    return Timed(table.shown_at + max(DEAF_MS, pause(ms, solver.skill, solver.luck)), action)
