"""Lines on a map, and finding what is near without looking at everything."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product, repeat

from game.lull import give_way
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


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def away(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def around(centre: Point, radius: float, count: int) -> list[Point]:
    return [away(centre, math.tau * each / count, radius) for each in range(count)]


def shifted(at: Point, start: Point, end: Point, share: float = 1) -> Point:
    """Moved by a share of the way from `start` to `end`."""
    return at[0] + (end[0] - start[0]) * share, at[1] + (end[1] - start[1]) * share


def rounded(at: Point) -> Point:
    return round(at[0], 1), round(at[1], 1)


def gap(at: Point, points: Iterable[Point]) -> float:
    """The distance to the nearest of the points."""
    give_way()  # trails are made on a thread, and most of that time is spent here
    return min(map(math.dist, repeat(at), points), default=math.inf)


def closest(at: Point, points: Sequence[Point]) -> int:
    distances = list(map(math.dist, repeat(at), points))
    return distances.index(min(distances))


def divided(line: Sequence[Point], parts: int) -> list[Point]:
    """The ends of so many equal parts of a line."""
    points = walk(line, max(length(line) / parts, 1e-6))[:parts]
    return points + [line[-1]] * (parts + 1 - len(points))


def smoothed(line: Sequence[Point], passes: int) -> list[Point]:
    """With its corners rounded off. The ends stay."""
    points = list(line)
    for _ in range(passes):
        threes = zip(points, points[1:], points[2:], strict=False)
        points[1:-1] = [between(here, between(before, after)) for before, here, after in threes]
    return points


class Nearby:
    """Points sorted into squares, so that a board ten times as long takes only ten times as long."""

    def __init__(self, points: Iterable[Point], reach: float) -> None:
        self._reach = reach
        self._squares: defaultdict[tuple[int, int], list[tuple[Point, int]]] = defaultdict(list)
        for index, (x, y) in enumerate(points):
            self._squares[int(x // reach), int(y // reach)].append(((x, y), index))

    def within(self, at: Point) -> Iterator[tuple[float, int]]:
        """The distance and index of each point within reach."""
        give_way()
        column, row = int(at[0] // self._reach), int(at[1] // self._reach)
        for square in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            for point, index in self._squares.get(square, ()):
                if (distance := math.dist(at, point)) <= self._reach:
                    yield distance, index

    def nearest(self, at: Point) -> int | None:
        return min(self.within(at), default=(0, None))[1]
