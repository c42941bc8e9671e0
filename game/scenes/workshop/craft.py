"""What the workshop's hub asks of each thing that can be made there."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from game.creations.kind import Kind
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.ui.scene import Scene


class Thumbnail(ABC):
    """A creation as the shelves show it."""

    title: str
    playable = True  # False while it is half made

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None:
        """Inside a box that is 1.6 times as wide as it is high."""

    def pictures(self, box: Box) -> Iterable[Picture]:
        """Those that are slow to make. The thumbnail is not drawn until they are ready."""
        return ()


class Craft(ABC):
    kind: Kind

    @abstractmethod
    def new(self) -> Scene:
        """An editor with nothing in it. It writes no file before the first change."""

    @abstractmethod
    def open(self, path: Path) -> Scene:
        """An editor, or a ContentError."""

    @abstractmethod
    def thumbnail(self, path: Path) -> Thumbnail:
        """Or a ContentError, whose cause the shelf gives."""

    @abstractmethod
    def play(self, path: Path) -> None:
        """Opens a scene over the present one, in which the creation is played."""
