"""What the data folder holds: the settings, the family and a save for each game."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Generic

import msgspec

from game.storage.family import Family, Result
from game.storage.formats import D, Save, encode, upgraded
from game.storage.notices import Notice, notice
from game.storage.salvage import salvage
from game.storage.settings import Settings
from game.storage.slot import Slot
from game.storage.writer import Writer


class _Kept(Generic[D]):
    """A document that the game changes in place, and its file."""

    def __init__(self, folder: Path | None, kind: type[D], what: str, tell: Callable[[Notice], None]) -> None:
        self._what, self._tell = what, tell
        self.slot = Slot(folder / f"{kind.kind}.json", kind, what, tell) if folder else None
        self.document = (self.slot and self.slot.load()) or kind()
        self._written = deepcopy(self.document)

    def changes(self) -> D | None:
        """A copy to write, if it has changed since the last."""
        if self.document == self._written:
            return None
        self._written = deepcopy(self.document)
        return self._written

    def write(self, document: D) -> None:
        """One bad value is left out, so that it cannot stop the rest from being saved."""
        if self.slot:
            good, dropped = salvage(msgspec.json.decode(msgspec.json.encode(document)), type(document))
            self.slot.write(encode(document.from_json(good)))
            self.tell_left_out(dropped)

    def tell_left_out(self, keys: list[str]) -> None:
        if keys and self.slot:
            self._tell(notice("left-out", self.slot.path, self._what, ", ".join(f"“{key}”" for key in keys)))


class Store:
    """With no folder it reads and writes nothing. Trouble with a file becomes a notice, never an error."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        self._told: set[Notice] = set()
        self.writer = Writer(self._notices.put)
        self._settings = _Kept(folder, Settings, "your settings", self.tell)
        self._family = _Kept(folder, Family, "your explorers and their hall of fame", self.tell)
        self.settings, self.family = self._settings.document, self._family.document
        self._finished: list[Slot[Save]] = []  # saves to remove, once their results are safely written
        if self._settings.slot and (content := self._settings.slot.content):
            self._settings.tell_left_out(salvage(upgraded(content, "settings"), Settings)[1])
        # Version 1 kept one list of lessons for the whole computer.
        for person in self.family.people:
            person.lessons |= self.settings.learnt
        self.settings.learnt = frozenset()

    def keep(self) -> None:
        """Writes the settings and the family if they have changed, and tries again what has failed."""
        self.writer.retry()
        if self._family.slot and (family := self._family.changes()):
            self.writer.submit(self._family.slot, partial(self._write_family, family, [*self._finished]))
        if self._settings.slot and (settings := self._settings.changes()):
            self.writer.submit(self._settings.slot, partial(self._settings.write, settings))

    def record(self, result: Result, slot: Slot[Save] | None) -> None:
        """Writing the family counts the game. Until then its save stays, one move from the end."""
        self.family.record(result)
        if slot:
            self._finished.append(slot)
        self.keep()

    def save_slot(
        self, game: str, title: str, check: Callable[[Save], object] = lambda save: None
    ) -> Slot[Save] | None:
        """A slot for one sitting. Unless it loads the save that is there, it will set that save aside."""

        def check_save(save: Save) -> None:
            if save.game != game:
                raise ValueError("it is a save of another game")
            check(save)

        def counted(save: Save) -> bool:
            """The program stopped between recording the result and removing the save."""
            return save.id in self.family.finished

        if self.folder is None:
            return None
        return Slot(
            self.folder / f"{game}.json", Save, f"your game of {title}", self.tell, check_save, counted
        )

    def tell(self, news: Notice) -> None:
        if news not in self._told:
            self._told.add(news)
            self._notices.put(news)

    def take_notices(self) -> list[Notice]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def close(self) -> None:
        self.writer.wait()
        self.keep()
        self.writer.wait()

    def _write_family(self, family: Family, finished: list[Slot[Save]]) -> None:
        self._family.write(family)
        for slot in finished:
            with suppress(OSError, ValueError):  # a save that stays is known by its id
                self._finished.remove(slot)
                slot.retire()
