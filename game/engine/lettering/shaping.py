"""Turns a line in any mix of scripts into glyphs: joined, in reading order, each from a font that has it."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz as hb
from bidi import algorithm as bidi

from game.engine.lettering.fonts import EMOJI, JAPANESE, font_for, has_letters, own_font
from game.engine.lettering.typefaces import Typeface
from game.letters import letters, reads_leftwards

_COMMON = "Zyyy"  # spaces, digits and punctuation
_IS_EMOJI = regex.compile(r"(?![©®™])\p{Extended_Pictographic}|\p{Emoji_Presentation}|.\ufe0f")
_DIRECTED = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS"}  # the other bidi classes count as neutral
_ALEF = "\u05d0"


class Glyph(NamedTuple):
    font: hb.Font
    number: int  # 0: no font has the letter, and this is a box
    x: float  # in ems, from the left of the line
    y: float  # in ems, up from the baseline


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]  # from left to right
    width: float  # in ems


class Run(NamedTuple):
    """Letters that are shaped together."""

    text: str
    font: hb.Font
    right_to_left: bool


@lru_cache(maxsize=1024)
def shape(line: str, face: Typeface) -> Shaped:
    glyphs, x = [], 0.0
    for run in runs(line, face):
        buffer = hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(run.font, buffer)
        em = run.font.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyphs.append(Glyph(run.font, info.codepoint, x + place.x_offset / em, place.y_offset / em))
            x += place.x_advance / em
    return Shaped(tuple(glyphs), x)


def runs(line: str, face: Typeface) -> list[Run]:
    """From left to right."""
    spelt = letters(line)
    scripts = _scripts(spelt)
    fonts = _fonts(spelt, scripts, face)

    def kind(placed: tuple[int, bool]) -> tuple[hb.Font, str, bool]:
        index, right_to_left = placed
        return fonts[index], scripts[index], right_to_left

    return [
        Run("".join(spelt[index] for index, _ in sorted(group)), font, right_to_left)
        for (font, _, right_to_left), group in groupby(_left_to_right(spelt), kind)
    ]


def missing_letters(line: str) -> list[str]:
    spelt = letters(line)
    scripts = _scripts(spelt)
    return [each for each, script in zip(spelt, scripts, strict=True) if not font_for(each, script, "text")]


def _scripts(spelt: list[str]) -> list[str]:
    scripts: list[str] = []
    for letter in spelt:
        script = _script(letter)
        # Arabic's stretching stroke and Japanese's long vowel belong to the word that they are in.
        if script == _COMMON and scripts and not has_letters(own_font("text"), letter):
            script = scripts[-1]
        scripts.append(script)
    if {JAPANESE, "Kana"}.intersection(scripts):
        return [JAPANESE if script in ("Hani", "Kana") else script for script in scripts]
    return scripts


def _script(letter: str) -> str:
    if _IS_EMOJI.match(letter):
        return EMOJI
    buffer = hb.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    return buffer.script or _COMMON


def _fonts(spelt: list[str], scripts: list[str], face: Typeface) -> list[hb.Font]:
    """One font for each script wherever one will do, so that a word does not change its look halfway."""
    pairs = list(zip(spelt, scripts, strict=True))
    shared = {
        script: font_for("".join(letter for letter, its in pairs if its == script), script, face)
        for script in set(scripts) - {_COMMON, EMOJI}
    }
    return [
        shared.get(script) or font_for(letter, script, face) or own_font("text") for letter, script in pairs
    ]


def _left_to_right(spelt: list[str]) -> list[tuple[int, bool]]:
    """Each letter's index in the order that they stand, and whether it is read from right to left."""
    stand_ins, leftwards = "".join(_stand_ins(spelt)), reads_leftwards("".join(spelt))
    if not leftwards:
        stand_ins = stand_ins.replace(": ", "a ")  # or the 3 of "NAME: 3 to go" would join the name
    # The library's own `get_display` returns only a string, which cannot be shaped.
    storage = bidi.get_empty_storage()
    storage["base_level"], storage["base_dir"] = (1, "R") if leftwards else (0, "L")
    bidi.get_embedding_levels(stand_ins, storage)
    for index, each in enumerate(storage["chars"]):
        each["index"] = index
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(storage, False)
    return [(each["index"], each["level"] % 2 == 1) for each in storage["chars"]]


def _stand_ins(spelt: list[str]) -> Iterator[str]:
    """One code for each letter, with its direction.

    An emoji or a closing bracket that ends a right-to-left name stays with the name, not the sentence.
    """
    leftwards = opened_leftwards = False
    for letter in spelt:
        direction, category = unicodedata.bidirectional(letter[0]), unicodedata.category(letter[0])
        if direction in ("L", "R", "AL"):
            leftwards = direction != "L"
        if category == "Ps":
            opened_leftwards = leftwards
        if leftwards and (_IS_EMOJI.match(letter) or (category == "Pe" and opened_leftwards)):
            yield _ALEF
        else:
            yield letter[0] if direction in _DIRECTED else "*"
