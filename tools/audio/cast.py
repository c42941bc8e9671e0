"""Who speaks, in which voice, and the director's notes on single words and sentences."""

import re
from functools import cache
from typing import Literal

from msgspec import Struct

from game.content.files import ContentError, read_data
from game.content.speech import Line
from game.paths import AUDIO

CAST = AUDIO / "sources" / "cast.toml"
NARRATOR = "Narrator"

Model = Literal["en_GB-cori-high", "en_US-john-medium", "en_US-ljspeech-medium"]


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    model: Model
    pitch: float = 0.0  # semitones; the throat shrinks or grows with it
    speed: float = 1.0
    wobble: float = 0.0  # vibrato, in semitones
    gravel: float = 0.0  # from 0 to 1
    nasal: float = 0.0  # from 0 to 1
    echo: float = 0.0  # how loud a stone hall's answer is, from 0 to 1


class Direction(Struct, frozen=True):
    """All that decides how one line sounds."""

    text: str  # respelled for the synthesiser, word for word
    voices: tuple[Voice, ...]  # several make a chorus
    take: int


class Cast(Struct, frozen=True, forbid_unknown_fields=True):
    speakers: dict[str, Voice | tuple[Voice, ...]]
    respellings: dict[str, str] = {}
    takes: dict[str, int] = {}

    def direct(self, line: Line) -> Direction:
        if line.speaker not in self.speakers:
            raise ContentError(CAST, f"there is no speaker called {line.speaker}, who says: {line.text}")
        voices = self.speakers[line.speaker]
        text = re.sub(r"[\w']+", lambda word: self.respellings.get(word[0].lower(), word[0]), line.text)
        chorus = voices if isinstance(voices, tuple) else (voices,)
        return Direction(text, chorus, self.takes.get(line.text, 1))


@cache
def load_cast() -> Cast:
    return read_data(CAST, Cast)
