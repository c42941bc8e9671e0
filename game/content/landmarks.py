"""What is particular to each picture on a board: the jungle round it, and what it does when touched."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.content.files import read_data
from game.paths import ART, LEVELS

SHAPE = 0.85  # a picture's height over its width
SHADOW = 6  # how far a part's picture reaches beyond its box
UNKNOWN_PERIL = "board/unknown-peril"

Keys = Annotated[tuple[float, ...], Meta(min_length=1)]  # evenly spread over the joke; the first is at rest


class Mood(Struct, frozen=True, forbid_unknown_fields=True):
    ground: str
    canopies: tuple[str, ...]
    accents: tuple[str, ...]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Lengths are in the drawing's own units, and turns in degrees clockwise."""

    box: tuple[float, float, float, float]
    pivot: tuple[float, float] | None = None  # by default, the middle of the box
    x: Keys = (0,)
    y: Keys = (0,)
    turn: Keys = (0,)
    size: Keys = (1,)
    wide: Keys = (1,)
    tall: Keys = (1,)


class LandmarkArt(Struct, frozen=True, forbid_unknown_fields=True):
    across: float = 200  # the drawing's width, in its own units
    jungle: Mood | None = None
    pool: tuple[float, float, float] | None = None  # its drop, half length and radius, in picture widths
    fireflies: bool = False
    sound: str = "rustle"
    ms: Annotated[float, Meta(gt=0)] = 600
    parts: dict[str, Part] = {}  # from the back to the front


@cache
def load_landmarks() -> dict[str, LandmarkArt]:
    return read_data(LEVELS / "lost-city" / "landmarks.toml", dict[str, LandmarkArt])


def art_of(picture: str) -> LandmarkArt:
    return load_landmarks().get(picture, LandmarkArt())


def whole_picture(picture: str) -> str:
    """A peril can be played before anybody has drawn it."""
    return f"board/{picture}" if (ART / "board" / f"{picture}.webp").exists() else UNKNOWN_PERIL


def part_picture(picture: str, part: str = "still") -> str:
    """The part called "still" is all that never moves."""
    return f"landmarks/{picture}-{part}"
