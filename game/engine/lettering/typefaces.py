"""The two typefaces that come with the game."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

Typeface = Literal["display", "text"]

_FILES: dict[Typeface, tuple[str, str]] = {
    "display": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
}


@cache
def typeface_file(face: Typeface) -> Path:
    package, name = _FILES[face]
    return Path(str(files(package) / "files" / name))
