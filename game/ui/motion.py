"""How things travel. `t` runs from 0 to 1."""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from game.engine.geometry import Point, clamp

Steps = Generator[float | Callable[[], bool], None, None]


def progress(elapsed: float, ms: float) -> float:
    return clamp(elapsed / ms, 0, 1)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def bump(t: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * t * (1 - t)


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def keyed(keys: Sequence[float], t: float) -> float:
    """Eases through values that are spread evenly from 0 to 1."""
    index, way = divmod(t * (len(keys) - 1), 1)
    return mix(keys[int(index)], keys[min(int(index) + 1, len(keys) - 1)], ease(way))


def between(start: Point, end: Point, t: float, arc: float = 0.0) -> Point:
    return mix(start[0], end[0], t), mix(start[1], end[1], t) - arc * bump(t)


def chase(value: float, goal: float, ms: float, lag_ms: float = 70) -> float:
    """A step towards a goal that may itself be moving. It does arrive."""
    return goal if abs(goal - value) < 0.002 else mix(goal, value, math.exp(-ms / lag_ms))


def chase_point(point: Point, goal: Point, ms: float, lag_ms: float = 70) -> Point:
    return chase(point[0], goal[0], ms, lag_ms), chase(point[1], goal[1], ms, lag_ms)


@dataclass
class Script:
    """Plays a ceremony written as a generator, which yields milliseconds or a condition to wait for."""

    steps: Steps | None = None
    t: float = 1.0  # how far through the present wait
    _wait: float | Callable[[], bool] = 0.0
    _waited: float = 0.0

    @property
    def running(self) -> bool:
        return self.steps is not None

    def update(self, ms: float) -> None:
        self._waited += ms
        while self.steps:
            if callable(self._wait):
                if not self._wait():
                    return
                self._waited = 0.0
            elif self._waited < self._wait:
                self.t = self._waited / self._wait
                return
            else:
                self._waited -= self._wait
            self.t = 1.0
            wait = next(self.steps, None)
            if wait is None:
                self.steps = None
            else:
                self._wait = wait
