"""What a family is told when something happens to a file."""

import textwrap
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["restored", "damaged", "newer", "replaced", "cannot-read", "cannot-save", "left-out"]

_TEXTS: dict[Kind, str] = {
    "restored": "The file with {what} was damaged ({cause}). We put it aside and loaded the last good copy.",
    "damaged": "The file with {what} was damaged ({cause}), and there is no good copy. We put it aside.",
    "newer": "The file with {what} is from a newer Jungle Expedition, so we left it alone.",
    "replaced": "Another game was not finished. We put it aside, safe and whole.",
    "cannot-read": "The file with {what} cannot be opened ({cause}), so we left it alone.",
    "cannot-save": "Saving is not working ({cause}). You can play on, and we will keep trying.",
    "left-out": "We could not use {cause} in the file with {what}, and kept all the rest.",
}


class Notice(NamedTuple):
    kind: Kind
    text: str
    file: Path


def notice(kind: Kind, file: Path, what: str = "", cause: str = "") -> Notice:
    return Notice(
        kind, _TEXTS[kind].format(what=what, cause=textwrap.shorten(cause, 90, placeholder="…")), file
    )
