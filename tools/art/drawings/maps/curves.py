"""Smooth lines through points, and how far things are from them."""

import math
from collections.abc import Sequence
from random import Random

from tools.art.drawings.backdrops.plants import Point


def curve(points: Sequence[Point], steps: int = 20) -> list[Point]:
    """The Catmull-Rom spline, which is also the line that the team walks."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    found = []
    for leg in range(len(points) - 1):
        a, b, c, d = padded[leg : leg + 4]
        for step in range(steps):
            t = step / steps
            spot = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
            found.append((spot.real, spot.imag))
    return [*found, points[-1]]


def path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def blob(rng: Random, x: float, y: float, rx: float, ry: float) -> str:
    """An uneven oval."""
    ring = []
    for corner in range(9):
        angle, reach = corner * math.tau / 9, rng.uniform(0.86, 1.12)
        ring.append((x + rx * reach * math.cos(angle), y + ry * reach * math.sin(angle)))
    return path(curve([*ring, *ring[:3]], 10)[10:-10]) + "Z"


def distance(point: Point, line: Sequence[Point]) -> float:
    return min(math.dist(point, other) for other in line)
