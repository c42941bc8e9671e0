"""One file and its previous good copy."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic

from game.storage import disk
from game.storage.formats import D, Save, decode, is_newer
from game.storage.migrations import VERSION
from game.storage.notices import Notice, notice

SET_ASIDE = "set-aside"


def stamp() -> str:
    """For a file's name: it sorts by time, and two are never alike."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"


class Slot(Generic[D]):
    """Overwrites only what is good, and deletes only what it has itself read or written."""

    def __init__(
        self,
        path: Path,
        kind: type[D],
        what: str,
        tell: Callable[[Notice], None],
        check: Callable[[D], object] = lambda document: None,
        obsolete: Callable[[D], bool] = lambda document: False,
    ) -> None:
        """`what` names the contents to a family. `check` raises ValueError on a document that is no good.

        An `obsolete` document is as good as none: it is not loaded, and is saved over.
        """
        self.path = path
        self._usual_path, self._kind, self._what, self._tell, self._check = path, kind, what, tell, check
        self._obsolete = obsolete
        self.sitting = stamp()
        self._ours: bytes | None = None  # the last content read or written
        self._unread = False  # it could not be opened, so what is in it is unknown
        self._behind: bytes | None = None  # the last previous copy written, which needs no second check

    def load(self) -> D | None:
        try:
            self._ours = self._find()
        except OSError as error:
            self._unread = True
            self._tell(notice("cannot-read", self.path, self._what, error.strerror or str(error)))
        document = decode(self._ours, self._kind) if self._ours else None
        return None if document and self._obsolete(document) else document

    @property
    def content(self) -> bytes | None:
        """The last that was read or written."""
        return self._ours

    def written_at(self) -> int:
        try:
            return self.path.stat().st_mtime_ns
        except OSError:  # only its previous copy is there
            return 0

    def write(self, content: bytes) -> None:
        """Raises OSError, or ValueError on content that would not load."""
        if self._unread:
            raise OSError(errno.EACCES, f"{self.path.name} could not be opened at the start")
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
                disk.remove(self._previous)
                disk.remove(self.path)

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
        return content is not None and self._fault(content) is None

    def _fault(self, content: bytes) -> str | None:
        if content not in (self._ours, self._behind):
            try:
                self._check(decode(content, self._kind))
            except ValueError as error:
                return str(error)
        return None

    def _mend(self) -> bytes | None:
        """Sets aside whichever copy is damaged. Returns the last good content, which is then in place."""
        content = self._read()
        previous = disk.read(self._previous)
        aside = cause = None
        if previous is not None and (cause := self._fault(previous)):
            aside, previous = self._set_aside(self._previous), None
        if self._good(content):
            return content
        if content is not None:
            aside, cause = self._set_aside(self.path), self._fault(content)
        if previous:
            disk.write(self.path, previous)
        if aside:
            self._tell(notice("restored" if previous else "damaged", aside, self._what, cause or ""))
        return previous

    def _other_game(self, content: bytes) -> Save | None:
        """The save in good content, unless this sitting wrote it or began from it."""
        if content in (self._ours, self._behind):
            return None
        document = decode(content, self._kind)
        if self._obsolete(document):
            return None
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
