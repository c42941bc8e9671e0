"""Opens the window, runs the game in it, and stands between a child and an unexpected error."""

import logging
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.audio import Audio
from game.engine.input import listen_for_gamepads
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.scenes.menus.title import draw_title
from game.storage.store import Store
from game.ui import loop
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.scenes.flow import Flow

LOG = "errors.log"


def run(store: Store, begin: Callable[["Flow"], None], haste: float = 1.0) -> None:
    """With a store that keeps nothing, as in a demo, an error is raised rather than apologised for."""
    mixer, window = Mixer(), Window()
    stage = Stage(window, Audio(mixer), store.settings)
    # The title's picture goes up before the games are imported. Rehearsing sets a second thread to work.
    stage.canvas.rehearse(lambda: draw_title(stage.canvas, stage))
    draw_title(stage.canvas, stage)
    stage.canvas.present()
    from game.scenes.flow import Flow

    flow = Flow(stage, store)
    try:
        begin(flow)
        stage.step([], 0)
        stage.draw()
        stage.canvas.present()
        # None of this need hold up the first scene.
        mixer.open()
        window.decorate()
        listen_for_gamepads()
        play_safely(flow, lambda: loop.run(stage, haste))
    finally:
        stage.quit()
        store.keep()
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
