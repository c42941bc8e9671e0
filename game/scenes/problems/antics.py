"""What a thing does for joy, when its problem is solved."""

from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.ui.motion import keyed

MOMENT_MS = 1600
Keys = tuple[float, ...]  # values spread evenly over the moment


class Antic(NamedTuple):
    x: Keys = (0,)
    y: Keys = (0,)
    turn: Keys = (0,)
    wide: Keys = (1,)
    tall: Keys = (1,)

    def place(self, at: Point, t: float) -> Point:
        return shifted(at, keyed(self.x, t), keyed(self.y, t))

    def angle(self, t: float) -> float:
        return keyed(self.turn, t)

    def scale(self, t: float, size: float = 1) -> Point:
        return size * keyed(self.wide, t), size * keyed(self.tall, t)

    def draw(self, canvas: Canvas, name: str, at: Point, width: float, t: float, size: float = 1) -> None:
        canvas.sprite(name, self.place(at, t), width, scale=self.scale(t, size), angle=self.angle(t))
