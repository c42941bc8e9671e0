"""Build the temple on the card."""

from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, SITE_HEIGHT, SITE_WIDTH, TURNS, Placed, Plan, Site
from game.rules.problems.pieces import Gold
from game.rules.problems.skill import Solver
from game.rules.problems.table import Card, Played, Problem, ProblemAction, ProblemEvent, Table, moved, solved

BLOCK_MS, GUIDED_BLOCK_MS, HELPED_BLOCK_MS = 2400, 1800, 1500


class PlaceBlock(ProblemAction, frozen=True):
    block: int
    at: Placed  # where it is let go


class LiftBlock(ProblemAction, frozen=True):
    block: int


class BlockPlaced(ProblemEvent, frozen=True):
    block: int
    at: Placed


class BlockTumbled(ProblemEvent, frozen=True):
    block: int
    at: Placed


class BlockLifted(ProblemEvent, frozen=True):
    block: int


class Temple(Struct, Card, frozen=True, forbid_unknown_fields=True, tag="temple"):
    gold: Gold
    plan: Plan

    def pose(self, table: Table) -> Played:
        return Step(replace(table, problem=Building(self)))

    def check(self) -> None:
        if sorted(block.shape for block in self.plan) != sorted(BLOCKS) or not _all_stand(self.plan):
            raise ValueError("a temple is not the six blocks, standing")


class Building(Struct, Problem, frozen=True, forbid_unknown_fields=True, tag="temple"):
    card: Temple
    site: Site = EMPTY_SITE

    def legal_actions(self, table: Table) -> list[ProblemAction]:
        return [*_placings(), *(LiftBlock(index) for index, block in enumerate(self.site) if block)]

    def play(self, table: Table, action: ProblemAction, now: int) -> Played:
        match action:
            case PlaceBlock(block, at) if action in _placings():
                site, events = _place(self.site, block, at)
            case LiftBlock(block) if action in self.legal_actions(table):
                site, events = _lift(self.site, block)
            case _:
                return Step(table)
        if blocks.is_built(site, self.card.plan):
            return solved(moved(table, now), self.card, *events)
        return Step(replace(moved(table, now), problem=Building(self.card, site)), events)

    def suggest(self, table: Table, solver: Solver) -> tuple[ProblemAction, int] | None:
        step = blocks.next_block(self.site, self.card.plan)
        if not step:
            return None
        block, at = step
        ms = HELPED_BLOCK_MS if table.level.helped else GUIDED_BLOCK_MS if table.level.guided else BLOCK_MS
        return PlaceBlock(block, at) if at else LiftBlock(block), ms

    def check(self, table: Table) -> None:
        if len(self.site) != len(BLOCKS) or any(
            block and block.shape != shape for block, shape in zip(self.site, BLOCKS, strict=True)
        ):
            raise ValueError("the blocks are not the six of the box")
        if not _all_stand(self.site):
            raise ValueError("a block does not stand")
        if blocks.is_built(self.site, self.card.plan):
            raise ValueError("the temple is built already")


@cache
def _placings() -> dict[ProblemAction, None]:
    """Every way to let go of a block, as an ordered set."""
    return dict.fromkeys(
        PlaceBlock(index, at)
        for index, shape in enumerate(BLOCKS)
        for turn in range(TURNS[shape])
        for x in range(SITE_WIDTH)
        for y in range(SITE_HEIGHT)
        if blocks.on_site(at := Placed(shape, turn, x, y))
    )


def _lift(site: Site, block: int) -> tuple[Site, list[ProblemEvent]]:
    settled = blocks.settled(with_item(site, block, None))
    events: list[ProblemEvent] = [BlockLifted(block)]
    for index, (before, after) in enumerate(zip(site, settled, strict=True)):
        if index != block and before and before != after:
            events.append(BlockPlaced(index, after) if after else BlockTumbled(index, before))
    return settled, events


def _place(site: Site, block: int, at: Placed) -> tuple[Site, list[ProblemEvent]]:
    site, events = _lift(site, block) if site[block] else (site, [])
    rest = blocks.landing(site, at)
    if not blocks.stands(site, rest):
        return site, [*events, BlockTumbled(block, rest)]
    return with_item(site, block, rest), [*events, BlockPlaced(block, rest)]


@lru_cache(256)
def _all_stand(site: Site) -> bool:
    return all(
        blocks.stands(with_item(site, index, None), block) for index, block in enumerate(site) if block
    )
