"""How loud a take's voice is from moment to moment, for a puppet's mouth to follow."""

import math
import threading
import wave
from array import array
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.content.cards.box import turns
from game.content.cards.card import Card
from game.engine.geometry import clamp
from game.narration.limits import FULL_SCALE, SAMPLE_BYTES, SPEECH_DB

LEVELS_A_SECOND, SYLLABLES_A_SECOND = 25, 3.5
SHUT_DB, WIDE_DB = SPEECH_DB - 11, SPEECH_DB + 3  # the bed alone lies below the first


def mimed(card: Card, seconds: float) -> float:
    """Syllables for a story that has no sound."""
    speaking = any(phrase.start <= seconds < phrase.end for phrase, _ in turns(card))
    return abs(math.sin(math.pi * SYLLABLES_A_SECOND * seconds)) if speaking else 0.0


class Loudness:
    """Measured on a thread once it is first asked for, far faster than the take plays."""

    def __init__(self, mix: Path) -> None:
        self._levels: list[float] = []
        self._thread = threading.Thread(target=self._measure, args=(mix,), name="loudness", daemon=True)

    def at(self, seconds: float) -> float:
        """From 0 to 1."""
        if self._thread.ident is None:
            self._thread.start()
        step = int(seconds * LEVELS_A_SECOND)
        return self._levels[step] if step < len(self._levels) else 0.0

    def _measure(self, mix: Path) -> None:
        with suppress(OSError, EOFError, wave.Error), mix.open("rb") as file:
            for level in levels_of(file):
                self._levels.append(level)  # one at a time, as the take may already be playing


def levels_of(wav: BinaryIO) -> Iterator[float]:
    with wave.open(wav) as sound:
        if sound.getsampwidth() != SAMPLE_BYTES:
            return
        while content := sound.readframes(sound.getframerate() // LEVELS_A_SECOND):
            samples = array("h", content)
            rms = max(1, math.hypot(*samples) / math.sqrt(len(samples)))
            decibels = 20 * math.log10(rms / FULL_SCALE)
            yield clamp((decibels - SHUT_DB) / (WIDE_DB - SHUT_DB), 0, 1)
