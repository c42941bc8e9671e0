"""Command lines whose every failure is one line."""

import argparse
import re
import signal
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def quiet_pipes() -> None:
    """`| head` is no error."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(found[1]), int(found[2])
