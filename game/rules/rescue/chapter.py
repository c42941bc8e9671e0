"""A chapter as it is written: its place, its map, and how hard it is."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.rescue.envelopes import CHAPTERS

Point = tuple[float, float]
Difficulty = Annotated[float, Meta(ge=0, le=1)]
Number = Annotated[int, Meta(ge=CHAPTERS[0], le=CHAPTERS[-1])]

CAMPFIRE_TRACK = 102


class Spot(Struct, frozen=True, array_like=True):
    """Where a way leads: a puppet set, and who lives there."""

    scenery: str
    guest: str


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    chapter: Number
    start: Point
    stops: Annotated[tuple[Point, ...], Meta(min_length=3, max_length=12)]
    camp: Point


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    number: Number
    title: str
    safe: Difficulty
    bold: Difficulty
    day: Annotated[float, Meta(ge=0.5, le=5)]  # times the par of all its safe ways
    spots: Annotated[tuple[Spot, ...], Meta(min_length=2)]
    safe_twists: int = 0  # at most, on one way
    bold_twists: int = 1

    @property
    def opening(self) -> int:
        """The track."""
        return 76 + 2 * self.number

    @property
    def closing(self) -> int:
        return self.opening + 1


# By kind of problem, then by the size of the team: the seconds of daylight at difficulty 0 and 1.
Pars = dict[str, tuple[tuple[float, float], ...]]
