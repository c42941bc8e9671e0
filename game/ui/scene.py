"""What the stage asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.engine.input import Input
from game.rules.players import Player
from game.ui.targets import Target


class Scene(ABC):
    caption_box = Box(360, 972, 1200, 96)  # it grows upwards for large text
    typing = False  # while True, letters arrive as Typed

    @property
    def busy(self) -> bool:
        """Whether the picture is changing. A scene that is not busy stops being redrawn once left alone."""
        return False

    @property
    def frame_rate(self) -> int:
        """Frames a second. A scene that is only watched may ask for fewer, to spare the battery."""
        return 60

    @property
    def wearers(self) -> Sequence[Player]:
        """Whose hats the explorers wear, here and in the scenes that open over this one."""
        return ()

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything under the buttons."""

    def pictures(self) -> Iterable[Picture]:
        """Those that are slow to load. The curtain stays shut until they are ready."""
        return ()

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever flies above the buttons."""
        return

    def enter(self) -> None:
        """On coming to the top: at first, and whenever a scene above it is popped."""
        return

    def leave(self) -> None:
        """On being taken off the stack, also at quitting."""
        return

    def abandon(self) -> None:
        """In place of `leave`, after an unexpected error: lets go of devices, and saves nothing."""
        return

    def update(self, ms: float) -> None:
        return

    def handle(self, event: Input) -> bool:
        """First sight of each input. True keeps it from the targets."""
        return False

    def hurry(self) -> None:
        """A press on no target."""
        return

    @abstractmethod
    def back(self) -> None:
        """Escape, or a gamepad's B."""

    def interrupt(self) -> None:
        """The window lost the focus, or the loop stalled."""
        return
