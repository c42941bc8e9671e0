"""The table on which problems are posed. A game hands it the bag, the tiles and the seats."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import with_item
from game.rules.players import Level
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, Site, is_built, stands
from game.rules.problems.cards import TILES, Adventurer, Card, Gem, Mask, Search, Temple, Tile

FLIP_MS = 110  # from turning a card to its face showing
MAX_VINES = 2


class Reach(Struct, frozen=True, forbid_unknown_fields=True):
    """A hand on its way to the adventurer."""

    seat: int
    sent_at: int
    lands_at: int


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    levels: tuple[Level, ...]  # by seat
    hunter: int
    bag: tuple[Gem, ...]
    tiles: tuple[Tile, ...]
    vines: tuple[int, ...]  # by seat
    seen: tuple[int, ...]  # by place: the number of the card at which that tile last showed, or 0
    face_up: tuple[int, ...] = ()
    mask_gems: tuple[Gem, ...] = ()  # out of the bag until the table is cleared

    card: Card | None = None  # the unsolved problem
    cards_posed: int = 0
    shown_at: int = 0
    site: Site = EMPTY_SITE
    sockets: tuple[bool, bool, bool] = (False, False, False)
    reaches: tuple[Reach, ...] = ()  # in the order sent
    false_starters: tuple[int, ...] = ()  # on this card

    # The hunter's moves pace the bots, whatever the other players press meanwhile.
    moves: int = 0
    moved_at: int = 0

    @property
    def level(self) -> Level:
        return self.levels[self.hunter]

    @property
    def seats(self) -> range:
        return range(len(self.levels))


def lay_table(levels: tuple[Level, ...], hunter: int, bag: tuple[Gem, ...], tiles: tuple[Tile, ...]) -> Table:
    return Table(levels, hunter, bag, tiles, vines=(0,) * len(levels), seen=(0,) * len(tiles))


def cleared(table: Table, hunter: int, bag: tuple[Gem, ...]) -> Table:
    """Ready for the next hunter: a full bag and every tile covered, each still in its place."""
    return replace(table, hunter=hunter, bag=bag, face_up=(), mask_gems=(), card=None, reaches=())


def moved(table: Table, now: int) -> Table:
    return replace(table, moves=table.moves + 1, moved_at=now)


def check_table(table: Table) -> None:
    """Raises ValueError on a table that play could not have led to."""
    if not all(
        0 <= count < 2**53 for count in (table.cards_posed, table.moves, table.shown_at, table.moved_at)
    ):
        raise ValueError("a count or a time is out of range")
    if sorted(table.tiles) != sorted(TILES) or len(table.seen) != len(TILES):
        raise ValueError("the tiles are not the ten of the box")
    if not all(0 <= seen <= table.cards_posed for seen in table.seen):
        raise ValueError("a tile was seen at a card that is still to come")
    if Counter(table.face_up) - Counter(place for place, seen in enumerate(table.seen) if seen):
        raise ValueError("a tile is face up that was never turned")
    if len(table.vines) != len(table.levels) or not all(0 <= vines <= MAX_VINES for vines in table.vines):
        raise ValueError("the vines do not match the hands")
    hands = (table.hunter, *table.false_starters, *(reach.seat for reach in table.reaches))
    if any(seat not in table.seats for seat in hands):
        raise ValueError("a hand belongs to nobody")
    if table.reaches and not isinstance(table.card, Adventurer):
        raise ValueError("a hand reaches for nothing")
    if len(table.site) != len(BLOCKS) or not all(
        block is None or block.shape == shape for block, shape in zip(table.site, BLOCKS, strict=True)
    ):
        raise ValueError("the blocks are not the six of the box")
    if not _all_stand(table.site):
        raise ValueError("a block does not stand")
    if table.card:
        check_card(table.card)
        if not _left_to_solve(table):
            raise ValueError("the problem is solved already, or never can be")


def check_card(card: Card) -> None:
    if isinstance(card, Temple) and not (
        sorted(block.shape for block in card.plan) == sorted(BLOCKS) and _all_stand(card.plan)
    ):
        raise ValueError("a temple is not the six blocks, standing")


@lru_cache(256)
def _all_stand(site: Site) -> bool:
    return all(stands(with_item(site, index, None), block) for index, block in enumerate(site) if block)


def _left_to_solve(table: Table) -> bool:
    match table.card:
        case Temple(plan=plan):
            return not is_built(table.site, plan)
        case Search(tile=tile):
            return table.tiles.index(tile) not in table.face_up
        case Mask(gems=gems):
            needed = Counter(gem for gem, full in zip(gems, table.sockets, strict=True) if not full)
            return bool(needed) and needed <= Counter(table.bag)
    return True
