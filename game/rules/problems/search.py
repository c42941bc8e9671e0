"""Find the tile on the card."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, chance, shuffled, with_item
from game.rules.problems.pieces import Gold, Tile
from game.rules.problems.skill import Solver
from game.rules.problems.table import Card, Played, Problem, ProblemAction, ProblemEvent, Table, moved, solved

TILE_MS = 950


class TurnTile(ProblemAction, frozen=True):
    place: int


class TileTurned(ProblemEvent, frozen=True):
    place: int
    right: bool


class TilesSwapped(ProblemEvent, frozen=True):
    places: tuple[int, int]


class Search(Struct, Card, frozen=True, forbid_unknown_fields=True, tag="search"):
    gold: Gold
    tile: Tile

    def pose(self, table: Table) -> Played:
        if table.tiles.index(self.tile) in table.face_up:
            return solved(table, self)
        table = replace(table, problem=Searching(self))
        return _swap_two(table) if "monkey" in table.twists else Step(table)


class Searching(Struct, Problem, frozen=True, forbid_unknown_fields=True, tag="search"):
    card: Search

    def legal_actions(self, table: Table) -> list[ProblemAction]:
        return [TurnTile(place) for place in range(len(table.tiles)) if place not in table.face_up]

    def play(self, table: Table, action: ProblemAction, now: int) -> Played:
        if not isinstance(action, TurnTile) or action not in self.legal_actions(table):
            return Step(table)
        place = action.place
        table = replace(moved(table, now), seen=with_item(table.seen, place, table.cards_posed))
        if table.tiles[place] != self.card.tile:
            return Step(table, [TileTurned(place, right=False)])
        return solved(
            replace(table, face_up=(*table.face_up, place)), self.card, TileTurned(place, right=True)
        )

    def suggest(self, table: Table, solver: Solver) -> tuple[ProblemAction, int]:
        unknown = []
        for place, seen in enumerate(table.seen):
            recall = solver.skill.memory ** (table.cards_posed - seen)
            if seen and chance(solver.seed, "recall", table.hunter, place, seen).random() < recall:
                if table.tiles[place] == self.card.tile:
                    return TurnTile(place), TILE_MS
            elif place not in table.face_up:
                unknown.append(place)
        return TurnTile(solver.luck.choice(unknown)), TILE_MS

    def check(self, table: Table) -> None:
        if table.tiles.index(self.card.tile) in table.face_up:
            raise ValueError("the tile is found already")


def _swap_two(table: Table) -> Played:
    """The monkey likes those that have been seen. Whoever watches him still knows where they are."""
    covered = [place for place in range(len(table.tiles)) if place not in table.face_up]
    if len(covered) < 2:
        return Step(table)
    luck = chance(table.moved_at, "monkey")
    one, other, *_ = sorted(shuffled(covered, luck), key=lambda place: not table.seen[place])
    order = [{one: other, other: one}.get(place, place) for place in range(len(table.tiles))]
    tiles, seen = tuple(table.tiles[place] for place in order), tuple(table.seen[place] for place in order)
    return Step(replace(table, tiles=tiles, seen=seen), [TilesSwapped((one, other))])
