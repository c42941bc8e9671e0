"""Places on the screen, in design units: the stage is 1920x1080 whatever the window's size."""

import math
from typing import NamedTuple

Point = tuple[float, float]
WIDTH, HEIGHT = 1920, 1080


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        x, y, w, h = self
        return x <= point[0] < x + w and y <= point[1] < y + h

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)


STAGE = Box(0, 0, WIDTH, HEIGHT)


def around(centre: Point, w: float, h: float | None = None) -> Box:
    h = w if h is None else h
    return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)


def row(centre: Point, count: int, w: float, h: float, gap: float) -> list[Box]:
    """Boxes side by side, centred as a group."""
    return [around((centre[0] + (i - (count - 1) / 2) * (w + gap), centre[1]), w, h) for i in range(count)]


def shifted(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy


def towards(point: Point, degrees: float, distance: float) -> Point:
    """Degrees run clockwise from straight up, as a sprite's angle does."""
    radians = math.radians(degrees)
    return point[0] + distance * math.sin(radians), point[1] - distance * math.cos(radians)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
