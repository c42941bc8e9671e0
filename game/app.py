"""Opens the window, runs the game in it, and stands between a child and an unexpected error."""

import logging
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import placement
from game.engine.canvas import Canvas
from game.engine.input import listen_for_gamepads
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.scenes.logo import draw_logo
from game.storage.store import Store

if TYPE_CHECKING:
    from game.flow import Flow

LOG, PLACEMENT = "errors.log", "window.json"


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


def play_safely(flow: "Flow", play: Callable[[], None]) -> None:
    while flow.stage.scenes:
        try:
            play()
        except Exception:
            if flow.store.folder is None or flow.apologising:
                raise
            flow.sorry(write_log(flow.store.folder))


def write_log(folder: Path) -> Path | None:
    """Adds the error being handled to the log."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / LOG).open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{traceback.format_exc()}\n")
    except OSError:
        logging.getLogger(__name__).exception("the log cannot be written")
        return None
    return folder / LOG
