"""What the stage asks of a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.input import Input
from game.ui.targets import Target

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene(ABC):
    caption_box = Box(360, 972, 1200, 96)  # it grows upwards for large text
    typing = False  # while True, letters arrive as Typed

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.audio = stage.audio

    @property
    def busy(self) -> bool:
        """Whether the picture is changing. A scene that is not busy stops being redrawn once left alone."""
        return False

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything under the buttons."""

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever flies above the buttons."""
        return

    def enter(self) -> None:
        """On coming to the top: at first, and whenever a scene above it is popped."""
        return

    def leave(self) -> None:
        """On being taken off the stack, also at quitting."""
        return

    def update(self, ms: float) -> None:
        return

    def handle(self, event: Input) -> bool:
        """First sight of each input. True keeps it from the targets."""
        return False

    def hurry(self) -> None:
        """A press on no target."""
        return

    def back(self) -> None:
        """Escape, or a gamepad's B."""
        self.stage.pop()

    def interrupt(self) -> None:
        """The window lost the focus, or the loop stalled."""
        return
