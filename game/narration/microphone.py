"""The microphone, which is open only from the making of this object until it is closed."""

import math
import threading
from array import array
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

import pygame
from pygame._sdl2 import audio, sdl2

from game.engine.geometry import clamp
from game.engine.mixer_device import BUFFER, RATE, is_connected
from game.narration.limits import FULL_SCALE, LONGEST_S, SAMPLE_BYTES
from game.narration.process import Send, run_in_process

METER_DB = 54  # the meter's range, up to full scale
MOST_BYTES = LONGEST_S * RATE * SAMPLE_BYTES
STOPPED_S = 3.0  # a microphone that gives nothing for this long has gone

_open_devices: list[audio.AudioDevice] = []  # kept until the listening process ends: closing one can deadlock


class Microphone:
    def __init__(self) -> None:
        self.ready = False
        self.level = 0.0  # from 0 to 1
        self._samples = bytearray()
        self._recording = False
        self._wanted = True
        self._thread = threading.Thread(target=self._listen, name="microphone", daemon=True)
        self._thread.start()

    @property
    def gone(self) -> bool:
        """There is no microphone, or it has stopped."""
        return not self._thread.is_alive()

    @property
    def seconds(self) -> float:
        return len(self._samples) / SAMPLE_BYTES / RATE

    @property
    def full(self) -> bool:
        return len(self._samples) >= MOST_BYTES

    def record(self) -> None:
        """Until now it only moved the meter."""
        self._recording = True

    def close(self) -> bytes:
        """Returns what was recorded."""
        self._wanted = False
        return bytes(self._samples)

    def _listen(self) -> None:
        with closing(run_in_process(_capture)) as chunks:
            for chunk in chunks:
                if not self._wanted:
                    return
                peak = max(1, *map(abs, array("h", chunk))) / FULL_SCALE
                self.ready, self.level = True, clamp(1 + 20 * math.log10(peak) / METER_DB, 0, 1)
                if self._recording:
                    self._samples += chunk[: MOST_BYTES - len(self._samples)]


def _capture(send: Send[bytes]) -> None:
    heard: SimpleQueue[bytes] = SimpleQueue()
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        listed = audio.get_audio_device_names(True)
        device = audio.AudioDevice(
            None, True, RATE, audio.AUDIO_S16, 1, BUFFER, 0, lambda _, chunk: heard.put(bytes(chunk))
        )
    except (sdl2.error, pygame.error):
        return
    _open_devices.append(device)
    device.pause(0)
    send(heard.get())
    # SDL hides a lost microphone behind silence, and PulseAudio puts the speakers' own sound in its place.
    with suppress(Empty):
        while is_connected(device.deviceid) and (not listed or audio.get_audio_device_names(True)):
            send(heard.get(timeout=STOPPED_S))
