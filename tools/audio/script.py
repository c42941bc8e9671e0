"""Reads the scripts. docs/developers/audio.md describes how one is written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.files import ContentError, read_data
from game.content.speech import Line
from game.content.staging.script import BREAK, CUE, DIRECTION, SPEAKER
from game.paths import AUDIO
from tools.audio.cast import NARRATOR

SCRIPTS = AUDIO / "sources" / "scripts"
PAUSE = "pause"

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


@dataclass(frozen=True)
class Sentence:
    line: Line
    cues: tuple[tuple[int, str], ...] = ()  # each starts with the word of that index


@dataclass(frozen=True)
class Break:
    """Nobody speaks while a cue plays, or for a pause."""

    cue: str
    seconds: float | None  # None: as long as the cue needs


Step = Sentence | Break


def load_scripts(folder: Path = SCRIPTS) -> dict[int, tuple[Step, ...]]:
    scripts: dict[int, tuple[Step, ...]] = {}
    for path in sorted(folder.glob("*.toml")):
        for number, text in read_data(path, dict[int, str]).items():
            if number in scripts:
                raise ContentError(path, f"track {number} is also in another file")
            try:
                scripts[number] = parse(text)
            except ValueError as error:
                raise ContentError(path, f"track {number}: {error}") from error
    return scripts


def parse(text: str) -> tuple[Step, ...]:
    """The stage directions are left out: they change no sound."""
    rows = [" ".join(row.split()) for row in text.splitlines()]
    return tuple(step for row in rows if row and not row.startswith(DIRECTION) for step in _steps(row))


def cues_of(steps: tuple[Step, ...]) -> list[str]:
    under = [cue for step in steps if isinstance(step, Sentence) for _, cue in step.cues]
    return under + [step.cue for step in steps if isinstance(step, Break) and step.cue != PAUSE]


def _steps(row: str) -> Iterator[Step]:
    if found := BREAK.fullmatch(row):
        if found[1] == PAUSE and not found[2]:
            raise ValueError("a pause needs its seconds, as in [pause 0.5]")
        yield Break(found[1], float(found[2]) if found[2] else None)
        return
    named = SPEAKER.fullmatch(row)
    speaker, speech = named.groups() if named else (NARRATOR, row)
    for sentence in _SENTENCE_END.split(speech):
        yield _sentence(speaker, sentence)


def _sentence(speaker: str, text: str) -> Sentence:
    words: list[str] = []
    cues: list[tuple[int, str]] = []
    for token in text.split():
        if cue := CUE.fullmatch(token):
            cues.append((len(words), cue[1]))
        elif set(token) & set("[]"):
            raise ValueError(f"{token} is not a cue, such as [splash], in: {text}")
        else:
            words.append(token)
    if cues and cues[-1][0] == len(words):
        raise ValueError(f"[{cues[-1][1]}] needs a word after it, or a row of its own")
    return Sentence(Line(" ".join(words), speaker), tuple(cues))
