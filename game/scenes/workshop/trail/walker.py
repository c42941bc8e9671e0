"""An explorer who tries the trail, hopping from the compass to the Temple."""

from collections.abc import Sequence

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.scenes.workshop.trail.places import Lens
from game.ui.motion import between

PIECE = Sprite("cast/tiger-piece", 66)
HOP_MS = 170
RISE, HOP_HEIGHT = 30, 26
LINGER = 5  # hops, at the Temple


class Walker:
    def __init__(self, path: Sequence[Point]) -> None:
        self._path = path
        self._hops = 0.0

    @property
    def finished(self) -> bool:
        return self._hops >= len(self._path) + LINGER

    def update(self, ms: float) -> range:
        """The spaces that it has just landed on."""
        before, self._hops = int(self._hops), self._hops + ms / HOP_MS
        return range(before + 1, min(int(self._hops) + 1, len(self._path)))

    def draw(self, canvas: Canvas, lens: Lens, calm: bool) -> None:
        hops, t = divmod(self._hops, 1)
        start, end = (self._path[min(int(hops) + ahead, len(self._path) - 1)] for ahead in (0, 1))
        at = between(lens.place(start), lens.place(end), t, 0 if calm else HOP_HEIGHT)
        alpha = min(1, self._hops + 0.3, len(self._path) + LINGER - self._hops)
        canvas.sprite(PIECE.name, shifted(at, 0, -RISE), PIECE.width, alpha=alpha)
