"""The microphone, which is open only from the making of this object until it is closed."""

import math
import threading
from array import array
from contextlib import closing
from queue import SimpleQueue

import pygame
from pygame._sdl2 import audio, sdl2

from game.engine.geometry import clamp
from game.engine.mixer_device import BUFFER, RATE
from game.narration.limits import LONGEST_S, SAMPLE_BYTES
from game.narration.process import Send, run_in_process

METER_DB = 54  # the meter's range, up to full scale
MOST_CHUNKS = LONGEST_S * RATE // BUFFER


class Microphone:
    def __init__(self) -> None:
        self.ready = False
        self.level = 0.0  # from 0 to 1
        self._chunks: list[bytes] | None = None
        self._wanted = True
        self._thread = threading.Thread(target=self._listen, name="microphone", daemon=True)
        self._thread.start()

    @property
    def gone(self) -> bool:
        """There is no microphone, or it has stopped."""
        return not self._thread.is_alive()

    @property
    def seconds(self) -> float:
        return len(self._chunks or ()) * BUFFER / RATE

    @property
    def full(self) -> bool:
        return len(self._chunks or ()) >= MOST_CHUNKS

    def record(self) -> None:
        """Until now it only moved the meter."""
        self._chunks = []

    def close(self) -> bytes:
        """Returns what was recorded."""
        self._wanted = False
        return b"".join(self._chunks or ())

    def _listen(self) -> None:
        with closing(run_in_process(_capture)) as chunks:
            for chunk in chunks:
                if not self._wanted:
                    return
                peak = max(1, *map(abs, array("h", chunk))) / 2 ** (8 * SAMPLE_BYTES - 1)
                self.ready, self.level = True, clamp(1 + 20 * math.log10(peak) / METER_DB, 0, 1)
                if self._chunks is not None and not self.full:
                    self._chunks.append(chunk)


def _capture(send: Send[bytes]) -> None:
    heard: SimpleQueue[bytes] = SimpleQueue()
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        device = audio.AudioDevice(
            None, True, RATE, audio.AUDIO_S16, 1, BUFFER, 0, lambda _, chunk: heard.put(bytes(chunk))
        )
    except (sdl2.error, pygame.error):
        return
    device.pause(0)
    while True:
        send(heard.get())
