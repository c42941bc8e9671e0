"""Where a packaged build starts. A double click gives it no terminal, so a failure gets a message box."""

import io
import multiprocessing
import sys
from contextlib import redirect_stderr

from game import cli
from game.storage.error_log import write_log
from game.storage.folder import user_folder

HEADING = "Jungle Expedition cannot start"


def main() -> int:
    if sys.stderr and sys.argv[1:]:  # a command, and somebody is reading what it prints
        return cli.main()
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = cli.main()
        except SystemExit as stop:
            status = 2 if stop.code else 0
        except Exception as error:
            log = write_log(user_folder())
            details = f" The details are in {log}" if log else ""
            print(f"Something went wrong: {error!r}.{details}", file=sys.stderr)
            status = 1
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and said.getvalue():
        _tell(said.getvalue().splitlines()[-1].removeprefix("jungle-expedition: "))
    return status


def _tell(cause: str) -> None:
    import pygame

    pygame.display.message_box(HEADING, cause[0].upper() + cause[1:], "error")


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a packaged game starts itself again to mix a voice
    sys.exit(main())
