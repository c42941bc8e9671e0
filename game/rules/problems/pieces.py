"""The gems and the tiles."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

Gem = Literal["yellow", "green", "red"]
Tile = Literal[
    "parrot", "snake", "monkey", "butterfly", "turtle", "compass", "lantern", "rope", "boot", "binoculars"
]
Gold = Annotated[int, Meta(ge=1, le=9)]  # what a card is worth

GEMS: tuple[Gem, ...] = get_args(Gem)
TILES: tuple[Tile, ...] = get_args(Tile)
