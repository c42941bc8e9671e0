"""Does the writing on a thread of its own, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from game import lull
from game.storage.notices import Notice, notice
from game.storage.slot import Slot

Job = Callable[[], None]


class File(NamedTuple):
    """A place that keeps no earlier copy, such as a creation's."""

    path: Path


Place = Slot[Any] | File


class Writer:
    """Of the jobs that wait for one place, only the last is done."""

    def __init__(self, tell: Callable[[Notice], None]) -> None:
        self._tell = tell
        self._thread = ThreadPoolExecutor(1, "saving")
        self._lock = Lock()
        self._waiting: dict[Place, Job] = {}
        self._unstarted: list[Place] = []
        self._failed: dict[Path, tuple[Place, Job]] = {}
        self._failing: set[Path] = set()
        self._last: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unstarted or (self._last and not self._last.done()))

    def submit(self, place: Place, job: Job) -> None:
        with self._lock:
            if place not in self._waiting:
                self._unstarted.append(place)
            self._waiting[place] = job
        lull.after_frame(self._start)  # encoding a game holds the GIL

    def wait(self) -> None:
        self._start()
        if self._last:
            self._last.result()

    def retry(self) -> None:
        """Gives whatever failed another try, as the disk may have room by now."""
        if not self.busy:
            for place, job in list(self._failed.values()):
                self.submit(place, job)

    def _start(self) -> None:
        with self._lock:
            for place in self._unstarted:
                self._last = self._thread.submit(self._run, place)
            self._unstarted.clear()

    def _run(self, place: Place) -> None:
        with self._lock:
            job = self._waiting.pop(place)
        path = place.path
        self._failed.pop(path, None)
        try:
            job()
        except OSError as error:
            self._failed[path] = place, job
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
