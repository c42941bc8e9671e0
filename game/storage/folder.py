"""Where the user's data folder is, and who has it open."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import platformdirs


class AlreadyOpenError(Exception):
    pass


def user_folder() -> Path:
    chosen = os.environ.get("JUNGLE_EXPEDITION_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("jungle-expedition", False)


@contextmanager
def only_window(folder: Path) -> Iterator[None]:
    """Two windows would each save their own idea of the family over the other's."""
    from game.storage import disk  # filelock is slow to import, so the title's pictures start to load first

    with ExitStack() as held:
        try:
            held.enter_context(disk.locked(folder, ".window.lock"))
        except OSError as error:
            # A folder that cannot be written is no reason not to play.
            if error.errno == errno.EBUSY:
                raise AlreadyOpenError("the game is already open: look for its other window") from error
        yield
