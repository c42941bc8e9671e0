"""The race for the adventurer, and the false starts that go with it."""

from msgspec.structs import replace

from game.rules.core import Step, Timed, with_item
from game.rules.problems.actions import LandHand, ProblemAction
from game.rules.problems.cards import Adventurer
from game.rules.problems.events import FalseStart, HandSent, ProblemEvent, Solved
from game.rules.problems.table import MAX_VINES, Reach, Table, moved

DEAF_MS = 200  # nobody reacts this quickly, so an earlier key was not a reaction
VINE_MS = 300
CUB_HEAD_START_MS = 170


def has_hand(table: Table, seat: int) -> bool:
    return seat in table.seats and all(reach.seat != seat for reach in table.reaches)


def snatch(table: Table, seat: int, now: int) -> Step[Table, ProblemEvent]:
    if table.card is None or now < table.shown_at + DEAF_MS or not has_hand(table, seat):
        return Step(table)
    if not isinstance(table.card, Adventurer):
        vines = with_item(table.vines, seat, min(MAX_VINES, table.vines[seat] + 1))
        starters = tuple(sorted({*table.false_starters, seat}))
        return Step(replace(table, vines=vines, false_starters=starters), [FalseStart(seat)])
    behind_a_cub = not table.levels[seat].helped and any(level.helped for level in table.levels)
    return _send(table, seat, now, table.level.reach_ms + CUB_HEAD_START_MS * behind_a_cub)


def grab(table: Table, seat: int, now: int) -> Step[Table, ProblemEvent]:
    if not isinstance(table.card, Adventurer) or now < table.shown_at or not has_hand(table, seat):
        return Step(table)
    return _send(table, seat, now, 0) if _tangle_ms(table, seat) else _won(table, table.card, seat, now)


def deadline(table: Table) -> Timed[ProblemAction] | None:
    return Timed(min(reach.lands_at for reach in table.reaches), LandHand()) if table.reaches else None


def land(table: Table, now: int) -> Step[Table, ProblemEvent]:
    first = min(table.reaches, key=lambda reach: reach.lands_at, default=None)
    if first is None or now < first.lands_at or not isinstance(table.card, Adventurer):
        return Step(table)
    return _won(table, table.card, first.seat, now)


def _tangle_ms(table: Table, seat: int) -> int:
    return VINE_MS * max(0, table.vines[seat] - table.levels[seat].helped)


def _send(table: Table, seat: int, now: int, journey_ms: int) -> Step[Table, ProblemEvent]:
    lands_at = now + journey_ms + _tangle_ms(table, seat)
    reaches = (*table.reaches, Reach(seat, now, lands_at))
    return Step(replace(table, reaches=reaches), [HandSent(seat, lands_at)])


def _won(table: Table, card: Adventurer, seat: int, now: int) -> Step[Table, ProblemEvent]:
    after = replace(moved(table, now), card=None, reaches=(), vines=(0,) * len(table.vines))
    return Step(after, [Solved(card, seat)])
