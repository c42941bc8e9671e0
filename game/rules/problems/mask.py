"""Complete the mask with gems from the bag."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item, without
from game.rules.problems.pieces import GEMS, Gem, Gold
from game.rules.problems.skill import Solver
from game.rules.problems.table import (
    Card,
    Played,
    Problem,
    ProblemAction,
    ProblemEvent,
    Table,
    moved,
    solved,
)

MASK_FACES = 12
GEM_MS = 1550


class PlaceGem(ProblemAction, frozen=True):
    socket: int
    gem: Gem


class GemSet(ProblemEvent, frozen=True):
    socket: int
    gem: Gem


class GemBounced(ProblemEvent, frozen=True):
    socket: int
    gem: Gem


class GemMissing(ProblemEvent, frozen=True):
    """The bag cannot complete this mask."""

    gem: Gem


class Mask(Struct, Card, frozen=True, forbid_unknown_fields=True, tag="mask"):
    gold: Gold
    face: Annotated[int, Meta(ge=1, le=MASK_FACES)]
    gems: tuple[Gem, Gem, Gem]  # left eye, right eye, mouth

    def pose(self, table: Table) -> Played:
        missing = Counter(self.gems) - Counter(table.bag)
        events = [GemMissing(next(iter(missing)))] if missing else []
        return Step(replace(table, problem=SettingGems(self)), events)


class SettingGems(Struct, Problem, frozen=True, forbid_unknown_fields=True, tag="mask"):
    card: Mask
    sockets: tuple[bool, bool, bool] = (False, False, False)  # which are full

    def legal_actions(self, table: Table) -> list[ProblemAction]:
        empty = [socket for socket, full in enumerate(self.sockets) if not full]
        return [PlaceGem(socket, gem) for socket in empty for gem in GEMS if gem in table.bag]

    def play(self, table: Table, action: ProblemAction, now: int) -> Played:
        if not isinstance(action, PlaceGem) or action not in self.legal_actions(table):
            return Step(table)
        table, socket, gem = moved(table, now), action.socket, action.gem
        if self.card.gems[socket] != gem:
            return Step(table, [GemBounced(socket, gem)])
        table = replace(table, bag=without(table.bag, gem), used_gems=(*table.used_gems, gem))
        left, right, mouth = with_item(self.sockets, socket, True)
        if left and right and mouth:
            return solved(table, self.card, GemSet(socket, gem))
        return Step(
            replace(table, problem=SettingGems(self.card, (left, right, mouth))), [GemSet(socket, gem)]
        )

    def suggest(self, table: Table, solver: Solver) -> tuple[ProblemAction, int]:
        socket = self.sockets.index(False)
        gem = solver.luck.choice(table.bag) if solver.fumbles else self.card.gems[socket]
        return PlaceGem(socket, gem), GEM_MS

    def check(self, table: Table) -> None:
        needed = Counter(gem for gem, full in zip(self.card.gems, self.sockets, strict=True) if not full)
        if not needed or needed - Counter(table.bag):
            raise ValueError("the mask is complete already, or never can be")
