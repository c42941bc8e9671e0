"""Finds the raft's way and a river's course."""

import heapq
import math
from collections.abc import Callable, Sequence
from itertools import product

from game.content.geometry import away, bearing, between, divided, gap, length, rounded, smoothed, walk
from game.content.trails.draft import RADIUS, RIVER, Draft
from game.rules.lost_city.board import Point

WATER = 44  # from the middle of a river to its bank
BEYOND = 40  # how far a river runs off the map
RIVER_STEP = 80
OFFSHORE = 92  # from the path to the raft's way
CELL = 52
_MOVES = [(x, y, math.hypot(x, y)) for x, y in product((-1, 0, 1), repeat=2) if x or y]

Side = tuple[int, int]  # of the map, as the way out across it
SIDES: tuple[Side, ...] = ((0, -1), (0, 1), (-1, 0), (1, 0))


def raft_way(draft: Draft, post: int, jetty: int) -> tuple[float, tuple[Point, ...]]:
    """The best way from beside one space to beside another, after how much it has to run over."""
    path = draft.path
    start, end = path[post], path[jetty]
    across = bearing(start, end)
    ways = [[away(start, across, OFFSHORE - 14), away(end, across, 14 - OFFSHORE)]]
    if math.dist(start, end) < 2.6 * OFFSHORE:
        ways = []
    for side in (-math.pi / 2, math.pi / 2):
        shore = [
            away(path[i], bearing(path[i - 1], path[i + 1]) + side, OFFSHORE) for i in range(post, jetty + 1)
        ]
        # Inside a bend the shore folds over itself.
        middle = [at for at in shore[1:-1] if gap(at, path[post : jetty + 1]) > OFFSHORE - 8]
        ways += [smoothed([shore[0], *middle, shore[-1]], 1), [shore[0], shore[-1]]]
    pictures = [stamp for stamp in draft.stamps if stamp.kind != RIVER]

    def trouble(way: list[Point]) -> float:
        total = max(0, 170 - length(way)) + length(way) / 40
        for at in walk(way, 40):
            total += max(0, OFFSHORE - 16 - gap(at, path)) + 2 * max(0, WATER + 10 - draft.depth(at))
            total += sum(max(0, each.width * RADIUS + 30 - math.dist(at, each.at)) for each in pictures)
        return total

    least, best = min((trouble(way), way) for way in ways)
    corners = divided(best, max(1, round(length(best) / RIVER_STEP)))
    return least, tuple(draft.inside(at, WATER / 2) for at in corners)


def river_through(draft: Draft, reach: Sequence[Point], *, across: bool) -> tuple[Point, ...]:
    """A river from edge to edge that takes in a stretch of water. It may be asked to go right across."""
    cost = _costs(draft)
    upper, side = _to_the_edge(draft, reach[0], SIDES, cost, reach[2:])
    others = [(-side[0], -side[1])] if across else [each for each in SIDES if each != side]
    lower, _ = _to_the_edge(draft, reach[-1], others, cost, [*upper[2:], *reach[:-2]])
    line = smoothed([*upper[::-1], *walk(reach, CELL)[1:-1], *lower], 6)
    return tuple(map(rounded, divided(line, max(2, round(length(line) / RIVER_STEP)))))


def _costs(draft: Draft) -> Callable[[Point], float]:
    """Water keeps off pictures and special spaces, crosses the path by the shortest way, and wanders."""
    path = draft.path
    special = [space.at for space in draft.spaces if space.kind in ("compass", "post", "jetty", "temple")]
    pictures = [(each.at, each.width * RADIUS + WATER) for each in draft.stamps if each.kind != RIVER]
    rivers = [at for each in draft.stamps for at in each.line]

    def cost(at: Point) -> float:
        x, y = at
        total = 1.7 + math.sin(x / 90 + 2 * math.sin(y / 170)) * math.sin(y / 80 + path[0][0])
        total += max(0, 100 - gap(at, path)) / 5 + max(0, 110 - gap(at, special)) / 2
        total += max(0, 110 - gap(at, rivers)) / 20
        return total + sum(max(0, room - math.dist(at, centre)) for centre, room in pictures) / 2

    return cost


def _to_the_edge(
    draft: Draft, start: Point, sides: Sequence[Side], cost: Callable[[Point], float], taken: Sequence[Point]
) -> tuple[list[Point], Side]:
    """The cheapest way out over one of the sides, on a grid."""
    width, height = draft.size
    cell = CELL * max(1, width / 1536)

    def point(square: tuple[int, int]) -> Point:
        return start[0] + square[0] * cell, start[1] + square[1] * cell

    def left(at: Point) -> tuple[float, Side]:
        x, y = at
        to_go = {(0, -1): y, (0, 1): height - y, (-1, 0): x, (1, 0): width - x}
        return min((to_go[side], side) for side in sides)

    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    frontier = [(0.0, 0.0, (0, 0))]
    while True:
        _, spent, square = heapq.heappop(frontier)
        to_go, side = left(point(square))
        if to_go <= 0:
            break
        for x, y, step in _MOVES:
            onto = (square[0] + x, square[1] + y)
            at = point(onto)
            if onto not in came_from and -cell < at[0] < width + cell and -cell < at[1] < height + cell:
                came_from[onto] = square
                by_the_edge = max(0, 70 - draft.depth(at)) / 12
                total = spent + step * (cost(at) + by_the_edge + max(0, 200 - gap(at, taken)) / 9)
                heapq.heappush(frontier, (total + 2 * left(at)[0] / cell, total, onto))
    squares = [square]
    while squares[-1] != (0, 0):
        squares.append(came_from[squares[-1]])
    line = [point(each) for each in reversed(squares)]
    out = (line[-1][0] + side[0] * 2 * BEYOND, line[-1][1] + side[1] * 2 * BEYOND)
    return [*line, between(line[-1], out)], side
