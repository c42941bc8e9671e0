"""A puppet, prop or set as it was baked: its parts, and the pieces of paper that they move."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from game.content.files import read_data

STAGE_W, STAGE_H = 800, 450
WHOLE = ""  # the part that all the others hang from
PLAIN = "plain"  # the look that every part starts with


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    parent: str = WHOLE
    pivot: tuple[float, float] = (0, 0)
    looks: tuple[str, ...] = ()  # the first is its plain one
    hidden: bool = False
    upright: bool = False  # however its parent turns
    layer: float | None = None
    walk: float = 0  # degrees that it swings in a stride
    talk: float = 0  # degrees that it turns at the voice's loudest
    gaze: float = 0  # how far it slides towards what the puppet looks at


class Piece(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    part: str
    box: tuple[float, float, float, float]  # in the drawing
    area: tuple[int, int, int, int]  # in the baked sheet
    needs: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each of these parts must have one of those looks
    opaque: bool = False
    page: int = 1  # a large puppet has several sheets

    def sheet(self, puppet: str) -> str:
        """The name of the picture that it is cut from."""
        return f"puppets/{puppet}" if self.page == 1 else f"puppets/{puppet}@{self.page}"


class Rig(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    parts: dict[str, Part]  # parents come first
    pieces: tuple[Piece, ...]  # from back to front
    acts: dict[str, str] = {}
    faces_left: bool = False
    is_set: bool = False
    sources: str = ""  # a hash of the drawing


@dataclass(frozen=True)
class Rigs:
    """The baked puppets in a folder, each read when it is first wanted."""

    folder: Path

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))

    def __contains__(self, name: str) -> bool:
        return _is_there(self.folder, name)

    def __getitem__(self, name: str) -> Rig:
        return _read(self.folder, name)


@lru_cache(maxsize=1024)
def _is_there(folder: Path, name: str) -> bool:
    return (folder / f"{name}.json").is_file()


@lru_cache(maxsize=64)  # a few stories' worth; all of them would take 4 MB
def _read(folder: Path, name: str) -> Rig:
    return read_data(folder / f"{name}.json", Rig)
