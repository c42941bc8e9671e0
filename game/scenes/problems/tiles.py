"""The circle of ten tiles."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.rules.problems.pieces import TILES
from game.rules.problems.search import Search, TilesSwapped, TileTurned
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import CIRCLE, CIRCLE_WIDTH, TILE_PLACES
from game.ui.motion import between, bump, ease, progress

WIDTH, HALO = 164, 250
FLIP_MS, PEEK_MS = 190, 850
SWAP_MS, MONKEY = 1100, 300
PICTURES = [
    Sprite("table/circle", CIRCLE_WIDTH),
    Sprite("ui/halo", HALO),
    *(Sprite(f"tiles/{tile}", WIDTH) for tile in ("back", *TILES)),
]


class TileCircle:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        self._turned = [float(place in context.table.face_up) for place in range(len(TILES))]  # 1: face up
        self._peek: tuple[int, float] | None = None  # a wrong tile, and how much longer it shows
        self._swapped: tuple[int, ...] = ()  # the two that the monkey is moving
        self._swap_ms = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._peek or self._swapped) or any(0 < turned < 1 for turned in self._turned)

    def show(self, event: TileTurned) -> None:
        audio = self._context.stage.audio
        audio.effect("tile-flip")
        audio.effect("tile-right" if event.right else "tile-wrong")
        self._peek = None if event.right else (event.place, PEEK_MS)
        if event.right:
            self._context.effects.sparkle(TILE_PLACES[event.place], 140)

    def swap(self, event: TilesSwapped) -> None:
        self._context.stage.audio.effect("monkey")
        self._swapped, self._swap_ms, self._peek = event.places, 0.0, None
        for place in event.places:
            self._turned[place] = 0.0

    def update(self, ms: float) -> None:
        self._swap_ms += ms
        self._swapped = self._swapped if self._swap_ms < SWAP_MS else ()
        if self._peek:
            self._peek = (self._peek[0], self._peek[1] - ms) if self._peek[1] > ms else None
        for place, turned in enumerate(self._turned):
            up = place in self._context.table.face_up or (self._peek and self._peek[0] == place)
            self._turned[place] = min(1, turned + ms / FLIP_MS) if up else max(0, turned - ms / FLIP_MS)

    def draw(self, canvas: Canvas) -> None:
        table, stage = self._context.table, self._context.stage
        canvas.sprite("table/circle", CIRCLE, CIRCLE_WIDTH)
        for place, turned in enumerate(self._turned):
            if isinstance(table.card, Search) and place not in table.face_up:
                canvas.sprite("ui/halo", TILE_PLACES[place], HALO)
            name = f"tiles/{table.tiles[place] if turned > 0.5 else 'back'}"
            size = stage.focus.scale(f"tile-{place}") + 0.18 * bump(turned)
            scale = abs(math.cos(math.pi * turned)) * size, size
            canvas.sprite(name, shifted(self._where(place), 0, -14 * bump(turned)), WIDTH, scale=scale)

    def draw_monkey(self, canvas: Canvas) -> None:
        if self._swapped:
            size = min(1, 3 * bump(progress(self._swap_ms, SWAP_MS)))
            canvas.sprite("twists/monkey", CIRCLE, MONKEY, scale=size)

    def _where(self, place: int) -> Point:
        if place not in self._swapped:
            return TILE_PLACES[place]
        which = self._swapped.index(place)
        start, t = TILE_PLACES[self._swapped[1 - which]], ease(progress(self._swap_ms, SWAP_MS))
        return between(start, TILE_PLACES[place], t, 110 if which else -60)
