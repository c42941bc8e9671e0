"""What a parent has put on a board's map: spaces, pictures and lines, in board units."""

import math
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import get_args

import pytmx

from game.content.geometry import Nearby
from game.rules.lost_city.board import HUTS, Peril, Point, SpaceKind

VIEW = (1536.0, 960.0)
USUAL_STEP = 60  # from one space to the next, at the least
MAX_GROWTH = 4
MAX_SPACES = 1000
MAX_PICTURES = 200
MAX_LINES = 20
MAX_CORNERS = 2000

SPACES: tuple[SpaceKind, ...] = get_args(SpaceKind)
SCENERY = ("camp", "stone-head", "giant-flower", "monkey", "toucan", "sloth", "jaguar", "tapir")
PICTURES = (*HUTS, "big-rock", "zartak", *SCENERY)  # besides the perils'
LINES = ("trail", "river", "raft")
LAYERS = ("river", "raft", "trail", "pictures", "spaces")


class Fault(Exception):
    """What is wrong with a board, then a colon, then the cure."""

    def __init__(self, message: str, at: Point | None = None) -> None:
        super().__init__(message)
        self.at = at


@dataclass(frozen=True)
class Thing:
    kind: str
    name: str
    about: str  # how a parent finds it in Tiled
    points: tuple[Point, ...]  # a line's corners, or the centre of anything else
    width: float
    id: int = 0

    @property
    def at(self) -> Point:
        return self.points[0]


@dataclass(frozen=True)
class Fit:
    """How a map lies on its board: scaled, and in the middle."""

    map_size: Point
    board_size: Point
    scale: float

    @cached_property
    def margins(self) -> Point:
        (width, height), (across, down) = self.map_size, self.board_size
        return (across - width * self.scale) / 2, (down - height * self.scale) / 2

    def on_board(self, at: Point) -> Point:
        def along(axis: int) -> float:
            value, margin = at[axis], self.margins[axis]
            if value < 0:  # a river that left the map leaves the board
                margin = 0
            elif value > self.map_size[axis]:
                margin *= 2
            return round(margin + value * self.scale, 1)  # rounded, as Tiled rounds when it saves

        return along(0), along(1)

    def on_map(self, at: Point) -> Point:
        def along(axis: int) -> float:
            value, margin = at[axis], self.margins[axis]
            if value < 0:
                return value / self.scale
            if value > self.board_size[axis]:
                return (value - 2 * margin) / self.scale
            return (value - margin) / self.scale

        return along(0), along(1)


@dataclass(frozen=True)
class Survey:
    things: list[Thing]
    fit: Fit
    unknown: list[Fault]  # what is meant for the game, which cannot tell what it is
    outside: list[Thing]


def read_things(tiled: pytmx.TiledMap, perils: tuple[Peril, ...]) -> tuple[list[Thing], Point]:
    """The map's objects, scaled to fit the view, and the size of the board."""
    found = survey(tiled, perils)
    if found.unknown:
        raise found.unknown[0]
    if found.outside:
        raise Fault(f"{found.outside[0].about} lies outside the map: move it in, or use Map > Resize Map")
    return found.things, found.fit.board_size


def survey(tiled: pytmx.TiledMap, perils: tuple[Peril, ...]) -> Survey:
    """Raises a Fault only for a map that is over a limit."""
    cure = "delete the layer, and add pictures to an object layer with Insert Tile"
    unknown = [
        Fault(f"the tile layer {layer.name!r} cannot be part of a board: {cure}")
        for layer in tiled.layers
        if isinstance(layer, pytmx.TiledTileLayer) and any(map(any, layer.data))
    ]
    pictures = perils + PICTURES
    things = []
    for layer in tiled.objectgroups:
        for each in layer:
            try:
                things.append(_thing(each, layer.name, SPACES + pictures))
            except Fault as fault:
                if not _is_a_note(each, layer.name, SPACES + pictures + LINES):
                    unknown.append(fault)
    for kinds, limit, what in (
        (SPACES, MAX_SPACES, "spaces"),
        (pictures, MAX_PICTURES, "pictures"),
        (LINES, MAX_LINES, "lines"),
    ):
        if sum(thing.kind in kinds for thing in things) > limit:
            raise Fault(f"it is over the limit of {limit:,} {what}: delete some")
    if sum(len(thing.points) for thing in things if thing.kind in LINES) > MAX_CORNERS:
        raise Fault(f"its lines are over the limit of {MAX_CORNERS:,} corners: delete some")
    width, height = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight

    def is_inside(thing: Thing) -> bool:
        spare = max(width, height) / 4 if thing.kind in LINES else 0  # a river may run off the edge
        return all(-spare <= x <= width + spare and -spare <= y <= height + spare for x, y in thing.points)

    fit = _fit(things, width, height)
    fitted = [
        replace(each, points=tuple(map(fit.on_board, each.points)), width=round(each.width * fit.scale, 1))
        for each in things
    ]
    outside = [moved for thing, moved in zip(things, fitted, strict=True) if not is_inside(thing)]
    return Survey(fitted, fit, unknown, outside)


def _is_a_note(source: pytmx.TiledObject, layer: str, known: tuple[str, ...]) -> bool:
    """Whether an object is the family's own business: in their layer, and not one of ours misspelt."""
    if layer in LAYERS or layer.removesuffix("s") in LINES:
        return False
    return not get_close_matches(source.type or "", known, n=1, cutoff=0.75)


def _thing(source: pytmx.TiledObject, layer: str, known: tuple[str, ...]) -> Thing:
    corners = source.apply_transformations()
    is_line = hasattr(source, "points")
    if not is_line:
        corners = [(sum(x for x, _ in corners) / 4, sum(y for _, y in corners) / 4)]
    kind = source.type or (layer.removesuffix("s") if is_line else "")
    x, y = corners[0]
    about = f"object {source.id} ({source.name or kind or 'no type'}, at {x:.0f}, {y:.0f})"
    if is_line and source.closed:
        raise Fault(f"{about} is a closed shape: draw it again, and end with Enter, not at its first corner")
    if is_line and (kind not in LINES or len(corners) < 2):
        raise Fault(f"{about} is a line of no known kind: move it to the Trail, River or Raft layer")
    if not is_line and kind not in known:
        likely = get_close_matches(kind, known, n=1)
        cure = f"set its type to {likely[0]}" if likely else "delete it, and insert one of the board's tiles"
        raise Fault(f"{about} is no known space or picture: {cure}")
    return Thing(kind, source.name, about, tuple((x, y) for x, y in corners), abs(source.width), source.id)


def _fit(things: list[Thing], width: float, height: float) -> Fit:
    """Spaces keep their size, so a board whose spaces would be crowded in the view is made larger."""
    fit = min(VIEW[0] / width, VIEW[1] / height)
    spaces = [thing.at for thing in things if thing.kind in SPACES]
    nearby = Nearby(spaces, USUAL_STEP / fit)
    steps = sorted(
        min((far * fit for far, other in nearby.within(at) if other != index), default=math.inf)
        for index, at in enumerate(spaces)
    )
    usual = steps[len(steps) // 2] if steps else math.inf
    if usual * MAX_GROWTH < USUAL_STEP:
        raise Fault("its spaces are too crowded to be seen: spread them out, or make the map smaller")
    growth = max(1, USUAL_STEP / usual)
    size = (round(VIEW[0] * growth, 1), round(VIEW[1] * growth, 1))
    return Fit((width, height), size, fit * growth)
