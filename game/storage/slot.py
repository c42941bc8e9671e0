"""One file and its previous good copy."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic

from game.storage import disk
from game.storage.formats import VERSION, Document, Save, decode, is_newer
from game.storage.notices import Notice, notice

SET_ASIDE = "set-aside"


def stamp() -> str:
    """For a file's name: it sorts by time, and two are never alike."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"


class Slot(Generic[Document]):
    """Overwrites only what is good, and deletes only what it has itself read or written."""

    def __init__(
        self,
        path: Path,
        kind: type[Document],
        what: str,
        tell: Callable[[Notice], None],
        check: Callable[[Document], object] = lambda document: None,
    ) -> None:
        """`what` names the contents to a family. `check` raises ValueError on a document that is no good."""
        self.path = path
        self._usual_path, self._kind, self._what, self._tell, self._check = path, kind, what, tell, check
        self.sitting = stamp()
        self._ours: bytes | None = None  # the last content read or written
        self._behind: bytes | None = None  # the last previous copy written, which needs no second check

    def load(self) -> Document | None:
        try:
            self._ours = self._find()
        except OSError as error:
            self._tell(notice("cannot-read", self.path, self._what, error.strerror or str(error)))
        return decode(self._ours, self._kind) if self._ours else None

    def write(self, content: bytes) -> None:
        """Raises OSError, or ValueError on content that would not load."""
        self._check(decode(content, self._kind))
        with disk.locked(self.path.parent):
            before = self._mend()
            if before and (other := self._other_game(before)):
                self._keep_whole(other, before)
                before = None
            if before != content:
                self._behind = before or content
                disk.write(self._previous, self._behind)
                disk.write(self.path, content)
            self._ours = content

    def retire(self) -> None:
        with disk.locked(self.path.parent):
            if (content := self._mend()) and not self._other_game(content):
                # In this order, so that a crash between the two cannot bring back an earlier moment.
                self._previous.unlink(missing_ok=True)
                self.path.unlink()

    @property
    def _previous(self) -> Path:
        return self.path.with_suffix(".previous.json")

    def _find(self) -> bytes | None:
        """The last good content. Nothing is locked or written unless there is something to mend."""
        content = self._read()
        if self._good(content) or (content is None and not self._previous.exists()):
            return content
        with suppress(OSError), disk.locked(self.path.parent):
            return self._mend()
        previous = disk.read(self._previous)
        self._tell(notice("cannot-read", self.path, self._what, "it is damaged"))
        return previous if self._good(previous) else None

    def _read(self) -> bytes | None:
        """If a newer version has the usual name, this version keeps a file of its own beside it."""
        self.path = self._usual_path
        for path in (self.path, self._previous):
            content = disk.read(path)
            if content and content not in (self._ours, self._behind) and is_newer(content):
                self._tell(notice("newer", path, self._what))
                self.path = self.path.with_suffix(f".v{VERSION}.json")
                break
        return disk.read(self.path)

    def _good(self, content: bytes | None) -> bool:
        if content and content not in (self._ours, self._behind):
            try:
                self._check(decode(content, self._kind))
            except ValueError:
                return False
        return bool(content)

    def _mend(self) -> bytes | None:
        """Sets aside whichever copy is damaged. Returns the last good content, which is then in place."""
        content = self._read()
        previous = disk.read(self._previous)
        aside = None
        if previous is not None and not self._good(previous):
            aside, previous = self._set_aside(self._previous), None
        if self._good(content):
            return content
        if content is not None:
            aside = self._set_aside(self.path)
        if previous:
            disk.write(self.path, previous)
        if aside:
            self._tell(notice("restored" if previous else "damaged", aside, self._what))
        return previous

    def _other_game(self, content: bytes) -> Save | None:
        """The save in good content, unless this sitting wrote it or began from it."""
        if content in (self._ours, self._behind):
            return None
        document = decode(content, self._kind)
        return document if isinstance(document, Save) and document.sitting != self.sitting else None

    def _set_aside(self, path: Path) -> Path:
        aside = path.parent / SET_ASIDE / f"{path.stem}-damaged-{stamp()}.json"
        disk.move(path, aside)
        return aside

    def _keep_whole(self, other: Save, content: bytes) -> None:
        """Named by its sitting, so two copies of the game that take turns to save leave one file each."""
        aside = self.path.parent / SET_ASIDE / f"{self._usual_path.stem}-unfinished-{other.sitting}.json"
        aside.parent.mkdir(exist_ok=True)
        disk.write(aside, content)
        self._tell(notice("replaced", aside))
