"""Picking up the die or the ball, and letting it go. A click is only a very short carry."""

import math
from collections import deque
from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.input import Input, Moved, Released
from game.ui.motion import between

SWING_MS = 120  # a throw takes its way and its strength from so much of the hand's last movement
FOLLOW_THROUGH = 3  # times that movement
CARRIED = 90  # from home; any nearer is a click that slipped


class Throw(NamedTuple):
    start: Point
    aim: Point | None = None  # where it was flung, if it was carried at all


class Throwable:
    def __init__(self, home: Point) -> None:
        self.home = home
        self.held = False
        self.throw = Throw(home)  # the one that it would make now
        self._swing: deque[tuple[float, Point]] = deque()

    @property
    def at(self) -> Point:
        return self.throw.start

    def pick_up(self) -> None:
        self.held = True
        self._swing.clear()

    def follow(self, event: Input, now: float) -> bool:
        """Returns whether the event threw it."""
        if not self.held or not isinstance(event, Moved | Released):
            return False
        self._swing.append((now, event.at))
        while self._swing[0][0] < now - SWING_MS:
            self._swing.popleft()
        aim = between(self._swing[0][1], event.at, 1 + FOLLOW_THROUGH)
        self.throw = Throw(event.at, aim if math.dist(event.at, self.home) > CARRIED else None)
        self.held = isinstance(event, Moved)
        return not self.held

    def take(self) -> Throw:
        """The throw that was made, by hand or else from home. After it, the next starts afresh."""
        throw, self.throw, self.held = self.throw, Throw(self.home), False
        return throw

    def put_back(self) -> None:
        if self.held:
            self.take()
