"""Values that change over a show. Each can be read at any moment, in any order."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.content.staging.directions import Ease
from game.ui.motion import ease, ease_out, overshoot

T = TypeVar("T")
Spell = tuple[float, float]  # from when and until when a value stays as it is


def _bounce(t: float) -> float:
    return 1 - abs(math.cos(2.5 * math.pi * t**1.6)) * (1 - t**2) ** 3


EASES: dict[Ease, Callable[[float], float]] = {
    "smooth": ease,
    "even": lambda t: t,
    "in": lambda t: t * t,
    "out": ease_out,
    "spring": overshoot,
    "bounce": _bounce,
}


class Pace(NamedTuple):
    start: float
    seconds: float = 0.0
    ease: Ease = "smooth"

    @property
    def at_once(self) -> "Pace":
        return Pace(self.start)


class Steps(Generic[T]):
    """Jumps from one value to the next."""

    __slots__ = ("_values", "times")

    def __init__(self, first: T) -> None:
        self.times: list[float] = []
        self._values = [first]

    def set(self, time: float, value: T) -> None:
        index = bisect_right(self.times, time)
        self.times.insert(index, time)
        self._values.insert(index + 1, value)

    def at(self, time: float) -> T:
        return self._values[bisect_right(self.times, time)]

    def spell(self, time: float) -> Spell:
        return _spell(self.times, time)


class Curve:
    """Glides from one number to the next. A new glide takes over from wherever the last has got to."""

    __slots__ = ("_glides", "first", "times")

    def __init__(self, first: float) -> None:
        self.reset(first)

    def reset(self, first: float) -> None:
        self.first = first
        self.times: list[float] = []
        self._glides: list[tuple[Pace, float, float]] = []

    def glide(self, goal: float, pace: Pace) -> None:
        self._glides.append((pace, self.at(pace.start), goal))
        self.times.append(pace.start)

    def at(self, time: float) -> float:
        if not self.times or not (begun := bisect_right(self.times, time)):
            return self.first
        (start, seconds, easing), origin, goal = self._glides[begun - 1]
        if time >= start + seconds:
            return goal
        return origin + (goal - origin) * EASES[easing]((time - start) / seconds)

    def spell(self, time: float) -> Spell:
        """In a glide, it begins after this moment."""
        begun = bisect_right(self.times, time)
        start, end = _spell(self.times, time)
        return start + self._glides[begun - 1][0].seconds if begun else start, end


def _spell(changes: list[float], time: float) -> Spell:
    past = bisect_right(changes, time)
    return changes[past - 1] if past else -math.inf, changes[past] if past < len(changes) else math.inf
