"""The names by which the family's file knows each sticker."""

import zlib

from game.rules.problems.mask import Mask
from game.rules.problems.search import Search
from game.rules.problems.table import Card
from game.rules.problems.temple import Temple


def story(track: int) -> str:
    return f"story-{track}"


def chapter(number: int) -> str:
    return f"chapter-{number}"


def mask(face: int) -> str:
    return f"mask-{face}"


def tile(name: str) -> str:
    return f"tile-{name}"


def of_card(card: Card) -> str | None:
    """A temple has no name, so it is known by where its blocks stand."""
    match card:
        case Temple(plan=plan):
            blocks = sorted(f"{block.shape} {block.turn} {block.x} {block.y}" for block in plan)
            return f"temple-{zlib.crc32(','.join(blocks).encode()):08x}"
        case Mask(face=face):
            return mask(face)
        case Search(tile=name):
            return tile(name)
    return None


def kind_of(sticker: str) -> str:
    return sticker.partition("-")[0]
