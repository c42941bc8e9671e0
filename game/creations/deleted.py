"""Deleting only moves a creation aside, so it can be taken back at any time."""

from contextlib import suppress
from pathlib import Path

from game.creations import files
from game.creations.kind import Kind


def deleted(data_folder: Path, kind_name: str) -> list[Path]:
    """The latest first."""
    return sorted(_bin(data_folder, kind_name).glob("*/[!.]*"), reverse=True)


def delete(data_folder: Path, kind: Kind, path: Path) -> None:
    """Each has a numbered folder of its own, in which it keeps its name. Raises OSError."""
    folder = _bin(data_folder, kind.name)
    last = max((int(each.name) for each in folder.glob("*") if each.name.isdecimal()), default=0)
    files.move(path, folder / f"{last + 1:05}" / path.name)


def take_back(kind: Kind, path: Path) -> Path:
    """Raises OSError, or ValueError if there is no room."""
    kind.check_room()
    restored = kind.take_back(path)
    with suppress(OSError):
        path.parent.rmdir()
    return restored


def _bin(data_folder: Path, kind_name: str) -> Path:
    return data_folder / "set-aside" / "deleted" / kind_name
