"""Plain path and water, which stand in under the finger until the land has been painted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point
from game.scenes.lost_city.painter import RIVER, RIVER_BANKS, TRAIL
from game.scenes.lost_city.painter.ways import RIVER_RADIUS, TRAIL_RADIUS
from game.scenes.workshop.trail.places import Lens

TILE = 128  # pixels. Only the tiles that change are drawn again.
# From the bottom up: whether it is water, the colour, and half the width.
COATS = (
    *((True, colour, RIVER_RADIUS + grow) for colour, grow, _ in (RIVER_BANKS[1], RIVER[0], RIVER[2])),
    *((False, colour, TRAIL_RADIUS + grow) for colour, grow, _ in TRAIL[1:]),
)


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
        self._laid: tuple[set[Dash], Lens, float] | None = None
        self._tiles: frozenset[Tile] = frozenset()

    def draw(self, canvas: Canvas, lens: Lens, dashes: set[Dash]) -> None:
        if self._laid != (dashes, lens, canvas.scale):
            self._laid = dashes, lens, canvas.scale
            tiles = _tiles(dashes, lens, canvas.scale)
            for tile in self._tiles - tiles:
                canvas.discard(tile)
            self._tiles = tiles
        canvas.kept(_lay, self._tiles, lens)


def _lay(canvas: Canvas, tiles: frozenset[Tile], lens: Lens) -> None:
    side = TILE / canvas.scale
    for tile in tiles:
        box = Box(tile.column * side, tile.row * side, side, side)
        canvas.painting(tile, partial(_paint, tile, lens, canvas.scale), box, at_once=True)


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
    lines = [
        (
            dash.water,
            Vector2(lens.place(dash.start)) * scale - corner,
            Vector2(lens.place(dash.end)) * scale - corner,
        )
        for dash in tile.dashes
    ]
    for water, colour, half_width in COATS:
        ink, radius = pygame.Color(colour), round(half_width * lens.unit * scale)
        for is_water, start, end in lines:
            if is_water == water:
                across = (end - start).rotate(90) * (radius - 0.5) / (start.distance_to(end) or 1)
                pygame.draw.polygon(
                    surface, ink, (start + across, end + across, end - across, start - across)
                )
                pygame.draw.circle(surface, ink, start, radius)
                pygame.draw.circle(surface, ink, end, radius)
    return surface
