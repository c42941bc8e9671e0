"""The notation of the scores: a line of text becomes notes. docs/music-and-effects.md describes it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

import msgspec

from game.content.files import read_data
from game.paths import AUDIO

SCORES = AUDIO / "sources" / "scores"
DYNAMICS = {"pp": 44, "p": 58, "mp": 70, "mf": 82, "f": 96, "ff": 110}
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
# A degree is which note of the chord, and how many octaves up.
DEGREES = {"-5": (2, -1), "1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1)}
NAME = re.compile(r"([A-G])([#b]?)(.*)")
TOKEN = re.compile(r"([^:'>~]+)(['>~]*)(?::([\d./]+))?")


class ScoreError(ValueError):
    """A score that cannot be played."""


class Instrument(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    program: int
    bank: int = 0
    range: tuple[str, str] | None = None
    home: str = "C4"
    pan: float = 0
    cents: int = 0
    early: float = 0
    breathes: bool = False


class Orchestra(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instruments: dict[str, Instrument]
    drums: dict[str, int]


@dataclass(frozen=True)
class Note:
    start: Fraction
    beats: Fraction
    key: int
    velocity: int
    marks: str


@dataclass(frozen=True)
class Chord:
    start: Fraction
    end: Fraction
    tones: tuple[int, ...]


@cache
def orchestra() -> Orchestra:
    return read_data(SCORES / "orchestra.toml", Orchestra)


def _named(name: str) -> tuple[int, str]:
    match = NAME.fullmatch(name)
    if not match:
        raise ScoreError(f"{name!r} is not a note, chord or drum")
    return LETTERS[match[1]] + {"": 0, "#": 1, "b": -1}[match[2]], match[3]


def key_of(name: str) -> int:
    step, octave = _named(name)
    if not octave.isdigit():
        raise ScoreError(f"{name!r} needs an octave")
    return step + 12 * (int(octave) + 1)


def read_chords(text: str, metre: int, shift: int) -> list[Chord]:
    """The chords of a bar share it equally."""
    chords = []
    for number, bar in enumerate(text.split("|")):
        names = bar.split()
        for place, name in enumerate(names):
            root, quality = _named(name)
            if quality not in QUALITIES:
                raise ScoreError(f"{name!r} is not a chord")
            share = Fraction(metre, len(names))
            start = number * metre + place * share
            chords.append(Chord(start, start + share, tuple(root + shift + n for n in QUALITIES[quality])))
    return chords


def _in_chord(symbol: str, chord: Chord, home: int) -> list[int]:
    """Keep within the octave round `home`, so that voices move by small steps from chord to chord."""
    low = home - 5
    if symbol == "*":
        return [low + (tone - low) % 12 for tone in chord.tones]
    index, octaves = DEGREES[symbol]
    root = chord.tones[0]
    return [low + (root - low) % 12 + chord.tones[index] - root + 12 * octaves]


def _sound(symbol: str, note: Note, chords: list[Chord], home: int) -> list[Note]:
    if symbol in orchestra().drums:
        return [replace(note, key=orchestra().drums[symbol])]
    if symbol != "*" and symbol not in DEGREES:
        return [replace(note, key=key_of(symbol) + note.key)]
    spans = [(max(c.start, note.start), min(c.end, note.start + note.beats), c) for c in chords]
    return [
        replace(note, start=start, beats=end - start, key=key)
        for start, end, chord in spans
        if start < end
        for key in _in_chord(symbol, chord, home)
    ]


def read_line(text: str, chords: list[Chord], home: int, shift: int = 0, metre: int = 0) -> list[Note]:
    """With a metre, every bar must add up to it."""
    notes: list[Note] = []
    time, beats, velocity = Fraction(0), Fraction(1), DYNAMICS["mf"]
    for number, bar in enumerate(text.split("|"), 1):
        for token in bar.split():
            if token in DYNAMICS:
                velocity = DYNAMICS[token]
                continue
            match = TOKEN.fullmatch(token)
            if not match:
                raise ScoreError(f"bar {number}: cannot read {token!r}")
            beats = Fraction(match[3] or beats)
            if match[1] != "r":
                for symbol in match[1].split("+"):
                    notes += _sound(symbol, Note(time, beats, shift, velocity, match[2]), chords, home)
            time += beats
        if metre and time != number * metre:
            raise ScoreError(f"bar {number} has {time - (number - 1) * metre} beats, not {metre}")
    return notes
