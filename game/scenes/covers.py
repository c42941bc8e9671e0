"""The one table of games. It holds no more than the title shows, so that none is imported for it."""

from typing import NamedTuple


class Cover(NamedTuple):
    name: str  # in commands and files. It also names the game's module in `catalogue/`, and its picture.
    title: str
    blurb: str


COVERS = {
    cover.name: cover
    for cover in (
        Cover("treasure", "Jungle Treasure", "Beat the hidden hourglass"),
        Cover("lost-city", "The Lost City", "Race to the Temple"),
        Cover("grand", "Grand Expedition", "Both games in one"),
        Cover("rescue", "The Rescue", "Win it together"),
    )
}
