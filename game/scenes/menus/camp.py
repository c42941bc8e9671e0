"""The camp round the title, which fills with what the family has brought home."""

import math
from collections import Counter
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Point, shifted
from game.rules.problems.mask import MASK_FACES
from game.rules.rescue.envelopes import CHAPTERS
from game.scenes.logo import BUNTING
from game.storage import stickers
from game.storage.family import Family
from game.ui.hats import wearing


class Thing(NamedTuple):
    picture: str
    at: Point
    width: float
    sway: float = 0  # degrees either way


POLES = (66, 570), (1854, 570)
FIRST_PEG, PEG_STEP = 314, 92
FIRE = 960, 996
FIRESIDE = (862, 936), (1058, 936), (912, 856), (1008, 856), (796, 862), (1124, 862)
FIGURE_WIDTH = 136
FIXTURES = (
    *(Thing("camp/pole", at, 90) for at in POLES),
    Thing("camp/tent", (170, 800), 320),
    Thing("camp/hearth", shifted(FIRE, 0, 38), 180),
)
TILE_SPOTS: dict[str, tuple[Point, float]] = {
    "parrot": ((68, 194), 112),
    "monkey": ((1852, 192), 116),
    "butterfly": ((300, 756), 64),
    "lantern": ((46, 930), 88),
    "rope": ((48, 1020), 84),
    "boot": ((1204, 800), 76),
    "compass": ((730, 800), 60),
    "binoculars": ((1630, 868), 72),
    "snake": ((1862, 850), 92),
    "turtle": ((1132, 1036), 84),
}
# How many it takes for each size of a pile.
STORIES, TEMPLES, GAMES = (1, 10, 25, 45, 70), (1, 4, 9, 14, 20), (1, 3, 8, 15, 30)
BOOKS_AT, TEMPLE_AT, GOLD_AT = (786, 1006), (1740, 812), (1398, 830)


class Camp:
    def __init__(self, family: Family) -> None:
        self.souvenirs = souvenirs(family)
        lately = {player.person for player in family.lineup}
        people = sorted(family.people, key=lambda person: person.id not in lately)
        seated = zip(FIRESIDE, (person.player for person in people), strict=False)
        self._campers = sorted(seated, key=lambda camper: camper[0][1])

    def draw(self, canvas: Canvas, sway_s: float) -> None:
        for number, thing in enumerate((*FIXTURES, *self.souvenirs)):
            angle = thing.sway * math.sin(sway_s * 1.4 + number)
            canvas.sprite(thing.picture, thing.at, thing.width, angle=angle)
        for number, (at, player) in enumerate(self._campers):
            bob = 2 * math.sin(sway_s * 2 + number * 2)
            with wearing(canvas, player):
                canvas.sprite(f"cast/{player.character}-idle", shifted(at, 0, bob), FIGURE_WIDTH)
        flicker = 0.04 * math.sin(sway_s * 5)
        canvas.sprite("landmarks/camp-fire", FIRE, 120, scale=(1 - flicker, 1 + flicker))


def souvenirs(family: Family) -> list[Thing]:
    things = {stickers.tile(tile): spot for tile, spot in TILE_SPOTS.items()}
    things |= {stickers.mask(face): (_peg(face), 96) for face in range(1, MASK_FACES + 1)}
    found = [Thing(f"camp/{name}", *spot) for name, spot in things.items() if name in family.stickers]
    found += [
        Thing(f"camp/chapter-{n}", _on_bunting(n), 88, sway=5) for n in CHAPTERS if n in family.chapters
    ]
    counts = Counter(map(stickers.kind_of, family.stickers))
    games = max((person.games for person in family.people), default=0)
    for pile, count, steps, at, width in (
        ("books", counts["story"], STORIES, BOOKS_AT, 96),
        ("temple", counts["temple"], TEMPLES, TEMPLE_AT, 170),
        ("gold", games, GAMES, GOLD_AT, 150),
    ):
        if size := len([step for step in steps if count >= step]):
            found.insert(0, Thing(f"camp/{pile}-{size}", at, width))
    return found


def _peg(face: int) -> Point:
    row, side = divmod(face - 1, 2)
    return POLES[side][0], FIRST_PEG + PEG_STEP * row


def _on_bunting(chapter: int) -> Point:
    """From left to right, half on each string."""
    half = len(CHAPTERS) // 2
    place = chapter if chapter <= half else len(CHAPTERS) + 1 - chapter
    along = (place - 0.4) * 0.145
    y = 10 * (1 - along) ** 2 + 200 * along * (1 - along) + 92 * along**2 + 36
    return (BUNTING * along if chapter <= half else STAGE.w - BUNTING * along), y
