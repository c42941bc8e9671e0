"""The box of Jungle Treasure: its gems and its cards."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.content.files import ContentError, read_data
from game.content.temples import TEMPLES, load_temple
from game.paths import LEVELS
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.blocks import Plan
from game.rules.problems.mask import MASK_FACES, Mask
from game.rules.problems.pieces import TILES, Gem
from game.rules.problems.search import Search
from game.rules.problems.table import Card, Contents
from game.rules.problems.temple import Temple
from game.rules.problems.toss import Toss

BOX = LEVELS / "treasure" / "box.toml"

Count = Annotated[int, Meta(ge=1, le=25)]
Gold = Annotated[int, Meta(ge=1, le=9)]


class _Gold(Struct, forbid_unknown_fields=True):
    toss: Gold
    temple: Gold
    search: Gold
    mask: Gold
    adventurer: Gold


class _Cards(Struct, forbid_unknown_fields=True):
    toss: Count
    adventurer: Count
    search_per_tile: Count
    masks: Annotated[list[tuple[Gem, Gem, Gem]], Meta(max_length=MASK_FACES)]


class _Box(Struct, forbid_unknown_fields=True):
    gems: dict[Gem, Count]
    gold: _Gold
    cards: _Cards


def load_box(more_temples: Iterable[Plan] = ()) -> Contents:
    box = read_data(BOX, _Box)
    gold, cards = box.gold, box.cards
    for gems in cards.masks:
        if missing := Counter(gems) - Counter(box.gems):
            raise ContentError(BOX, f"a mask needs more {next(iter(missing))} gems than the bag holds")
    return Contents(
        tuple(Counter(box.gems).elements()),
        (
            *[Toss(gold.toss)] * cards.toss,
            *(Temple(gold.temple, plan) for plan in (*_shipped_temples(), *more_temples)),
            *[Search(gold.search, tile) for tile in TILES] * cards.search_per_tile,
            *(Mask(gold.mask, face, gems) for face, gems in enumerate(cards.masks, start=1)),
            *[Adventurer(gold.adventurer)] * cards.adventurer,
        ),
    )


@cache
def _shipped_temples() -> tuple[Plan, ...]:
    return tuple(load_temple(path) for path in sorted(TEMPLES.glob("*.tmx")))


def cards_of(box: Contents, plans: Iterable[Plan]) -> tuple[Card, ...]:
    """The box's cards for these temples, in the same order."""
    by_plan = {card.plan: card for card in box.cards if isinstance(card, Temple)}
    return tuple(by_plan[plan] for plan in plans)
