"""What is the same for every problem: turning its card, and false starts."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, Timed, with_item
from game.rules.problems.table import (
    DEAF_MS,
    FLIP_MS,
    MAX_VINES,
    Card,
    Played,
    PressKey,
    ProblemAction,
    ProblemEvent,
    Table,
    moved,
)


class TurnCard(Struct, frozen=True):
    """The game that hosts the table answers this, as it holds the pile."""


class Posed(ProblemEvent, frozen=True):
    card: Card


class FalseStart(ProblemEvent, frozen=True):
    seat: int


def pose(table: Table, card: Card, now: int) -> Played:
    """Turns a card. It may be Solved at once, or prove impossible, which the game must act on."""
    table = replace(
        moved(table, now), cards_posed=table.cards_posed + 1, shown_at=now + FLIP_MS, false_starters=()
    )
    table, events = card.pose(table)
    return Step(table, [Posed(card), *events])


def legal_actions(table: Table) -> list[ProblemAction]:
    """A key is listed for the whole of a card, though it is ignored in the first moments."""
    if not table.problem:
        return []
    false_starts = [] if table.for_everyone else [PressKey(seat) for seat in table.seats]
    return [*table.problem.legal_actions(table), *false_starts]


def play(table: Table, action: ProblemAction, now: int) -> Played:
    if not table.problem:
        return Step(table)
    if isinstance(action, PressKey):
        if action.seat not in table.seats:
            return Step(table)
        if table.moved_at + FLIP_MS + DEAF_MS <= now < table.shown_at:  # fooled by the decoy
            return _false_start(table, action.seat)
        if now < table.shown_at + DEAF_MS:
            return Step(table)
        if not table.for_everyone:
            return _false_start(table, action.seat)
    return table.problem.play(table, action, now)


def deadline(table: Table) -> Timed[ProblemAction] | None:
    return table.problem.deadline() if table.problem else None


def _false_start(table: Table, seat: int) -> Played:
    vines = with_item(table.vines, seat, min(MAX_VINES, table.vines[seat] + 1))
    starters = tuple(sorted({*table.false_starters, seat}))
    return Step(replace(table, vines=vines, false_starters=starters), [FalseStart(seat)])
