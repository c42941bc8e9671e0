"""A path that winds over the map as if somebody had planned it: a walk on a coarse grid, rounded and bent."""

import math
from random import Random

from game.content.geometry import away, bearing, between, divided, gap, length, rounded, smoothed, walk
from game.content.trails.draft import EDGE
from game.content.trails.spacing import FIRST_STEP
from game.rules.lost_city.board import Point

Node = tuple[int, int]

STEPS = (64, 104)  # the shortest and longest between spaces
LANE = 150  # the least between two stretches of the path
SHORT = 42  # spaces: a shorter trail has room for wider bends
WALKS = 20  # of which the most winding is taken


def winding_path(spaces: int, size: Point, chance: Random) -> list[Point] | None:
    """None if this try did not work out."""
    step = min(max(5000 / spaces, STEPS[0] + 4), 98) * chance.uniform(0.97, 1.05)
    wanted = step * spaces
    columns, rows = _grid(wanted, size, chance)
    across, down = (size[0] - 2 * EDGE - 30) / (columns - 1), (size[1] - 2 * EDGE - 30) / (rows - 1)
    count = min(columns * rows - 1, round(wanted / (0.88 * (across + down) / 2)) + 1)
    walks = [found for _ in range(WALKS) if (found := _walk(columns, rows, count + 1, chance))]
    if not walks:
        return None
    nodes = max(walks, key=lambda each: _charm(each, columns, rows))
    shake = 0.13 * min(across, down)
    corners = [
        (x * across + chance.uniform(-shake, shake), y * down + chance.uniform(-shake, shake))
        for x, y in nodes
    ]
    corners[-1] = between(corners[-2], corners[-1], 0.8)
    is_short = spaces < SHORT
    line = _fitted(_bent(smoothed(walk(corners, 40), 16 if is_short else 9), chance), size, spaces)
    line = _fitted(_snaked(line, 62 if is_short else 30, chance), size, spaces)
    line = walk(line, 20)[:-7]  # the last of the way is left for the Temple's picture
    first = next(index for index, at in enumerate(line) if math.dist(at, line[0]) >= FIRST_STEP)
    start = away(line[0], bearing(line[0], line[first]), FIRST_STEP)
    path = [line[0], *divided([start, *line[first:]], spaces - 2)]
    is_even = STEPS[0] <= length(path[1:]) / (spaces - 2) <= STEPS[1]
    if not is_even or any(gap(at, path[index + 4 :]) < LANE for index, at in enumerate(path)):
        return None
    return [rounded(at) for at in path]


def _grid(wanted: float, size: Point, chance: Random) -> tuple[int, int]:
    """One that a path of this length nearly fills."""
    options = []
    for columns in range(3, 14):
        for rows in range(3, 9):
            across, down = (size[0] - 120) / (columns - 1), (size[1] - 120) / (rows - 1)
            holds = 0.88 * (columns * rows - 2) * (across + down) / 2
            if min(across, down) >= 245 and 0.66 < across / down < 1.5:
                fill = wanted / holds
                options.append(
                    (
                        abs(fill - min(0.85, wanted / 5200)) + chance.uniform(0, 0.2) + max(0, fill - 1) * 9,
                        columns,
                        rows,
                    )
                )
    return min(options)[1:]


def _walk(columns: int, rows: int, count: int, chance: Random) -> list[Node] | None:
    """From the edge, never meeting itself. It goes where there is least choice, and so seldom sticks."""
    free = {(x, y) for x in range(columns) for y in range(rows)}

    def onward(node: Node) -> list[Node]:
        x, y = node
        return [each for each in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if each in free]

    nodes = [chance.choice([node for node in sorted(free) if len(onward(node)) < 4])]
    while len(nodes) < count:
        free.remove(nodes[-1])
        ways = onward(nodes[-1])
        if not ways:
            return None
        nodes.append(min(ways, key=lambda node: (len(onward(node)) or 9) + chance.uniform(0, 2.2)))
    return nodes


def _charm(nodes: list[Node], columns: int, rows: int) -> float:
    """Bends are good, long straights are dull, and no part of the map should be left far from the path."""
    straight = [between(a, c) == b for a, b, c in zip(nodes, nodes[1:], nodes[2:], strict=False)]
    dull = sum(straight) + 2 * sum(all(straight[index : index + 2]) for index in range(len(straight) - 1))
    empty = sum(gap((x, y), nodes) ** 3 for x in range(columns) for y in range(rows))
    return min(math.dist(nodes[0], nodes[-1]), 3) - dull - empty


def _bent(line: list[Point], chance: Random) -> list[Point]:
    """The whole sheet is rippled, so that neighbouring stretches bend together and keep their distance."""
    for _ in range(2):
        angle, phase = chance.uniform(0, math.tau), chance.uniform(0, math.tau)
        swell, wave = chance.uniform(22, 40), chance.uniform(105, 170)
        line = [
            away(
                at,
                angle + math.pi / 2,
                swell * math.sin(phase + (at[0] * math.cos(angle) + at[1] * math.sin(angle)) / wave),
            )
            for at in line
        ]
    return line


def _snaked(line: list[Point], swing: float, chance: Random) -> list[Point]:
    """Straight stretches swing from side to side. Bends are left as they are."""
    points = walk(line, 30)
    ways = [bearing(points[max(0, i - 1)], points[min(len(points) - 1, i + 1)]) for i in range(len(points))]
    phase, wave = chance.uniform(0, math.tau), chance.uniform(2.4, 3.2)
    snaked = []
    for index, (at, way) in enumerate(zip(points, ways, strict=True)):
        bend = max(abs(math.remainder(each - way, math.tau)) for each in ways[max(0, index - 4) : index + 5])
        snaked.append(
            away(at, way + math.pi / 2, swing * max(0, 1 - bend / 1.3) * math.sin(phase + index / wave))
        )
    return smoothed(snaked, 2)


def _fitted(line: list[Point], size: Point, spaces: int) -> list[Point]:
    """Stretched over the map. A short trail leaves a border, in which pictures can stand."""
    border = EDGE + 12 + max(0, 62 - spaces) * 2.2
    left, right = min(x for x, _ in line), max(x for x, _ in line)
    top, bottom = min(y for _, y in line), max(y for _, y in line)
    across, down = (size[0] - 2 * border) / (right - left), (size[1] - 2 * border) / (bottom - top)
    return [(border + (x - left) * across, border + (y - top) * down) for x, y in line]
