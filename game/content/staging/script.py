"""Finds the stage directions in a script, and the moment of each in the built track."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from game.content.staging.directions import Direction, parse_direction
from game.lull import give_way

DIRECTION = ">"  # starts a row of directions
BREAK = re.compile(r"\[([a-z-]+)(?: (\d+(?:\.\d+)?))?\]")
SPEAKER = re.compile(r"([A-Z][a-z]+(?: [A-Z][a-z]+)*): (.*)")
CUE = re.compile(r"\[([a-z-]+)\]")
SUCCESS, FAILURE, WATCHING = "SUCCESS", "FAILURE", "WATCHING"
LEVELS_A_SECOND = 25
LOUDEST = 9

_WHEN = re.compile(r"(\$|[A-Za-z']*)(?:#([1-9]))?([+-](?:\d{1,2}(?:\.\d+)?|\.\d+))?:")
_ROW_END = "$"


class Word(NamedTuple):
    text: str  # a cue or a pause with a row of its own is in its brackets
    start: float
    end: float


class Timing(Struct, frozen=True, forbid_unknown_fields=True):
    """What the build measured in one track."""

    sources: str
    words: tuple[Word, ...]  # those of the script, which leaves out the title and the instruction
    loudness: str  # of whoever is speaking, as digits


class Timed(NamedTuple):
    at: float
    direction: Direction
    text: str  # as written, for a message


@dataclass
class Script:
    story: list[Timed] = field(default_factory=list)
    sections: dict[str, list[Timed]] = field(default_factory=dict)  # each is timed from its own start
    rows: list[Word] = field(default_factory=list)


def read_script(text: str, timing: Timing) -> Script:
    script, words = Script(), list(timing.words)
    section, above = script.story, list[Word]()
    for row in (" ".join(row.split()) for row in text.splitlines() if row.strip()):
        if not row.startswith(DIRECTION):
            said = _words_of(row)
            above, words = words[: len(said)], words[len(said) :]
            if [word.text for word in above] != said:
                raise ValueError(f"the track must be built again, as these words have changed: {row}")
            script.rows.append(Word(" ".join(said), above[0].start, above[-1].end))
        elif (directions := row.removeprefix(DIRECTION).strip()) in (SUCCESS, FAILURE, WATCHING):
            section, above = script.sections.setdefault(directions, []), []
        else:
            section += _timed(directions, above)
    return script


def read_act(text: str) -> list[Timed]:
    """A puppet's own routine: rows of directions, timed from its start."""
    return [timed for row in text.splitlines() for timed in _timed(row.strip(), [])]


def _words_of(row: str) -> list[str]:
    if found := BREAK.fullmatch(row):
        return [f"[{found[1]}]"]
    named = SPEAKER.fullmatch(row)
    return [word for word in (named[2] if named else row).split() if not CUE.fullmatch(word)]


def _timed(row: str, above: list[Word]) -> Iterator[Timed]:
    at = above[0].start if above else 0.0
    if when := _WHEN.match(row):
        if when[1]:
            at = _time_of(when[1], int(when[2] or 1), above)
        at, row = max(0.0, at + float(when[3] or 0)), row[when.end() :]
    for text in filter(None, map(str.strip, row.split(";"))):
        give_way()
        try:
            yield Timed(at, parse_direction(text), text)
        except ValueError as error:
            raise ValueError(f"{error}, in: {text}") from error


def _time_of(wanted: str, count: int, above: list[Word]) -> float:
    if wanted == _ROW_END and above:
        return above[-1].end
    starts = [word.start for word in above if word.text.strip(".,!?").lower() == wanted.lower()]
    if len(starts) < count:
        raise ValueError(
            f"the word {wanted} is not in the row above: {' '.join(word.text for word in above)}"
        )
    return starts[count - 1]
