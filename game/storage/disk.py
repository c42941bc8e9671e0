"""Reading and writing that a power cut, or a second copy of the game, cannot spoil."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage.formats import MAX_BYTES

LOCK_WAIT_S = 2.0

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _sync(folder: Path) -> None:
        """Windows cannot open a folder to sync it."""

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read(path: Path) -> bytes | None:
    """None if there is no such file. Stops just past the size limit, which is enough to refuse it."""
    if not path.is_file():
        return b"" if path.exists() else None
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def write(path: Path, content: bytes) -> None:
    """All or nothing, and on the disk when it returns. Hold the lock, as the draft's name is shared."""
    draft = path.with_name(".draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    move(draft, path)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    source.replace(target)
    _sync(target.parent)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out. The system lets go of the lock if the process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        give_up_at = time.monotonic() + LOCK_WAIT_S
        while True:
            try:
                _lock(file.fileno())
                break
            except (BlockingIOError, PermissionError) as error:
                if time.monotonic() > give_up_at:
                    raise OSError(errno.EBUSY, "Another copy of the game is using the folder") from error
                time.sleep(0.002)
        yield
