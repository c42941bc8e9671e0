"""A trail in the making. Everything is in board units."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from game.content.board_objects import SCENERY, VIEW, Fit, Thing
from game.content.geometry import gap, rounded
from game.rules.lost_city.board import HUTS, Peril, Point, SpaceKind

RIVER, TEMPLE, ROCK, CAMP = "river", "zartak", "big-rock", "camp"
POST = "post"  # asks for whichever hut is not yet on the map
FEWEST_SPACES = 16
MOST_SPACES = 160  # that can be drawn: more leave no room for pictures
EDGE = 46  # from the map's edge to the centre of a space
RADIUS = 0.45  # of a picture, in widths
PERIL_WIDTH = 205
USUAL_FIT = Fit(VIEW, VIEW, 1)
_WIDTHS = {TEMPLE: 290, ROCK: 124, CAMP: 105, "stone-head": 95, "giant-flower": 84, RIVER: 0}
_WIDTHS = dict.fromkeys(SCENERY, 76) | dict.fromkeys(HUTS, 172) | _WIDTHS

# A stamp that was dropped there, or jostled by something else, has yet to be given room.
Footing = Literal["settled", "dropped", "jostled"]


@dataclass(frozen=True)
class Spot:
    """A space."""

    at: Point
    kind: SpaceKind = "yellow"
    peril: Peril | None = None
    id: int = 0  # of the object in the map that it came from

    def made(self, kind: SpaceKind, peril: Peril | None = None) -> "Spot":
        return Spot(self.at, kind, peril, self.id)


@dataclass(frozen=True)
class Stamp:
    """A picture, or a river."""

    kind: str
    at: Point
    width: float
    supplied: bool = False  # by the workshop, so it gives way to whatever the child puts there
    line: tuple[Point, ...] = ()  # a river's course
    label: str = ""
    footing: Footing = "settled"
    id: int = 0

    @property
    def is_peril(self) -> bool:
        return self.kind not in _WIDTHS


@dataclass(frozen=True)
class Origin:
    """The map that a draft was read from. Its objects have ids by their order in the file, from 1."""

    data: bytes
    things: dict[int, Thing]
    tiles: dict[int, tuple[str, Point]]  # by gid, the kind and the anchor
    as_read: "Draft"
    plays: bool
    unknown: str  # what stops it from playing that only Tiled can mend, if anything


@dataclass(frozen=True)
class Draft:
    spaces: tuple[Spot, ...]  # from the compass
    stamps: tuple[Stamp, ...] = ()
    raft: tuple[Point, ...] = ()
    title: str = ""
    furnished: int = 0  # how many of the spaces have been offered their perils, posts and scenery
    fit: Fit = USUAL_FIT
    origin: Origin | None = field(default=None, compare=False, repr=False)

    @property
    def size(self) -> Point:
        return self.fit.board_size

    @property
    def path(self) -> list[Point]:
        return [space.at for space in self.spaces]

    def inside(self, at: Point, edge: float = EDGE) -> Point:
        """The nearest point that is so far inside the map."""
        (left, top), (width, height) = self.fit.margins, self.size
        x = min(max(at[0], left + edge), width - left - edge)
        return rounded((x, min(max(at[1], top + edge), height - top - edge)))

    def depth(self, at: Point) -> float:
        """How far inside the map a point is."""
        (left, top), (width, height) = self.fit.margins, self.size
        return min(at[0] - left, width - left - at[0], at[1] - top, height - top - at[1])

    def spaces_of(self, stamp: Stamp) -> list[int]:
        """The spaces for which a picture stands."""
        if stamp.kind in HUTS:
            huts = [each for each in self.stamps if each.kind in HUTS and each.footing != "dropped"]
            return [
                index
                for index, space in enumerate(self.spaces)
                if space.kind == "post"
                and min(huts, key=lambda hut: math.dist(hut.at, space.at), default=None) == stamp
            ]
        kind = {TEMPLE: "temple", ROCK: "grey-rock"}.get(stamp.kind)
        return [i for i, space in enumerate(self.spaces) if space.kind == kind or space.peril == stamp.kind]

    def jostled_by(self, points: Iterable[Point]) -> "Draft":
        """After the path has come to these points."""
        near = list(points)
        stamps = tuple(
            replace(stamp, footing="jostled")
            if stamp.footing == "settled"
            and stamp.kind != RIVER
            and gap(stamp.at, near) < stamp.width / 2 + 30
            else stamp
            for stamp in self.stamps
        )
        is_aground = any(gap(at, near) < 60 for at in self.raft)
        return replace(self, stamps=stamps, raft=() if is_aground else self.raft)


def new_draft() -> Draft:
    return Draft((Spot((130.0, 830.0), "compass"),))


def usual_width(kind: str) -> float:
    return _WIDTHS.get(kind, PERIL_WIDTH)
