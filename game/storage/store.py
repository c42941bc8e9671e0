"""The user's data folder: the settings, the family and a save for each game."""

import os
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

import msgspec
import platformdirs

from game.rules.players import Player
from game.storage.family import Family
from game.storage.formats import Document, Save, encode
from game.storage.notices import Notice
from game.storage.settings import Settings
from game.storage.slot import Slot
from game.storage.writer import Writer

SAVED_GAMES = {
    "treasure": "your game of Jungle Treasure",
    "lost-city": "your search for the Lost City",
    "grand": "your Grand Expedition",
}


class SaveInfo(NamedTuple):
    game: str
    players: tuple[Player, ...]
    file: Path


def user_folder() -> Path:
    chosen = os.environ.get("JUNGLE_EXPEDITION_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("jungle-expedition", False)


class Store:
    """With no folder it reads and writes nothing. Trouble with a file becomes a notice, never an error."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        self._told: set[object] = set()
        self.writer = Writer(self.tell)
        self._kept: dict[Slot[Any], msgspec.Struct] = {}
        self.settings = self._open("settings", Settings, "your settings")
        self.family = self._open("family", Family, "your explorers and their hall of fame")

    def keep(self) -> None:
        """Writes the settings and the family, if they have changed."""
        for (slot, kept), document in zip(self._kept.items(), (self.settings, self.family), strict=False):
            if document != kept:
                self._keep(slot, deepcopy(document))

    def take_notices(self) -> list[Notice]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def saves(self) -> list[SaveInfo]:
        """The unfinished games, most recent first."""
        self.writer.wait()
        found = [
            SaveInfo(game, save.players, slot.path)
            for game in SAVED_GAMES
            if (slot := self.save_slot(game)) and (save := slot.load())
        ]
        return sorted(found, key=lambda info: _written_at(info.file), reverse=True)

    def save_slot(self, game: str, check: Callable[[Save], object] = lambda save: None) -> Slot[Save] | None:
        """A slot for one sitting. Unless it loads the save that is there, it will set that save aside."""

        def check_save(save: Save) -> None:
            if save.game != game:
                raise ValueError("it is a save of another game")
            check(save)

        if self.folder is None:
            return None
        return Slot(self.folder / f"{game}.json", Save, SAVED_GAMES[game], self.tell, check_save)

    def close(self) -> None:
        self.keep()
        self.writer.finish()

    def _open(self, name: str, kind: type[Document], what: str) -> Document:
        if self.folder is None:
            return kind()
        slot = Slot(self.folder / f"{name}.json", kind, what, self.tell)
        document = slot.load() or kind()
        self._kept[slot] = deepcopy(document)
        return document

    def _keep(self, slot: Slot[Any], document: msgspec.Struct) -> None:
        self._kept[slot] = document
        self.writer.submit(slot, lambda: slot.write(msgspec.json.format(encode(document)) + b"\n"))

    def tell(self, notice: Notice) -> None:
        # A full disk fails every file, again and again, but it is one piece of news.
        news = notice.kind if notice.kind == "cannot-save" else notice
        if news not in self._told:
            self._told.add(news)
            self._notices.put(notice)


def _written_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # another copy of the game has just finished it
        return 0
