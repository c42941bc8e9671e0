"""Reading and writing that a power cut, an antivirus or a second copy of the game cannot spoil."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from game.storage.formats import MAX_BYTES

T = TypeVar("T")

LOCK_WAIT_S = 2.0
# Only on Windows does a file that another program has open refuse to be read, replaced or removed.
HELD_WAIT_S = 2.0 if sys.platform == "win32" else 0.0


def read(path: Path) -> bytes | None:
    """None if there is no such file. Stops just past the size limit, which is enough to refuse it."""
    if not path.is_file():
        return b"" if path.exists() else None
    with _patiently(lambda: path.open("rb")) as file:
        return file.read(MAX_BYTES + 1)


def write(path: Path, content: bytes) -> None:
    """All or nothing, and on the disk when it returns. Hold the lock, as the draft's name is shared."""
    draft = path.with_name(".draft")
    with _patiently(lambda: draft.open("wb")) as file:
        file.write(content)
        file.flush()
        _sync(file.fileno())
    move(draft, path)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    _patiently(lambda: source.replace(target))
    if sys.platform != "win32":  # which cannot open a folder
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


@contextmanager
def locked(folder: Path, name: str = ".lock") -> Iterator[None]:
    """Keeps other copies of the game out. The system lets go of the lock if the process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / name).acquire(LOCK_WAIT_S, poll_interval=0.005)
    except Timeout as error:
        raise OSError(errno.EBUSY, "Another copy of the game is using the folder") from error
    with held:
        yield


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives do not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _patiently(attempt: Callable[[], T]) -> T:
    give_up_at = time.monotonic() + HELD_WAIT_S
    while True:
        try:
            return attempt()
        except PermissionError:
            if time.monotonic() >= give_up_at:
                raise
            time.sleep(0.02)
