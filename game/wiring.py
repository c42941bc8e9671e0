"""Joins up everything that plays, short of the scenes."""

from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.narration.takes import TakeStore
from game.storage.store import Store
from game.ui.audio import Audio
from game.ui.stage import Stage


def new_stage(
    window: Window, canvas: Canvas, mixer: Mixer, store: Store, stories: Stories
) -> tuple[Stage, TakeStore]:
    stories = stories.for_family(store.folder)
    takes = TakeStore(store.folder, stories, store.tell)
    return Stage(window, canvas, Audio(mixer, stories, takes.story), store.settings, stories), takes
