"""The circle of ten tiles."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import shifted
from game.rules.problems.pieces import TILES
from game.rules.problems.search import Search, TileTurned
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import CIRCLE, CIRCLE_WIDTH, TILE_PLACES
from game.ui.motion import bump

WIDTH, HALO = 164, 250
FLIP_MS, PEEK_MS = 190, 850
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

    @property
    def busy(self) -> bool:
        return self._peek is not None or any(0 < turned < 1 for turned in self._turned)

    def show(self, event: TileTurned) -> None:
        audio = self._context.stage.audio
        audio.effect("tile-flip")
        audio.effect("tile-right" if event.right else "tile-wrong")
        self._peek = None if event.right else (event.place, PEEK_MS)
        if event.right:
            self._context.effects.sparkle(TILE_PLACES[event.place], 140)

    def update(self, ms: float) -> None:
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
            canvas.sprite(name, shifted(TILE_PLACES[place], 0, -14 * bump(turned)), WIDTH, scale=scale)
