"""Opens the window, runs the game in it, and stands between a child and an unexpected error."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import memory, placement
from game.engine.canvas import Canvas
from game.engine.input import listen_for_gamepads
from game.engine.window import Window
from game.scenes.logo import LOGO_PICTURES
from game.storage.error_log import write_log
from game.storage.folder import only_window

if TYPE_CHECKING:
    from game.content.stories import Stories
    from game.flow import Flow
    from game.storage.store import Store

PLACEMENT = "window.json"


def run_from_title(folder: Path) -> None:
    """The title is up and answering before the games have been imported."""
    window = Window(last=placement.recall(folder / PLACEMENT), hidden=True)  # until it is the only one
    with closing(Canvas(window)) as canvas:
        canvas.preload(LOGO_PICTURES)  # the other core decodes while this one imports
        from game.scenes.menus.title import first_pictures

        canvas.preload(first_pictures())
        from game.storage.store import Store

        with only_window(folder):
            window.show()
            _run(window, canvas, Store(folder), None, 1.0)


def run(store: "Store", begin: Callable[["Flow"], None], haste: float = 1.0) -> None:
    """With a store that keeps nothing, as in a demo, an error is raised rather than apologised for."""
    window = Window(last=placement.recall(store.folder / PLACEMENT) if store.folder else None)
    with closing(Canvas(window)) as canvas:
        _run(window, canvas, store, begin, haste)


def _run(
    window: Window, canvas: Canvas, store: "Store", begin: Callable[["Flow"], None] | None, haste: float
) -> None:
    from game.engine.mixer import Mixer
    from game.scenes.menus.title import Title
    from game.ui import loop
    from game.wiring import Library, new_stage

    mixer, thread = Mixer(), ThreadPoolExecutor(1, "imports")
    getting_ready = cache(lambda: thread.submit(_get_ready, store.folder))
    library = Library(store, lambda: getting_ready().result())
    stage = new_stage(window, canvas, mixer, store, library)

    @cache
    def flow() -> "Flow":
        takes = library.takes
        from game.flow import Flow

        memory.calm_the_collector()  # again, now that all the code is in
        return Flow(stage, store, takes)

    @cache
    def settle_in() -> None:
        window.decorate()
        listen_for_gamepads()

    def housekeep() -> None:
        if getting_ready().done():
            settle_in()
            flow().housekeep()

    try:
        if begin:
            begin(flow())
        else:
            stage.push(Title(stage, store, flow))
        stage.step([], 0)
        stage.draw()
        canvas.present()
        memory.calm_the_collector()
        gc.enable()
        mixer.open()  # which need not hold up the first scene
        play_safely(flow, lambda: loop.run(stage, housekeep, haste))
    finally:
        thread.shutdown()
        stage.quit()
        if store.folder:
            placement.remember(store.folder / PLACEMENT, window.placement)
        store.close()
        mixer.close()


def _get_ready(folder: Path | None) -> "Stories":
    from game.content.stories import load_stories
    from game.flow import read_ahead

    stories = load_stories()
    read_ahead(stories, folder)
    return stories


def play_safely(flow: Callable[[], "Flow"], play: Callable[[], None]) -> None:
    while True:
        try:
            play()
            return
        except Exception:
            folder = flow().store.folder
            if folder is None or flow().apologising:
                raise
            flow().sorry(write_log(folder))
