"""Gems, tiles and the five kinds of problem card."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.rules.problems.blocks import Plan

Gem = Literal["yellow", "green", "red"]
Tile = Literal[
    "parrot", "snake", "monkey", "butterfly", "turtle", "compass", "lantern", "rope", "boot", "binoculars"
]
GEMS: tuple[Gem, ...] = get_args(Gem)
TILES: tuple[Tile, ...] = get_args(Tile)
MASK_FACES = 12


class _Card(Struct, frozen=True, forbid_unknown_fields=True):
    gold: Annotated[int, Meta(ge=1, le=9)]


class Toss(_Card, frozen=True, tag="toss"):
    pass


class Temple(_Card, frozen=True, tag="temple"):
    plan: Plan


class Search(_Card, frozen=True, tag="search"):
    tile: Tile


class Mask(_Card, frozen=True, tag="mask"):
    face: Annotated[int, Meta(ge=1, le=MASK_FACES)]
    gems: tuple[Gem, Gem, Gem]  # left eye, right eye, mouth


class Adventurer(_Card, frozen=True, tag="adventurer"):
    pass


Card = Toss | Temple | Search | Mask | Adventurer


class Contents(Struct, frozen=True, forbid_unknown_fields=True):
    """What the box holds."""

    gems: tuple[Gem, ...]
    cards: tuple[Card, ...]


def kind_of(card: Card) -> str:
    return str(card.__struct_config__.tag)
