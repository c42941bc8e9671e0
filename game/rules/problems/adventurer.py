"""Everyone races to snatch the adventurer."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, Timed, chance
from game.rules.problems.pieces import Gold
from game.rules.problems.skill import Solver
from game.rules.problems.table import (
    Card,
    Played,
    PressKey,
    Problem,
    ProblemAction,
    ProblemEvent,
    Solved,
    Table,
    moved,
)

VINE_MS = 300
CUB_HEAD_START_MS = 170
DECOY_MS = 0, 900, 1400  # for which a decoy may come first
KEY_MS, GRAB_MS = 420, 900


class Grab(ProblemAction, frozen=True):
    """A press on the adventurer by the player who has the pointer."""

    seat: int


class LandHand(ProblemAction, frozen=True):
    """A deadline: the first hand arrives."""


class HandSent(ProblemEvent, frozen=True):
    seat: int
    lands_at: int


class Reach(Struct, frozen=True, forbid_unknown_fields=True):
    """A hand on its way to the adventurer."""

    seat: int
    sent_at: int
    lands_at: int


class Adventurer(Struct, Card, frozen=True, forbid_unknown_fields=True, tag="adventurer"):
    gold: Gold

    def pose(self, table: Table) -> Played:
        delay = chance(table.moved_at, "decoy").choice(DECOY_MS) if "decoy" in table.twists else 0
        return Step(replace(table, problem=Snatching(self), shown_at=table.shown_at + delay))


class Snatching(Struct, Problem, frozen=True, forbid_unknown_fields=True, tag="adventurer"):
    for_everyone: ClassVar[bool] = True

    card: Adventurer
    reaches: tuple[Reach, ...] = ()  # in the order sent

    def legal_actions(self, table: Table) -> list[ProblemAction]:
        free = self._free_hands(table)
        return [*map(Grab, free), *map(PressKey, free)]

    def play(self, table: Table, action: ProblemAction, now: int) -> Played:
        match action:
            case PressKey(seat) if seat in self._free_hands(table):
                return self._send(table, seat, now, _journey_ms(table, seat))
            case Grab(seat) if seat in self._free_hands(table) and now >= table.shown_at:
                return (
                    self._send(table, seat, now, 0)
                    if _tangle_ms(table, seat)
                    else self._won(table, seat, now)
                )
            case LandHand() if (first := self._first()) and now >= first.lands_at:
                return self._won(table, first.seat, now)
        return Step(table)

    def suggest(self, table: Table, solver: Solver) -> tuple[ProblemAction, int] | None:
        seat = solver.seat
        if seat not in self._free_hands(table):
            return None
        return (Grab(seat), GRAB_MS) if seat == table.hunter else (PressKey(seat), KEY_MS)

    def deadline(self) -> Timed[ProblemAction] | None:
        first = self._first()
        return Timed(first.lands_at, LandHand()) if first else None

    def halted(self) -> Problem:
        return Snatching(self.card)

    def check(self, table: Table) -> None:
        if any(reach.seat not in table.seats for reach in self.reaches):
            raise ValueError("a hand belongs to nobody")

    def _free_hands(self, table: Table) -> list[int]:
        return [seat for seat in table.seats if all(reach.seat != seat for reach in self.reaches)]

    def _first(self) -> Reach | None:
        return min(self.reaches, key=lambda reach: reach.lands_at, default=None)

    def _send(self, table: Table, seat: int, now: int, journey_ms: int) -> Played:
        lands_at = now + journey_ms + _tangle_ms(table, seat)
        problem = Snatching(self.card, (*self.reaches, Reach(seat, now, lands_at)))
        return Step(replace(table, problem=problem), [HandSent(seat, lands_at)])

    def _won(self, table: Table, seat: int, now: int) -> Played:
        after = replace(moved(table, now), problem=None, vines=(0,) * len(table.vines))
        return Step(after, [Solved(self.card, seat)])


def _journey_ms(table: Table, seat: int) -> int:
    behind_a_cub = not table.levels[seat].helped and any(level.helped for level in table.levels)
    return table.level.reach_ms + (CUB_HEAD_START_MS if behind_a_cub else 0)


def _tangle_ms(table: Table, seat: int) -> int:
    forgiven = 1 if table.levels[seat].has_outline else 0
    return VINE_MS * max(0, table.vines[seat] - forgiven)
