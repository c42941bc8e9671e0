"""Joins up everything that plays, short of the scenes."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.storage.store import Store
from game.ui.audio import Audio
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.content.stories import Stories
    from game.narration.takes import TakeStore


class Library:
    """The family's stories and takes. The title needs neither, so they wait until they are wanted."""

    def __init__(self, store: Store, shipped: Callable[[], "Stories"]) -> None:
        self._store, self._shipped = store, shipped

    @cached_property
    def stories(self) -> "Stories":
        return self._shipped().for_family(self._store.folder)

    @cached_property
    def takes(self) -> "TakeStore":
        from game.narration.takes import TakeStore

        return TakeStore(self._store.folder, self.stories, self._store.tell)


def new_stage(window: Window, canvas: Canvas, mixer: Mixer, store: Store, library: Library) -> Stage:
    audio = Audio(mixer, lambda: library.stories, lambda track: library.takes.story(track))
    return Stage(window, canvas, audio, store.settings, lambda: library.stories)
