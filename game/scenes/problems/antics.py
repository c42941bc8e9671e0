"""What a thing does for joy, when its problem is solved."""

from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.ui.motion import ease, mix

MOMENT_MS = 1600
Keys = tuple[float, ...]  # values spread evenly over the moment


class Antic(NamedTuple):
    x: Keys = (0,)
    y: Keys = (0,)
    turn: Keys = (0,)
    wide: Keys = (1,)
    tall: Keys = (1,)

    def place(self, at: Point, t: float) -> Point:
        return shifted(at, _value(self.x, t), _value(self.y, t))

    def angle(self, t: float) -> float:
        return _value(self.turn, t)

    def scale(self, t: float, size: float = 1) -> Point:
        return size * _value(self.wide, t), size * _value(self.tall, t)

    def draw(self, canvas: Canvas, name: str, at: Point, width: float, t: float, size: float = 1) -> None:
        canvas.sprite(name, self.place(at, t), width, scale=self.scale(t, size), angle=self.angle(t))


def _value(keys: Keys, t: float) -> float:
    index, way = divmod(t * (len(keys) - 1), 1)
    return mix(keys[int(index)], keys[min(int(index) + 1, len(keys) - 1)], ease(way))
