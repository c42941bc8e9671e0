"""Movements that leave a puppet where it was. `t` runs from 0 to 1 over one of them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from game.ui.motion import bump, overshoot

SETTLE_S = 0.2  # after a loop is stopped


class Nudge(Struct, frozen=True, gc=False):
    x: float = 0
    y: float = 0
    turn: float = 0
    wider: float = 0
    taller: float = 0
    fainter: float = 0


class Shape(NamedTuple):
    nudge: Callable[[float, float], Nudge]
    much: float
    seconds: float
    times: int = 1


def _wave(t: float) -> float:
    return math.sin(math.tau * t)


def _swell(t: float) -> float:
    return math.sin(math.pi * t) ** 2


SHAPES = {
    "shake": Shape(lambda t, much: Nudge(x=much * _wave(t)), 5, 0.14, 4),
    "wobble": Shape(lambda t, much: Nudge(turn=much * _wave(t)), 10, 0.45, 2),
    "tip": Shape(lambda t, much: Nudge(turn=much * _swell(t)), 20, 0.5),
    "hop": Shape(lambda t, much: Nudge(y=-much * bump(t)), 35, 0.4),
    "bob": Shape(lambda t, much: Nudge(y=much * _wave(t)), 5, 2),
    "sway": Shape(lambda t, much: Nudge(x=much * _wave(t)), 15, 2),
    "circle": Shape(lambda t, much: Nudge(x=much * _wave(t), y=-much * _swell(t)), 30, 1.5),
    "spin": Shape(lambda t, much: Nudge(turn=much * t), 360, 0.7),
    "squash": Shape(lambda t, much: Nudge(wider=much * _swell(t), taller=-much * _swell(t)), 0.22, 0.35),
    "pulse": Shape(lambda t, much: Nudge(wider=much * _swell(t), taller=much * _swell(t)), 0.2, 0.5),
    "flap": Shape(lambda t, much: Nudge(taller=-much * _swell(t)), 0.8, 0.25, 3),
    "pop": Shape(lambda t, much: Nudge(wider=overshoot(t) - 1, taller=overshoot(t) - 1), 1, 0.35),
    "twinkle": Shape(lambda t, much: Nudge(fainter=much * _swell(t)), 0.7, 1.2),
    "scroll": Shape(lambda t, much: Nudge(x=much * t), -800, 2),
    "rain": Shape(lambda t, much: Nudge(y=much * t), 500, 1),
}


@dataclass(slots=True)
class Movement:
    shape: Shape
    much: float
    start: float
    period: float
    end: float
    ambient: bool = False
    settle: float = 0.0

    def stop(self, time: float) -> None:
        if self.end > time:
            self.end, self.settle = time + SETTLE_S, SETTLE_S

    def nudge(self, time: float) -> Nudge:
        left = self.end - time
        much = self.much * left / self.settle if left < self.settle else self.much
        return self.shape.nudge((time - self.start) / self.period % 1, much)
