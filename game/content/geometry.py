"""Lines on a map, and finding what is near without looking at everything."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from game.rules.lost_city.board import Point


def length(line: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(line))


def walk(line: Sequence[Point], step: float) -> list[Point]:
    """Points at every `step` along a line, and its end."""
    points, ahead = [], 0.0
    for (ax, ay), (bx, by) in pairwise(line):
        span = math.hypot(bx - ax, by - ay)
        while ahead < span:
            points.append((ax + (bx - ax) * ahead / span, ay + (by - ay) * ahead / span))
            ahead += step
        ahead -= span
    return [*points, line[-1]]


class Nearby:
    """Points sorted into squares, so that a board ten times as long takes only ten times as long."""

    def __init__(self, points: Iterable[Point], reach: float) -> None:
        self._reach = reach
        self._squares: defaultdict[tuple[int, int], list[tuple[Point, int]]] = defaultdict(list)
        for index, (x, y) in enumerate(points):
            self._squares[int(x // reach), int(y // reach)].append(((x, y), index))

    def within(self, at: Point) -> Iterator[tuple[float, int]]:
        """The distance and index of each point within reach."""
        column, row = int(at[0] // self._reach), int(at[1] // self._reach)
        for square in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            for point, index in self._squares.get(square, ()):
                if (distance := math.dist(at, point)) <= self._reach:
                    yield distance, index

    def nearest(self, at: Point) -> int | None:
        return min(self.within(at), default=(0, None))[1]
