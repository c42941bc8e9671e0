"""Opens the window, runs the game in it, and stands between a child and an unexpected error."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from game.engine import placement
from game.engine.canvas import Canvas
from game.engine.input import listen_for_gamepads
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.scenes.menus.title import Title, first_pictures
from game.storage.error_log import write_log
from game.storage.store import Store

if TYPE_CHECKING:
    from game.flow import Flow

PLACEMENT = "window.json"


def run(store: Store, begin: Callable[["Flow"], None] | None = None, haste: float = 1.0) -> None:
    """With nothing to `begin`, the title is up and answering before the games have been imported.

    With a store that keeps nothing, as in a demo, an error is raised rather than apologised for.
    """
    last = placement.recall(store.folder / PLACEMENT) if store.folder else None
    mixer, window = Mixer(), Window(last=last)
    canvas = Canvas(window)
    canvas.preload(() if begin else first_pictures())  # the other core decodes while this one imports
    from game.content.stories import load_stories
    from game.ui import loop
    from game.wiring import new_stage

    stage, takes = new_stage(window, canvas, mixer, store, load_stories())

    @cache
    def flow() -> "Flow":
        from game.flow import Flow

        gc.freeze()  # or the collector would stop a frame now and then, to look through all the code
        return Flow(stage, store, takes)

    @cache
    def settle_in() -> None:
        window.decorate()
        listen_for_gamepads()

    def get_ready() -> None:
        from game.flow import read_ahead

        read_ahead(stage.stories, store.folder)

    try:
        if begin:
            begin(flow())
        else:
            stage.push(Title(stage, store, flow))
        stage.step([], 0)
        stage.draw()
        canvas.present()
        mixer.open()  # which need not hold up the first scene
        with ThreadPoolExecutor(1, "imports") as thread:
            imported = thread.submit(get_ready)

            def housekeep() -> None:
                if imported.done():
                    settle_in()
                    flow().housekeep()

            play_safely(flow, lambda: loop.run(stage, housekeep, haste))
    finally:
        stage.quit()
        if store.folder:
            placement.remember(store.folder / PLACEMENT, window.placement)
        store.close()
        mixer.close()
        canvas.close()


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
