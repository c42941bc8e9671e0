"""How a data file is read."""

from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class ContentError(Exception):
    """A file that cannot be used. The message is one line, and names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


def read_data(path: Path, kind: type[T]) -> T:
    """A TOML or JSON file as the given type."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix == ".json":
            return msgspec.json.decode(text, type=kind)
        return msgspec.toml.decode(text, type=kind)
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ContentError(path, str(error)) from error
