"""Reads a score, and refuses one with a wrong bar, a wrong note or a note that its player cannot reach."""

from dataclasses import dataclass
from fractions import Fraction

import msgspec

from game.content.files import ContentError, read_data
from tools.audio.sound.notation import (
    SCORES,
    Chord,
    Instrument,
    Note,
    ScoreError,
    key_of,
    orchestra,
    read_chords,
    read_line,
)

# How far each role sits under the tune, in LU.
ROLES = {"lead": 0, "counter": -5, "bass": -5, "figure": -7, "pad": -10, "drums": -10, "colour": -16}


class Material(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    chords: dict[str, str]
    lines: dict[str, str]


class Section(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    chords: str
    parts: list[str]
    tempo: float | None = None
    metre: int = 4
    shift: int = 0
    level: float = 0


class Score(Material):
    tempo: float
    sections: list[Section]
    band: list[str] = msgspec.field(default_factory=list)
    loops: bool = True


@dataclass(frozen=True)
class Part:
    level: int
    instrument: Instrument
    notes: list[Note]


@dataclass(frozen=True)
class Passage:
    tempo: float
    seconds: float
    level: float
    parts: list[Part]


@dataclass(frozen=True)
class Piece:
    passages: list[Passage]
    loops: bool


def _clashes(note: Note, chord: Chord) -> bool:
    """A semitone from the chord is fine in passing, but not when held or when the chord arrives."""
    overlap = min(chord.end, note.start + note.beats) - max(chord.start, note.start)
    exposed = overlap > 1 or (overlap == 1 and note.start == chord.start)
    steps = {(note.key - tone) % 12 for tone in chord.tones}
    return exposed and 0 not in steps and bool(steps & {1, 11})


def _check(notes: list[Note], instrument: Instrument, chords: list[Chord], metre: int) -> None:
    if instrument.range is None:
        return
    low, high = map(key_of, instrument.range)
    for note in notes:
        where = f"bar {note.start // metre + 1}"
        if not low <= note.key <= high:
            raise ScoreError(f"{where} goes outside {'-'.join(instrument.range)}")
        if any(_clashes(note, chord) for chord in chords):
            raise ScoreError(f"{where} holds a note that clashes with its chord")


def _part(text: str, section: Section, lines: dict[str, str], chords: list[Chord]) -> Part:
    role, player, name, *moved = text.split()
    instrument, octaves = orchestra().instruments[player], 12 * sum(map(int, moved))
    repeats = Fraction(chords[-1].end, section.metre * (lines[name].count("|") + 1))
    if repeats.denominator != 1:
        raise ScoreError("the line does not fit the section a whole number of times")
    line = "|".join([f"mf {lines[name]}"] * int(repeats))
    notes = read_line(line, chords, key_of(instrument.home) + octaves, section.shift + octaves, section.metre)
    _check(notes, instrument, chords, section.metre)
    return Part(ROLES[role], instrument, notes)


def _passage(section: Section, score: Score, themes: Material) -> Passage:
    parts, text = [], section.chords
    try:
        chords = read_chords((themes.chords | score.chords)[text], section.metre, section.shift)
        for text in section.parts + score.band:
            parts.append(_part(text, section, themes.lines | score.lines, chords))
    except KeyError as error:
        raise ScoreError(f"{section.name}: {text}: nothing is called {error}") from error
    except (ValueError, ZeroDivisionError) as error:
        raise ScoreError(f"{section.name}: {text}: {error}") from error
    tempo = section.tempo or score.tempo
    return Passage(tempo, float(chords[-1].end) * 60 / tempo, section.level, parts)


def read_piece(name: str) -> Piece:
    path = SCORES / f"{name}.toml"
    score, themes = read_data(path, Score), read_data(SCORES / "themes.toml", Material)
    try:
        return Piece([_passage(section, score, themes) for section in score.sections], score.loops)
    except ScoreError as error:
        raise ContentError(path, str(error)) from error
