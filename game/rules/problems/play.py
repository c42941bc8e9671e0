"""Posing a problem and playing it out."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.rules.core import Step, with_item, without
from game.rules.problems import blocks, snatch
from game.rules.problems.actions import (
    Catch,
    Grab,
    LandHand,
    LiftBlock,
    Miss,
    PlaceBlock,
    PlaceGem,
    ProblemAction,
    Snatch,
    TurnTile,
)
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, SITE_HEIGHT, SITE_WIDTH, TURNS, Placed
from game.rules.problems.cards import GEMS, Adventurer, Card, Gem, Mask, Search, Temple, Toss
from game.rules.problems.events import (
    BlockLifted,
    BlockPlaced,
    BlockTumbled,
    GemBounced,
    GemMissing,
    GemSet,
    Missed,
    Posed,
    ProblemEvent,
    Solved,
    TileTurned,
)
from game.rules.problems.table import FLIP_MS, Table, moved

Played = Step[Table, ProblemEvent]


def pose(table: Table, card: Card, now: int) -> Played:
    """Turns a card. It may be Solved at once, or end in GemMissing, which the host game must act on."""
    table = replace(
        moved(table, now),
        card=card,
        cards_posed=table.cards_posed + 1,
        shown_at=now + FLIP_MS,
        site=EMPTY_SITE,
        sockets=(False, False, False),
        false_starters=(),
    )
    if isinstance(card, Search) and table.tiles.index(card.tile) in table.face_up:
        return _solved(table, card, Posed(card))
    if isinstance(card, Mask) and (missing := Counter(card.gems) - Counter(table.bag)):
        return Step(table, [Posed(card), GemMissing(next(iter(missing)))])
    return Step(table, [Posed(card)])


def legal_actions(table: Table) -> list[ProblemAction]:
    """A Snatch is listed for the whole of a card, though it is ignored in the first moments."""
    free = [seat for seat in table.seats if snatch.has_hand(table, seat)]
    keys: list[ProblemAction] = [Snatch(seat) for seat in free]
    match table.card:
        case Toss():
            return [Catch(), Miss(), *keys]
        case Temple():
            return [*_placings(), *(LiftBlock(i) for i, block in enumerate(table.site) if block), *keys]
        case Search():
            return [*(TurnTile(at) for at in range(len(table.tiles)) if at not in table.face_up), *keys]
        case Mask():
            empty = [socket for socket, full in enumerate(table.sockets) if not full]
            return [*(PlaceGem(socket, gem) for socket in empty for gem in GEMS if gem in table.bag), *keys]
        case Adventurer():
            return [*(Grab(seat) for seat in free), *keys]
    return []


def play(table: Table, action: ProblemAction, now: int) -> Played:
    match table.card, action:
        case _, Snatch(seat):
            return snatch.snatch(table, seat, now)
        case _, Grab(seat):
            return snatch.grab(table, seat, now)
        case _, LandHand():
            return snatch.land(table, now)
        case Toss() as card, Catch():
            return _solved(moved(table, now), card)
        case Toss(), Miss():
            return Step(moved(table, now), [Missed()])
        case Temple() as card, PlaceBlock(block, at) if action in _placings():
            return _place_block(moved(table, now), card, block, at)
        case Temple(), LiftBlock(block) if action in legal_actions(table):
            return _lift_block(moved(table, now), block)
        case Search() as card, TurnTile(place) if action in legal_actions(table):
            return _turn_tile(moved(table, now), card, place)
        case Mask() as card, PlaceGem(socket, gem) if action in legal_actions(table):
            return _place_gem(moved(table, now), card, socket, gem)
    return Step(table)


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


def _solved(table: Table, card: Card, *events: ProblemEvent) -> Played:
    return Step(replace(table, card=None), [*events, Solved(card, table.hunter)])


def _lift_block(table: Table, block: int) -> Played:
    site = blocks.settled(with_item(table.site, block, None))
    events: list[ProblemEvent] = [BlockLifted(block)]
    for index, (before, after) in enumerate(zip(table.site, site, strict=True)):
        if index != block and before and before != after:
            events.append(BlockPlaced(index, after) if after else BlockTumbled(index, before))
    return Step(replace(table, site=site), events)


def _place_block(table: Table, card: Temple, block: int, at: Placed) -> Played:
    table, events = _lift_block(table, block) if table.site[block] else Played(table)
    rest = blocks.landing(table.site, at)
    if not blocks.stands(table.site, rest):
        return Step(table, [*events, BlockTumbled(block, rest)])
    table = replace(table, site=with_item(table.site, block, rest))
    events = [*events, BlockPlaced(block, rest)]
    return _solved(table, card, *events) if blocks.is_built(table.site, card.plan) else Step(table, events)


def _turn_tile(table: Table, card: Search, place: int) -> Played:
    table = replace(table, seen=with_item(table.seen, place, table.cards_posed))
    if table.tiles[place] != card.tile:
        return Step(table, [TileTurned(place, right=False)])
    return _solved(replace(table, face_up=(*table.face_up, place)), card, TileTurned(place, right=True))


def _place_gem(table: Table, card: Mask, socket: int, gem: Gem) -> Played:
    if card.gems[socket] != gem:
        return Step(table, [GemBounced(socket, gem)])
    left, right, mouth = with_item(table.sockets, socket, True)
    table = replace(
        table, sockets=(left, right, mouth), bag=without(table.bag, gem), mask_gems=(*table.mask_gems, gem)
    )
    event = GemSet(socket, gem)
    return _solved(table, card, event) if all(table.sockets) else Step(table, [event])
