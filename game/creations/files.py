"""Naming and writing a creation's files."""

from itertools import count
from pathlib import Path

from game.storage import disk


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """`stem`, or else `stem 2` and so on. Capitals make no difference, as on Windows and macOS."""
    taken = {path.name.casefold() for path in folder.glob("*")}
    names = (f"{stem}{suffix}" if number == 1 else f"{stem} {number}{suffix}" for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)


def write(path: Path, content: bytes) -> None:
    """All or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.write(path, content)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    disk.move(source, target)


def changed_at(path: Path) -> int:
    """Nought for a link to nothing."""
    return path.stat().st_mtime_ns if path.exists() else 0
