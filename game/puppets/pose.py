"""A place, a turn and a size on the stage."""

import math

from msgspec import Struct

from game.engine.geometry import Point


class Pose(Struct, frozen=True, gc=False):
    """Where a pivot is on the stage. `across` is negative for a puppet that has turned round.

    It is a Struct, as a frame makes hundreds and a NamedTuple takes five times as long.
    """

    x: float = 0
    y: float = 0
    turn: float = 0
    across: float = 1
    down: float = 1
    alpha: float = 1
    layer: float = 0
    tint: str = ""

    def place(self, x: float, y: float) -> Point:
        """The point on the stage that lies this far from the pivot in the drawing."""
        x, y = x * self.across, y * self.down
        if not self.turn:
            return self.x + x, self.y + y
        radians = math.radians(self.turn)
        sin, cos = math.sin(radians), math.cos(radians)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def measure(self, point: Point) -> Point:
        """The reverse of `place`."""
        sin, cos = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        x, y = point[0] - self.x, point[1] - self.y
        return (x * cos + y * sin) / (self.across or 1), (y * cos - x * sin) / (self.down or 1)

    @property
    def handed(self) -> int:
        """In a mirror, clockwise is the other way."""
        return -1 if self.across * self.down < 0 else 1


FLOOR = Pose()
