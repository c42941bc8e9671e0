"""The Rescue's chapters, their maps, and how long each problem usually takes."""

from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from game.content.files import ContentError, read_data
from game.paths import LEVELS
from game.rules.core import MAX_PLAYERS
from game.rules.rescue.chapter import Chapter, Map, Pars
from game.rules.rescue.envelopes import CHAPTERS
from game.rules.team.kinds import KINDS

T = TypeVar("T")

FOLDER = LEVELS / "rescue"
PARS = FOLDER / "pars.toml"


class _ChapterFile(Struct, forbid_unknown_fields=True):
    chapter: list[Chapter]


class _MapFile(Struct, forbid_unknown_fields=True):
    map: list[Map]


def load_chapters() -> dict[int, Chapter]:
    path = FOLDER / "chapters.toml"
    return _all_twelve(path, {each.number: each for each in read_data(path, _ChapterFile).chapter})


def load_maps() -> dict[int, Map]:
    path = FOLDER / "maps.toml"
    return _all_twelve(path, {each.chapter: each for each in read_data(path, _MapFile).map})


def load_pars() -> Pars:
    pars = read_data(PARS, Pars)
    if missing := [kind for kind in KINDS if len(pars.get(kind, ())) != MAX_PLAYERS]:
        raise ContentError(PARS, f"{missing[0]} needs a par for each size of team")
    return pars


def _all_twelve(path: Path, by_number: dict[int, T]) -> dict[int, T]:
    if missing := [number for number in CHAPTERS if number not in by_number]:
        raise ContentError(path, f"chapter {missing[0]} is missing")
    return by_number
