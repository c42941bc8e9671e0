"""What each command does. `cli.py` imports one of these only when it is wanted."""

import sys
from collections.abc import Iterable


class CommandError(Exception):
    pass


def tell_left_out(faults: Iterable[Exception]) -> None:
    for fault in faults:
        print(f"left out: {fault}", file=sys.stderr)
