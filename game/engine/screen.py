"""What puts a frame's marks in the window: a GPU where there is one, and otherwise the processor."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Surface

from game.engine.gpu import GpuScreen
from game.engine.marks import Mark, Ready
from game.engine.software.screen import SoftwareScreen
from game.engine.window import Window


class Screen(Protocol):
    def ready(self, picture: Surface) -> Ready:
        """Takes the picture over, so nobody may draw on it afterwards."""

    def draw(self, marks: Sequence[Mark], live: bool) -> None:
        """From back to front. A `live` frame may give up a little smoothness to be in time."""

    def present(self) -> None: ...

    def snapshot(self) -> Surface: ...

    def spoil(self) -> None:
        """The next frame is drawn whole."""


def screen_of(window: Window) -> Screen:
    return SoftwareScreen(window) if window.in_software else GpuScreen(window)
