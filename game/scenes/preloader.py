"""Asks for a game's coming pictures a few at a time, since asking for them all makes a long frame."""

from collections.abc import Callable, Iterable

from game.engine.canvas import Canvas, Picture

A_FRAME = 12


class Preloader:
    def __init__(self, pictures: Callable[[], Iterable[Picture]]) -> None:
        self._pictures = pictures
        self._moment: object = None
        self._stale = True
        self._waiting: list[Picture] = []

    def load(self, canvas: Canvas, moment: object = None) -> None:
        """In every frame. The pictures are listed afresh for a new `moment`, after its own busy frame."""
        if self._stale:
            self._stale, self._waiting = False, list(self._pictures())
        canvas.preload(self._waiting[:A_FRAME])
        del self._waiting[:A_FRAME]
        if moment != self._moment:
            self._moment, self._stale = moment, True
