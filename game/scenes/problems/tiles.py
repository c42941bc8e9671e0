"""The circle of ten tiles."""

import math
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, shifted, towards
from game.rules.problems.actions import TurnTile
from game.rules.problems.cards import TILES, Search
from game.rules.problems.events import TileTurned
from game.scenes.problems.context import PANEL, TableContext
from game.ui.motion import bump
from game.ui.targets import Target

CIRCLE, CIRCLE_WIDTH = PANEL.centre, 820
PLACES: tuple[Point, ...] = tuple(towards(CIRCLE, 36 * n, 315) for n in range(len(TILES)))
WIDTH = 164
FLIP_MS, PEEK_MS = 190, 850


class TileCircle:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        self._turned = [float(place in context.table.face_up) for place in range(len(TILES))]  # 1: face up
        self._peek: tuple[int, float] | None = None  # a wrong tile, and how much longer it shows

    @property
    def busy(self) -> bool:
        return self._peek is not None or any(0 < turned < 1 for turned in self._turned)

    def targets(self) -> list[Target]:
        table = self._context.table
        if not isinstance(table.card, Search):
            return []
        covered = [place for place in range(len(TILES)) if place not in table.face_up]
        return [
            Target(f"tile-{n}", around(PLACES[n], 150), partial(self._turn, n), n == covered[0], sound=None)
            for n in covered
        ]

    def show(self, event: TileTurned) -> None:
        audio = self._context.stage.audio
        audio.effect("tile-flip")
        audio.effect("tile-right" if event.right else "tile-wrong")
        self._peek = None if event.right else (event.place, PEEK_MS)
        if event.right:
            self._context.effects.sparkle(PLACES[event.place], 140)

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
                canvas.sprite("ui/halo", PLACES[place], 250)
            name = f"tiles/{table.tiles[place] if turned > 0.5 else 'back'}"
            size = stage.focus.scale(f"tile-{place}") + 0.18 * bump(turned)
            scale = abs(math.cos(math.pi * turned)) * size, size
            canvas.sprite(name, shifted(PLACES[place], 0, -14 * bump(turned)), WIDTH, scale=scale)

    def rehearse(self, canvas: Canvas) -> None:
        for tile in TILES:
            canvas.sprite(f"tiles/{tile}", CIRCLE, WIDTH)

    def _turn(self, place: int) -> None:
        self._context.act(TurnTile(place))
