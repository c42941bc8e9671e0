"""Greenery by rule, from the leaves in assets/svg/foliage/_leaves.svg."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.drawings.cast.markup import at, filtered, line, shape, use

Point = tuple[float, float]
LEAVES = ("monstera", "banana", "fern", "lance", "heart", "fan")
DEEP = ("#0a3329", "#0c3d30", "#0d4434")
MIDDLE = ("#12573f", "#17694a", "#136150")
BRIGHT = ("#1f7f4e", "#2c9457", "#23875f", "#45a856")


def ruled_leaves() -> str:
    """The two leaves that are made of many leaflets."""
    fern = '<path d="M-.8 0Q-2-56 14-98Q0-56 1 0Z"/>'
    for step in range(17):
        along = 0.14 + step * 0.052
        x, y = 15 * along**2.4, -98 * along
        size = 0.27 * math.sin(math.pi * (0.2 + 0.76 * step / 17)) ** 0.9
        fern += at(x, y, _leaflet(0), size, along * 42 - 76) + at(x, y, _leaflet(0.17), size, 76 + along * 4)
    fan = '<path d="M-1 0V-42H1V0Z"/>'
    for turn in range(-96, 97, 16):
        fan += at(0, -40, _leaflet(0.17 * (turn % 32 == 0)), 0.6 - abs(turn) / 520, turn)
    return f'<defs><g id="fern">{fern}</g><g id="fan">{fan}</g></defs>'


def leaf(kind: str, x: float, y: float, length: float, turn: float, colour: str) -> str:
    shadow = f'<use href="#{kind}" fill="#02140f" opacity=".2"/>'
    return at(x + 2, y + 5, shadow, length / 100, turn) + at(x, y, use(kind, colour), length / 100, turn)


def clump(rng: Random, root: Point, heading: float, length: float) -> str:
    """A fan of leaves in three layers, with the longest and darkest behind."""
    layers = ""
    for tones, reach, count in ((DEEP, 1, 6), (MIDDLE, 0.8, 5), (BRIGHT, 0.56, 4)):
        leaves = ""
        for index, kind in enumerate(rng.sample(LEAVES, count)):
            turn = heading + (index / (count - 1) - 0.5) * 104 + rng.uniform(-7, 7)
            leaves += leaf(kind, *root, length * reach * rng.uniform(0.85, 1.1), turn, rng.choice(tones))
        layers += filtered("layer", leaves)
    return layers


def hedge(rng: Random, roots: Sequence[Point], length: float, tones: Sequence[str], towards: Point) -> str:
    """One layer of leaves, each leaning towards the same point."""
    leaves = ""
    for x, y in rng.sample(roots, len(roots)):
        turn = math.degrees(math.atan2(towards[0] - x, y - towards[1])) + rng.uniform(-34, 34)
        leaves += leaf(rng.choice(LEAVES), x, y, length * rng.uniform(0.72, 1.12), turn, rng.choice(tones))
    return filtered("layer", leaves)


def spaced(corners: Sequence[Point], gap: float) -> list[Point]:
    points = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        count = max(1, round(math.hypot(x1 - x0, y1 - y0) / gap))
        points += [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count)]
    return [*points, corners[-1]]


def canopy(rng: Random, ridge: Sequence[Point], size: float, tones: Sequence[str], palms: int = 0) -> str:
    """A row of tree tops along a ridge, with palms standing out of it."""
    roots = spaced(ridge, size * 110)
    trees = ""
    for x, y in rng.sample(roots, palms):
        palm = at(0, 0, use("palm", tones[0]), size * rng.uniform(0.85, 1.2), rng.uniform(-18, 6))
        trees += at(x, y, palm)
    for x, y in rng.sample(roots, len(roots)):
        crown = use("crown", rng.choice(tones))
        trees += at(x, y + rng.uniform(-18, 18) * size, crown, size * rng.uniform(0.8, 1.2))
    return filtered("far-layer", trees)


def vine(rng: Random, x: float, length: float, tones: Sequence[str]) -> str:
    """A creeper that hangs from the top edge."""
    phase = rng.uniform(0, math.tau)
    points = [(x + 12 * math.sin(phase + y / 60), y) for y in range(-12, int(length), 12)]
    stem = line("M" + " ".join(f"{px:.1f} {py}" for px, py in points), tones[0], 5)
    for index, (px, py) in enumerate(points[::-3]):
        turn = 180 + (0 if index == 0 else 58 * (-1) ** index)
        stem += at(px, py, use("lance", rng.choice(tones)), rng.uniform(0.34, 0.5), turn)
    return stem


def _leaflet(shade: float) -> str:
    outline = "M0 0C-13-30-12-66 3-100C13-66 13-30 0 0Z"
    return f'<path d="{outline}"/>' + (shape(outline, "#021a16", shade) if shade else "")
