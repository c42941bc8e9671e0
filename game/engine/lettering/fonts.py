"""Finds a font for some letters: one of the game's own if it can, or else one of the laptop's.

Files are opened one at a time, the likeliest first, so a name seldom costs more than a few of them.
"""

import os
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache, lru_cache
from pathlib import Path

import regex
import uharfbuzz as hb

from game.engine.lettering.typefaces import Typeface, typeface_file

EMOJI = "Zsye"  # scripts go by their ISO 15924 codes
JAPANESE = "Hira"
BOLD = 700

# File names, best first. They are bold, to match our own.
_WINDOWS = ("segoeuib.*", "nirmalab.*", "nirmala.ttc", "leelauib.*", "msyhbd.*", "malgunbd.*", "msjhbd.*")
_MACOS = ("sf*rounded.*", "geezapro.*", "arialhb.*", "kohinoor*", "thonburi.*", "pingfang.*", "hiragino*")
_LIKELY = (*_WINDOWS, *_MACOS, "applesdgothicneo.*", "notosans*-bold.*", "notosans*", "*bold.*", "*bd.*", "*")
# Other fonts have some of these too, but in black and white, or in Chinese shapes.
_FIRST_FOR = {EMOJI: ("seguiemj.*", "*color*emoji*"), JAPANESE: ("yugothb.*", "meiryob.*", "ヒラ*w6.*")}
_NEEDS_NO_GLYPH = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_DRAWABLE_TABLES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}


def font_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = ["/usr/share", "/usr/local/share", *os.environ.get("XDG_DATA_DIRS", "").split(":")]
    return [
        *(Path(each, "fonts") for each in dict.fromkeys(shared) if each),
        home / ".local/share/fonts",
        home / ".fonts",
    ]


@cache
def own_font(face: Typeface) -> hb.Font:
    return hb.Font(hb.Face(typeface_file(face).read_bytes()))


def has_letters(font: hb.Font, text: str) -> bool:
    return all(font.get_nominal_glyph(ord(c)) or _NEEDS_NO_GLYPH.match(c) for c in text)


@lru_cache(maxsize=512)
def font_for(text: str, script: str, face: Typeface) -> hb.Font | None:
    """The best font that has every letter of the text."""
    return next((font for font in _candidates(script, face) if has_letters(font, text)), None)


def _candidates(script: str, face: Typeface) -> Iterator[hb.Font]:
    own = own_font(face), own_font("text")
    if script != EMOJI:
        yield from own
    for file in _files_to_try(script):
        yield from _open(file)
    yield from own


def _files_to_try(script: str) -> Iterator[Path]:
    patterns = (*_FIRST_FOR.get(script, ()), *_LIKELY)
    return (file for pattern in patterns for file in _laptop_files() if fnmatch(file.name.lower(), pattern))


@cache
def _laptop_files() -> list[Path]:
    found = [
        Path(inside, name)
        for folder in font_folders()
        for inside, _, names in os.walk(folder)
        for name in names
        # macOS's LastResort claims every letter, and draws a box for each.
        if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc")) and not name.startswith("LastResort")
    ]
    return sorted(found, key=lambda file: file.name)


@cache
def _open(file: Path) -> list[hb.Font]:
    """The fonts in a file, upright and bold ones first. The file is mapped, not read, so size is no cost."""
    try:
        blob = hb.Blob.from_file_path(file)
    except hb.HarfBuzzError:
        return []
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count)]
    fonts = [hb.Font(face) for face in faces if _DRAWABLE_TABLES.intersection(face.table_tags)]
    for font in fonts:
        font.set_variations({"wght": BOLD})
    return sorted(fonts, key=_distance_from_bold)


def _distance_from_bold(font: hb.Font) -> tuple[float, float]:
    return font.get_style_value(hb.StyleTag.ITALIC), abs(font.get_style_value(hb.StyleTag.WEIGHT) - BOLD)
