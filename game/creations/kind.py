"""What a kind of creation provides. A creation is known by its path: one file, or one folder of files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.content import own
from game.creations import files

Parts = Mapping[str, bytes]  # what a gift holds, by plain names such as "map.tmx"


class Added(NamedTuple):
    path: Path
    is_new: bool  # False if the family had it already


class Kind(ABC):
    name: str  # "trail", "temple" or "card"
    limits: Mapping[str, int]  # every part that a gift may hold, and its most bytes
    most = own.MOST

    def __init__(self, folder: Path) -> None:
        """`folder` is the kind's own, inside the data folder. It may not exist yet."""
        self.folder = folder

    @abstractmethod
    def made(self) -> list[Path]:
        """In any order, with those that are broken. It reads no file."""

    @abstractmethod
    def pack(self, path: Path) -> Parts:
        """All that a friend needs, or a ContentError."""

    @abstractmethod
    def add(self, parts: Parts, title: str) -> Added:
        """Checks a friend's parts, then keeps them without replacing anything.

        The parts are within `limits`, though some may be missing, and `title` is safe as a file's name.
        A ValueError or a ContentError gives the cause of a refusal, and nothing has then been written.
        """

    def title(self, path: Path) -> str:
        """Names its gift."""
        return path.stem

    def holds_voice(self, path: Path) -> bool:
        return False

    def take_back(self, deleted: Path) -> Path:
        """Moves a deleted creation, which has kept its name, back among the others."""
        path = files.free_path(self.folder, deleted.stem, deleted.suffix)
        files.move(deleted, path)
        return path

    @property
    def is_full(self) -> bool:
        return len(self.made()) >= self.most

    def check_room(self) -> None:
        if self.is_full:
            raise ValueError(f"there is room for only {self.most} {self.name}s: delete one in the workshop")

    def newest_first(self) -> list[Path]:
        return sorted(self.made(), key=files.changed_at, reverse=True)
