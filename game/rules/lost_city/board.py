"""A board: the trail that the rules walk, and the scenery that only the screen needs."""

from typing import Literal

from msgspec import Struct

SpaceKind = Literal["compass", "yellow", "red", "post", "jetty", "grey-rock", "temple"]
Peril = str  # the name of a pile of cards, and of its picture on the map

HUTS = ("riverside-post", "treetop-post", "stone-post")  # the pictures of Trading Posts

Point = tuple[float, float]  # in board units, in which a space is SPACE_WIDTH across
SPACE_WIDTH = 54


class Space(Struct, frozen=True, forbid_unknown_fields=True):
    kind: SpaceKind
    at: Point
    peril: Peril | None = None  # on red spaces only


class Landmark(Struct, frozen=True, forbid_unknown_fields=True):
    """A picture on the map: a peril, a post, the Temple or plain scenery."""

    picture: str
    at: Point  # its centre
    width: float
    label: str = ""


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    size: Point  # 1536 by 960, or larger in proportion if the trail needs the room
    trail: tuple[Space, ...]  # from the compass to the Temple; the first post is the Riverside one
    landmarks: tuple[Landmark, ...] = ()
    rivers: tuple[tuple[Point, ...], ...] = ()
    raft_route: tuple[Point, ...] = ()  # from the Riverside post to the jetty
