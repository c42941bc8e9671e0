"""The painted board, in tiles: as one picture it would hold up a frame, and need four times its size."""

import math
from functools import lru_cache, partial
from itertools import pairwise, product
from threading import Lock

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.engine.canvas import Canvas, Painting
from game.engine.geometry import Box
from game.rules.lost_city.board import Board
from game.scenes.lost_city.camera import NEAR
from game.scenes.lost_city.painter import paint
from game.scenes.lost_city.places import MAP

GRIDS = {1: (3, 2), NEAR: (6, 4)}  # tiles across and down, by zoom
SHARP_FROM = 1.4  # the zoom at which the near tiles take over
COMING = MAP.inset(-100)  # a pan may soon bring this into sight

_painting_lock = Lock()  # two threads make tiles, and only one of them should paint


@lru_cache(maxsize=1)
def _painting(board: Board, pixels_per_unit: float) -> Surface:
    """Kept, since the canvas may drop its tiles and painting is slow. In 24 bits, to save memory."""
    return paint(board, pixels_per_unit, parts=False).convert(24)


class Ground:
    def __init__(self, board: Board) -> None:
        self._board, self._key = board, hash(board)
        self._tile = lru_cache(maxsize=64)(self._new_tile)

    def pictures(self, canvas: Canvas) -> list[Painting]:
        """The far view's. The near view's are too many to keep, and are made as it comes to them."""
        return [self._tile(canvas.scale, 1, number) for number in range(math.prod(GRIDS[1]))]

    def draw(self, canvas: Canvas, sheet: Box) -> None:
        """The far view's tiles stand in for near ones that are not ready, and for all until it is close."""
        if sheet.w < SHARP_FROM * MAP.w:
            _lay(canvas, self._within(canvas, 1, sheet, MAP))
            return
        near = self._within(canvas, NEAR, sheet, MAP)
        ready = [(tile, place) for tile, place in near if canvas.can_draw([tile])]
        if len(ready) < len(near):
            _lay(canvas, self._within(canvas, 1, sheet, MAP))
        _lay(canvas, ready)
        canvas.preload(tile for tile, _ in self._within(canvas, NEAR, sheet, COMING))

    def _within(self, canvas: Canvas, zoom: float, sheet: Box, area: Box) -> list[tuple[Painting, Rect]]:
        """The tiles of one zoom that reach the area, each with its place on the sheet."""
        scale = canvas.scale
        x, y, w, h = (round(length * scale) for length in sheet)
        places = _tiles(x, y, w, h, zoom)
        reaching = Rect([length * scale for length in area]).inflate(2, 2).collidelistall(places)
        return [(self._tile(scale, zoom, n), places[n]) for n in reaching]

    def _new_tile(self, scale: float, zoom: float, number: int) -> Painting:
        return Painting((self._key, zoom, number), partial(self._make, scale, zoom, number))

    def _make(self, scale: float, zoom: float, tile: int) -> Surface:
        # In steps, so that dragging the window's edge does not paint it afresh each time.
        fineness = math.ceil(scale * NEAR * 4) / 4
        size = _tiles(0, 0, round(MAP.w * zoom * scale), round(MAP.h * zoom * scale), zoom)[tile].size
        with _painting_lock:
            painting = _painting(self._board, fineness * MAP.w / self._board.size[0])
        part = painting.subsurface(_tiles(0, 0, *painting.size, zoom)[tile])
        return smoothscale(part, size).convert(Surface((1, 1), 0, 32))


def _lay(canvas: Canvas, tiles: list[tuple[Painting, Rect]]) -> None:
    scale = canvas.scale
    for tile, (x, y, w, h) in tiles:
        canvas.painting(*tile, Box(x / scale, y / scale, w / scale, h / scale))


@lru_cache(maxsize=8)
def _tiles(x: int, y: int, w: int, h: int, zoom: float) -> list[Rect]:
    """In reading order, and in whole pixels so that no gap opens between them."""
    across, down = GRIDS[zoom]
    xs = [x + w * n // across for n in range(across + 1)]
    ys = [y + h * n // down for n in range(down + 1)]
    return [
        Rect(left, top, right - left, bottom - top)
        for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs))
    ]
