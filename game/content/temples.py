"""Temples are Tiled maps: six polygons on a grid, standing on the map's bottom edge."""

from functools import lru_cache
from pathlib import Path

import pytmx
from msgspec.structs import replace

from game.content.board_objects import SPACES
from game.content.files import ContentError
from game.content.tiled import open_map
from game.paths import LEVELS
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, SITE_HEIGHT, SITE_WIDTH, TURNS, Cell, Placed, Plan, Shape, Site

TEMPLES = LEVELS / "treasure" / "temples"
STARTER = LEVELS / "treasure" / "starter-temple.tmx"
SNAP = 0.3  # of a cell: how far off the grid a corner may be
UNFINISHED = "unfinished"  # a property of the map, while the workshop has blocks in its tray

Named = list[tuple[str, Placed]]  # each block, and how a message calls it


class UnfinishedError(ContentError):
    """A temple that is still being built, which is no fault."""


def is_temple(path: Path) -> bool:
    return any(thing.type in BLOCKS for thing in open_map(path).objects)


def load_temple(path: Path) -> Plan:
    tiled = open_map(path)
    things = block_objects(path, tiled)
    for shape in TURNS:
        if (count := sum(thing.type == shape for thing in things)) != BLOCKS.count(shape):
            cause = f"it has {count} of the class {shape}: a temple needs {BLOCKS.count(shape)}"
            raise ContentError(path, cause)
    try:
        found = [(_named(thing), placed(thing, tiled)) for thing in things]
        return _buildable(_centred(found))
    except ValueError as error:
        if tiled.properties.get(UNFINISHED):
            raise UnfinishedError(path, f"it is not finished, as {error}") from error
        raise ContentError(path, str(error)) from error


def plan_of(site: Site) -> Plan | None:
    """As its card would show it. None unless all six blocks stand, and could be stacked in turn."""
    if not all(site):
        return None
    try:
        return _buildable(_centred([(block.shape, block) for block in site if block]))
    except ValueError:
        return None


def block_objects(path: Path, tiled: pytmx.TiledMap) -> list[pytmx.TiledObject]:
    things = [thing for thing in tiled.objects if thing.type in BLOCKS]
    if not things and any(thing.type in SPACES for thing in tiled.objects):
        raise ContentError(path, "it is a board, not a temple: move it to the boards folder")
    return things


def _named(thing: pytmx.TiledObject) -> str:
    return f"the {thing.type} (object {thing.id})"


def placed(thing: pytmx.TiledObject, tiled: pytmx.TiledMap) -> Placed:
    shape: Shape = thing.type
    corners = [
        (x / tiled.tilewidth, tiled.height - y / tiled.tileheight) for x, y in thing.apply_transformations()
    ]
    if any(abs(n - round(n)) > SNAP for corner in corners for n in corner):
        raise ValueError(
            f"{_named(thing)} is off the grid: turn on View > Snapping > Snap to Grid, and move it"
        )
    ring = [(round(x), round(y)) for x, y in corners]
    left, bottom = min(x for x, _ in ring), min(y for _, y in ring)
    if bottom < 0:
        raise ValueError(f"{_named(thing)} is below the bottom of the map: move it up")
    covered = _covered(tuple((x - left, y - bottom) for x, y in ring))
    for turn in range(TURNS[shape]):
        if blocks.outline(shape, turn) == covered:
            return Placed(shape, turn, left, bottom)
    raise ValueError(f"{_named(thing)} has lost its shape: copy it again from the starter temple")


@lru_cache(64)
def _covered(ring: tuple[Cell, ...]) -> frozenset[Cell]:
    """Kept, as every temple has the same few outlines."""
    return frozenset((x, y) for x in range(SITE_WIDTH) for y in range(SITE_HEIGHT) if _inside((x, y), ring))


def _inside(cell: Cell, ring: tuple[Cell, ...]) -> bool:
    """A ray to the right of a cell inside the outline crosses an odd number of upright edges."""
    x, y = cell
    edges = zip(ring, [*ring[1:], ring[0]], strict=True)
    return sum(ax > x and min(ay, by) <= y < max(ay, by) for (ax, ay), (_, by) in edges) % 2 == 1


def _centred(found: Named) -> Named:
    cells = blocks.filled(block for _, block in found)
    left, right = min(x for x, _ in cells), max(x for x, _ in cells) + 1
    if right - left > SITE_WIDTH or max(y for _, y in cells) >= SITE_HEIGHT:
        raise ValueError(
            f"the temple is too big: keep it within {SITE_WIDTH} squares across and {SITE_HEIGHT} up"
        )
    shift = (SITE_WIDTH - (right - left)) // 2 - left
    return [(name, replace(block, x=block.x + shift)) for name, block in found]


def _buildable(found: Named) -> Plan:
    plan = tuple(sorted((block for _, block in found), key=lambda block: (block.y, block.x)))
    site = blocks.EMPTY_SITE
    while step := blocks.next_block(site, plan):
        site = with_item(site, *step)
    for name, block in sorted(found, key=lambda pair: pair[1].y):
        if block not in site or plan.count(block) > 1:
            overlaps = sum(bool(blocks.cells(block) & blocks.cells(other)) for other in plan) > 1
            fault = (
                "overlaps another block: move it"
                if overlaps
                else "cannot stand: rest its middle on something"
            )
            raise ValueError(f"{name} {fault}")
    return plan
