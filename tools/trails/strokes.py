"""Strokes such as a child makes, with a shaking hand and no care for the edge of the map."""

import math
from collections.abc import Callable
from random import Random

from game.content.board_objects import VIEW
from game.content.geometry import away, bearing, smoothed, walk
from game.rules.lost_city.board import Point

Shape = Callable[[Point, Random], list[Point]]


def _anywhere(chance: Random, beyond: float = 0) -> Point:
    return chance.uniform(-beyond, VIEW[0] + beyond), chance.uniform(-beyond, VIEW[1] + beyond)


def _inwards(start: Point, chance: Random) -> float:
    return bearing(start, (VIEW[0] / 2, VIEW[1] / 2)) + chance.uniform(-0.4, 0.4)


def dot(start: Point, chance: Random) -> list[Point]:
    return [start] * chance.randint(1, 4)


def knot(start: Point, chance: Random) -> list[Point]:
    """Round and round, or to and fro, on one spot."""
    size = chance.uniform(30, 160)
    corners = [
        away(start, chance.uniform(0, math.tau), chance.uniform(0, size))
        for _ in range(chance.randint(6, 30))
    ]
    return [start, *corners]


def dash(start: Point, chance: Random) -> list[Point]:
    return [start, away(start, _inwards(start, chance), chance.uniform(100, 1800))]


def wander(start: Point, chance: Random) -> list[Point]:
    line, heading, turn = [start], _inwards(start, chance), 0.0
    for _ in range(chance.randint(40, 350)):
        turn = 0.9 * turn + chance.gauss(0, 0.06)
        heading += turn
        x, y = line[-1]
        if not (0 < x < VIEW[0] and 0 < y < VIEW[1]):
            heading += 0.3 * math.remainder(_inwards(line[-1], chance) - heading, math.tau)
        line.append(away(line[-1], heading, 20))
    return line


def loops(start: Point, chance: Random) -> list[Point]:
    heading, radius, pitch = _inwards(start, chance), chance.uniform(50, 220), chance.uniform(130, 420)
    centre = away(start, heading, radius)
    turns = (step / 24 for step in range(round(24 * chance.uniform(700, 1400) / pitch)))
    return [
        away(away(centre, heading, turn * pitch), heading + math.pi + turn * math.tau, radius)
        for turn in turns
    ]


def zigzag(start: Point, chance: Random) -> list[Point]:
    heading, swing, pitch = _inwards(start, chance), chance.uniform(60, 420), chance.uniform(35, 240)
    steps = range(1, 2 + round(chance.uniform(600, 1400) / pitch))
    return [
        start,
        *(away(away(start, heading, i * pitch), heading + (-1) ** i * math.pi / 2, swing) for i in steps),
    ]


def spiral(start: Point, chance: Random) -> list[Point]:
    centre = away(start, _inwards(start, chance), chance.uniform(250, 560))
    radius, pitch = math.dist(start, centre), chance.uniform(50, 220)
    angle, way = bearing(centre, start), chance.choice((-1, 1))
    turns = (step / 36 for step in range(round(36 * radius / pitch)))
    line = [away(centre, angle + way * turn * math.tau, radius - turn * pitch) for turn in turns]
    return line[:: chance.choice((-1, 1))]


def scrawl(start: Point, chance: Random) -> list[Point]:
    """From side to side of the screen, and off it."""
    corners = [start, *(_anywhere(chance, 250) for _ in range(chance.randint(2, 10)))]
    return smoothed(walk(corners, 60), chance.randint(0, 8))


def there_and_back(start: Point, chance: Random) -> list[Point]:
    there = wander(start, chance)[:70]
    return there + there[::-1]


SHAPES: tuple[Shape, ...] = (dot, knot, dash, wander, loops, zigzag, spiral, scrawl, there_and_back, wander)


def scribble(number: int, compass: Point) -> tuple[str, list[Point], list[Point]]:
    """A shape's name, the line that was meant, and the pointer's positions. Most start at the compass."""
    chance = Random(number)
    shape = SHAPES[number % len(SHAPES)]
    meant = shape(compass if chance.random() < 0.6 else _anywhere(chance), chance)
    tremble, wobble, speed = chance.uniform(0, 4), chance.uniform(0, 16), chance.uniform(6, 45)
    stroke = [
        (
            x + chance.gauss(0, tremble) + wobble * math.sin(index * speed / 23),
            y + chance.gauss(0, tremble) + wobble * math.sin(index * speed / 31),
        )
        for index, (x, y) in enumerate(walk(meant, speed))
    ]
    return shape.__name__, meant, stroke
