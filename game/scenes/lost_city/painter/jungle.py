"""The ground, and everything that grows wherever there is room for it."""

import math
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import itemgetter
from random import Random

import pygame
from pygame import FRect, Mask, Surface

from game.content.landmarks import Mood, art_of
from game.lull import give_way
from game.rules.lost_city.board import HUTS, Board, Landmark, Point
from game.scenes.lost_city.painter.layout import box, frame, place_labels
from game.scenes.lost_city.painter.sheet import Sheet
from game.scenes.lost_city.painter.ways import Ways

GRASS = "#3f9250"
CELL = 4  # units to one bit of the masks that say where there is room
MEADOW, MEADOWS_APART, DEEP_JUNGLE = 124, 270, 250  # widths
MARGIN = 70  # trees beyond the sheet's edge lean into it
# Plants' width, how far apart they stand, and their shapes. Each size grows where the one before cannot.
STOREYS = (
    (124, 58, ("tree", "tree", "tree", "tree", "palm", "palm", "bush")),
    (88, 44, ("tree", "tree", "tree", "palm", "palm", "bush")),
    (60, 33, ("tree", "palm", "bush", "bush")),
    (40, 33, ("bush",)),
)


# Plain jungle drifts between these, so that a map with few pictures still has light and shade.
GROVES = (
    Mood("shade", ("dark", "dark", "deep", "green"), ("dark-tuft", "plant", "stone", "bloom-blue")),
    Mood("meadow", ("green", "green", "dark", "blossom"), ("tuft", "dark-tuft", "plant", "bloom-white")),
    Mood("meadow", ("lime", "lime", "green", "blossom"), ("tuft", "tuft", "dark-tuft", "bloom-pink")),
)
GROVE_EDGES = (-0.6, 0.5)  # of the light


class Jungle:
    def __init__(self, board: Board, ways: Ways, sheet: Sheet) -> None:
        self._sheet = sheet
        self._heart = FRect((0, 0), board.size).inflate(-90, -90)
        self._area = sheet.bounds.inflate(2 * MARGIN, 2 * MARGIN)
        self._regions = [(each, mood) for each in board.landmarks if (mood := art_of(each.picture).jungle)]
        clear = Surface([int(side / CELL) for side in self._area.size], pygame.SRCALPHA)
        for ribbon in (ways.trail, *ways.waters):
            for at, radius in ribbon:
                give_way()
                pygame.draw.circle(clear, "white", self._cell(at), (radius + 2) / CELL)
        for at in (at for jetty in ways.jetties for at in jetty):
            pygame.draw.circle(clear, "white", self._cell(at), 22 / CELL)
        for label in place_labels(board, ways):
            clear.fill("white", self._cells(box(label.at, label.size)))
        for landmark in board.landmarks:
            pygame.draw.ellipse(clear, "white", self._cells(_glade(landmark)))
        self._clear = pygame.mask.from_surface(clear)
        self._meadows = self._find_meadows(board)
        for at in (at for meadow in self._meadows for at in meadow):
            self._clear.draw(_disc(MEADOW // CELL), self._cell((at[0] - MEADOW / 2, at[1] - MEADOW / 2)))

    def lay_ground(self) -> None:
        self._sheet.surface.fill(GRASS)
        for at, chance in self._spots(230, room=0):
            self._sheet.stamp(f"ground-{_grove(at).ground}", at, 300, mirrored=chance.random() < 0.5)
        for region, mood in self._regions:
            self._sheet.cutouts.end_layer()
            self._sheet.stamp(f"ground-{mood.ground}", region.at, region.width * 2.1)

    def plant(self) -> None:
        for at, chance in self._spots(31, room=16, but_not=56):
            self._sheet.stamp(chance.choice(self._mood(at, chance).accents), at, 42)
        for at in (at for meadow in self._meadows for at in meadow):
            chance = Random(round(at[0]) * round(at[1]))
            spot = at[0] + chance.uniform(-45, 45), at[1] + chance.uniform(-45, 45)
            self._sheet.stamp(chance.choice(self._mood(at, chance).accents), spot, 42)
        plants = []
        larger = 0.0
        for width, spacing, shapes in STOREYS:
            for at, chance in self._spots(spacing, room=width * 0.72, but_not=larger * 0.86):
                shape = chance.choice(shapes)
                foot = at[1] + width * (0.55 if shape == "palm" else 0.3)
                plants.append((foot, f"{shape}-{self._canopy(at, chance)}", at, width, chance.random() < 0.5))
            larger = width
        for name, width in sorted({(name, width) for _, name, _, width, _ in plants}):
            self._sheet.cutouts.cut(name, width)  # by name, so that each is decoded once for all its sizes
        for _, name, at, width, mirrored in sorted(plants):
            self._sheet.stamp(name, at, width, mirrored=mirrored)
        for at, chance in self._spots(190, room=70):
            self._sheet.stamp(chance.choice(("eyes", "butterfly")), at, 42)

    def _find_meadows(self, board: Board) -> list[list[Point]]:
        """Each is a few round patches. They open up deep jungle, or show an animal lost in it."""
        spots = self._spots(MEADOWS_APART, room=DEEP_JUNGLE)
        middles = [at for at, chance in spots if self._heart.collidepoint(at) and chance.random() < 0.75]
        meadows = [[(x - 55, y + 12), (x, y - 14), (x + 55, y + 8)] for x, y in middles]
        for animal in (each for each in board.landmarks if not each.label):
            x, y = animal.at
            around = [(x - 110, y), (x + 110, y), (x, y - 110), (x, y + 110)]
            if sum(self._has_room(at, 90) for at in around) >= 3:
                meadows.append([(x, y + 8)])
        return meadows

    def _canopy(self, at: Point, chance: Random) -> str:
        """Trees darken away from the board, so that the eye stays on the trail."""
        outside = math.dist(at, box(at, (0, 0)).clamp(self._heart).center)
        if outside > chance.uniform(0, 70):
            return "deep" if outside > chance.uniform(30, 220) else "dark"
        return chance.choice(self._mood(at, chance).canopies)

    def _mood(self, at: Point, chance: Random) -> Mood:
        reaches = ((math.dist(each.at, at) / each.width, mood) for each, mood in self._regions)
        far, mood = min(reaches, key=itemgetter(0), default=(math.inf, GROVES[0]))
        return mood if far < chance.uniform(0.8, 1.05) else _grove(at)

    def _spots(self, spacing: int, room: float, but_not: float = 0) -> Iterator[tuple[Point, Random]]:
        """The spots of a shaken grid that have so much room.

        Each has its own dice, so that the jungle is the same whatever the bleed.
        """
        area = self._area
        columns = range(int(area.left // spacing), int(area.right // spacing) + 1)
        for column, row in product(columns, range(int(area.top // spacing), int(area.bottom // spacing) + 1)):
            give_way()
            seed = zlib.crc32(b"%d %d %d" % (column, row, spacing))
            at = ((column + row % 2 / 2 + seed % 61 / 100) * spacing, (row + seed % 59 / 100) * spacing)
            if (not room or self._has_room(at, room)) and not (but_not and self._has_room(at, but_not)):
                yield at, Random(seed)

    def _has_room(self, at: Point, width: float) -> bool:
        return not self._clear.overlap(
            _disc(int(width / CELL)), self._cell((at[0] - width / 2, at[1] - width / 2))
        )

    def _cell(self, at: Point) -> tuple[int, int]:
        return int(at[0] // CELL - self._area.left // CELL), int(at[1] // CELL - self._area.top // CELL)

    def _cells(self, area: FRect) -> tuple[Point, Point]:
        return self._cell(area.topleft), (area.width / CELL, area.height / CELL)


def _grove(at: Point) -> Mood:
    x, y = at
    light = math.sin(x / 120 + 2 * math.sin(y / 210)) + math.sin(y / 100 + 2 * math.sin(x / 260))
    return GROVES[bisect_left(GROVE_EDGES, light)]


def _glade(landmark: Landmark) -> FRect:
    """The room that a picture needs. Trees crowd in behind it, and animals sit among them."""
    picture = frame(landmark)
    if not landmark.label:
        return picture.scale_by(0.5).move(0, picture.height * 0.15)
    return picture.scale_by(0.8 if landmark.picture in HUTS else 1, 0.8).move(0, picture.height * 0.1)


@cache
def _disc(width: int) -> Mask:
    disc = Surface((width, width), pygame.SRCALPHA)
    pygame.draw.ellipse(disc, "white", disc.get_rect())
    return pygame.mask.from_surface(disc)
