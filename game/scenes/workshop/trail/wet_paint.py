"""Plain path and water, which stand in under the finger until the land has been painted."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.engine.canvas import Canvas, Painting
from game.engine.geometry import Box, Point
from game.scenes.lost_city.painter import RIVER, RIVER_BANKS, TRAIL
from game.scenes.lost_city.painter.ways import RIVER_RADIUS, TRAIL_RADIUS
from game.scenes.workshop.trail.places import Lens

TILE = 128  # pixels. Only the tiles that change are drawn again.
# By whether it is water, and from the bottom up: the colour, and half the width.
COATS: dict[bool, list[tuple[str, float]]] = {
    True: [(colour, RIVER_RADIUS + grow) for colour, grow, _ in (RIVER_BANKS[1], RIVER[0], RIVER[2])],
    False: [(colour, TRAIL_RADIUS + grow) for colour, grow, _ in TRAIL[1:]],
}


class Dash(NamedTuple):
    start: Point
    end: Point
    water: bool


class Tile(NamedTuple):
    column: int
    row: int
    dashes: frozenset[Dash]


def dashes_of(path: Sequence[Point], rivers: Iterable[Sequence[Point]]) -> set[Dash]:
    dashes = {Dash(start, end, water=False) for start, end in pairwise(path)}
    return dashes | {Dash(start, end, water=True) for river in rivers for start, end in pairwise(river)}


class WetPaint:
    def __init__(self) -> None:
        self._view: tuple[Lens, float] | None = None
        self._dashes: set[Dash] = set()
        self._tiles: frozenset[Tile] = frozenset()
        self._next: frozenset[Tile] | None = None  # which take their place when all have been painted

    @property
    def busy(self) -> bool:
        return self._next is not None

    def draw(self, canvas: Canvas, lens: Lens, dashes: set[Dash]) -> None:
        """A small change shows at once, and one to the whole path after a few frames."""
        if self._view != (lens, canvas.scale):
            self._view, self._dashes = (lens, canvas.scale), set()
            self._swap(canvas, frozenset())
        if self._next is None and self._dashes != dashes:
            self._dashes, self._next = dashes, _tiles(dashes, lens, canvas.scale)
        if self._next is not None:
            new = (_painting(tile, lens, canvas.scale) for tile in self._next - self._tiles)
            if canvas.make_in_time(new):
                self._swap(canvas, self._next)
        canvas.kept(_lay, self._tiles, lens)

    def _swap(self, canvas: Canvas, tiles: frozenset[Tile]) -> None:
        for tile in self._tiles.union(self._next or ()) - tiles:
            canvas.discard(tile)
        self._tiles, self._next = tiles, None


def _lay(canvas: Canvas, tiles: frozenset[Tile], lens: Lens) -> None:
    side = TILE / canvas.scale
    for tile in tiles:
        box = Box(tile.column * side, tile.row * side, side, side)
        canvas.painting(*_painting(tile, lens, canvas.scale), box, at_once=True)


def _painting(tile: Tile, lens: Lens, scale: float) -> Painting:
    return Painting(tile, partial(_paint, tile, lens, scale))


def _tiles(dashes: set[Dash], lens: Lens, scale: float) -> frozenset[Tile]:
    def touched(one: float, other: float, reach: float) -> range:
        low, high = min(one, other) - reach, max(one, other) + reach
        return range(int(low * scale // TILE), int(high * scale // TILE) + 1)

    found: defaultdict[tuple[int, int], list[Dash]] = defaultdict(list)
    for dash in dashes:
        (ax, ay), (bx, by) = lens.place(dash.start), lens.place(dash.end)
        reach = (RIVER_RADIUS + 12 if dash.water else TRAIL_RADIUS + 4) * lens.unit
        for square in product(touched(ax, bx, reach), touched(ay, by, reach)):
            found[square].append(dash)
    return frozenset(Tile(column, row, frozenset(each)) for (column, row), each in found.items())


def _paint(tile: Tile, lens: Lens, scale: float) -> Surface:
    surface = Surface((TILE, TILE), pygame.SRCALPHA)
    corner = Vector2(tile.column, tile.row) * TILE
    for water, coats in COATS.items():
        dashes = [(dash.start, dash.end) for dash in tile.dashes if dash.water == water]
        ends = {at: Vector2(lens.place(at)) * scale - corner for dash in dashes for at in dash}
        lines = [(ends[start], ends[end], _sideways(start, end)) for start, end in dashes]
        for colour, half_width in coats:
            ink, radius = pygame.Color(colour), round(half_width * lens.unit * scale)
            for start, end, sideways in lines:
                across = sideways * (radius - 0.5)
                pygame.draw.polygon(
                    surface, ink, (start + across, end + across, end - across, start - across)
                )
            for at in ends.values():
                pygame.draw.circle(surface, ink, at, radius)
    return surface


def _sideways(start: Point, end: Point) -> Vector2:
    return Vector2(start[1] - end[1], end[0] - start[0]) / (math.dist(start, end) or 1)
