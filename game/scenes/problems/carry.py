"""Drag and drop, which works as click-then-click too."""

import math
from typing import Generic, TypeVar

from game.engine.geometry import Point
from game.engine.input import Input, Released

Thing = TypeVar("Thing")

DRAG_DISTANCE = 28  # a shakier click than this is a drag


class Carry(Generic[Thing]):
    def __init__(self) -> None:
        self.thing: Thing | None = None
        self._pressed_at: Point | None = None

    def pick_up(self, thing: Thing, at: Point | None) -> None:
        """`at` is where the pointer went down, or None if it was a key."""
        self.thing, self._pressed_at = thing, at

    def put_down(self) -> None:
        self.thing = self._pressed_at = None

    def release(self, event: Input) -> bool | None:
        """On the release that follows picking up: whether it ends a drag, rather than a tap."""
        if not isinstance(event, Released) or self._pressed_at is None:
            return None
        start, self._pressed_at = self._pressed_at, None
        return math.dist(start, event.at) > DRAG_DISTANCE
