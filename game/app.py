"""Opens the window, runs the game in it, and stands between a child and an unexpected error."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine import placement
from game.engine.canvas import Canvas
from game.engine.input import listen_for_gamepads
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.scenes.logo import draw_logo
from game.storage.error_log import write_log
from game.storage.store import Store

if TYPE_CHECKING:
    from game.flow import Flow

PLACEMENT = "window.json"


def run(store: Store, begin: Callable[["Flow"], None], haste: float = 1.0) -> None:
    """With a store that keeps nothing, as in a demo, an error is raised rather than apologised for."""
    last = placement.recall(store.folder / PLACEMENT) if store.folder else None
    mixer, window = Mixer(), Window(last=last)
    canvas = Canvas(window)
    draw_logo(canvas, 0)
    canvas.present()
    from game.content.stories import load_stories
    from game.flow import new_flow
    from game.ui import loop

    flow = new_flow(window, canvas, mixer, store, load_stories())
    stage = flow.stage
    try:
        begin(flow)
        stage.step([], 0)
        stage.draw()
        stage.canvas.present()
        # None of this need hold up the first scene.
        mixer.open()
        window.decorate()
        listen_for_gamepads()
        play_safely(flow, lambda: loop.run(stage, flow.housekeep, haste))
    finally:
        stage.quit()
        if store.folder:
            placement.remember(store.folder / PLACEMENT, window.placement)
        store.close()
        mixer.close()
        canvas.close()


def play_safely(flow: "Flow", play: Callable[[], None]) -> None:
    while flow.stage.scenes:
        try:
            play()
        except Exception:
            if flow.store.folder is None or flow.apologising:
                raise
            flow.sorry(write_log(flow.store.folder))
