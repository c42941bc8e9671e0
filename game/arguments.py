"""Command lines that print UTF-8, and whose every failure is one line."""

import argparse
import io
import re
import signal
import sys
from typing import Any, NoReturn


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        print_utf_8()

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def print_utf_8() -> None:
    """A pipe would otherwise have the locale's encoding, which on Windows cannot hold most names."""
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)


def quiet_pipes() -> None:
    """`| head` is no error."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(found[1]), int(found[2])
