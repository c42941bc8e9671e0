"""Does the writing on a thread of its own, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import Any

from game.storage.notices import Notice, notice
from game.storage.slot import Slot

Job = Callable[[], None]


class Writer:
    """Of the jobs that wait for one slot, only the last is done."""

    def __init__(self, tell: Callable[[Notice], None]) -> None:
        self._tell = tell
        self._thread = ThreadPoolExecutor(1, "saving")
        self._lock = Lock()
        self._waiting: dict[Slot[Any], Job] = {}
        self._failed: dict[Path, tuple[Slot[Any], Job]] = {}
        self._failing: set[Path] = set()
        self._last: Future[None] | None = None

    def submit(self, slot: Slot[Any], job: Job) -> None:
        with self._lock:
            queued = slot in self._waiting
            self._waiting[slot] = job
        if not queued:
            self._last = self._thread.submit(self._run, slot)

    def wait(self) -> None:
        if self._last:
            self._last.result()

    def retry(self) -> None:
        """Gives whatever failed another try, as the disk may have room by now."""
        if self._last and self._last.done():
            for slot, job in list(self._failed.values()):
                self.submit(slot, job)

    def _run(self, slot: Slot[Any]) -> None:
        with self._lock:
            job = self._waiting.pop(slot)
        path = slot.path
        self._failed.pop(path, None)
        try:
            job()
        except OSError as error:
            self._failed[path] = slot, job
            self._fail(path, error.strerror or str(error))
        except ValueError as error:
            self._fail(path, str(error))
        else:
            self._failing.discard(path)

    def _fail(self, path: Path, cause: str) -> None:
        # A full disk fails every file, again and again, but it is one piece of news until it is over.
        if not self._failing:
            self._tell(notice("cannot-save", path, cause=cause))
        self._failing.add(path)
