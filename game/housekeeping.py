"""What goes on between frames, whatever the screen: saving, dropped files and news for a grown-up."""

from collections.abc import Callable
from pathlib import Path

from game.scenes.menus.message import Message
from game.scenes.playing import GameScene
from game.storage.notices import Notice
from game.storage.store import Store
from game.ui.stage import Stage

KEEP_MS = 1000


class Housekeeper:
    def __init__(self, stage: Stage, store: Store, unwrap: Callable[[Path], None]) -> None:
        self._stage, self._store, self._unwrap = stage, store, unwrap
        self.agreed_to_replace = False  # an unfinished game, so that is no news
        self._notices: list[Notice] = []
        self._kept_at, self._stickers_kept = 0.0, len(store.family.stickers)

    def go_round(self) -> None:
        self._keep()
        self._notices += self._store.take_notices()
        stage, scene = self._stage, self._stage.scene
        if isinstance(scene, GameScene) and scene.sand_runs:
            return
        if stage.dropped:
            if isinstance(scene, GameScene):
                stage.audio.hold()
            else:
                scene.interrupt()  # lets go of a drag, and ends a recording
            self._unwrap(stage.dropped.pop(0))
        elif self._notices:
            self._tell(self._notices.pop(0))

    def _keep(self) -> None:
        stickers = len(self._store.family.stickers)  # a new one is written at once, as its move was
        if self._stage.now - self._kept_at >= KEEP_MS or stickers != self._stickers_kept:
            self._kept_at, self._stickers_kept = self._stage.now, stickers
            self._store.keep()

    def _tell(self, notice: Notice) -> None:
        stage = self._stage
        if notice.kind == "replaced" and self.agreed_to_replace:
            self.agreed_to_replace = False
            return
        if isinstance(stage.scene, GameScene):
            stage.audio.hold()
        line, detail = f"notice-{notice.kind}", str(notice.file)
        stage.push(Message(stage, "For a grown-up", notice.text, line=line, detail=detail))
