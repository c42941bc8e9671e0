"""The sound output, on its own thread: it can be slow, hang, be missing or go, and the game never waits."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Full, Queue

from game.engine.mixer_device import RATE, Device, SoundError

__all__ = ["RATE", "Mixer"]

WATCH_S = 0.5  # between looks at whether the output is still playing
POLL_S = 0.02
RETRY_S = 2.0  # between tries at opening one
LATEST_S = 0.1  # speech that loads later than this skips ahead, to keep up with its captions
CLOSING_S = 5.0

Job = Callable[[Device], None]

log = logging.getLogger(__name__)


class Mixer:
    """What is asked for while no output is playing is dropped. Watch `starts`, and ask again."""

    def __init__(self) -> None:
        self._jobs: Queue[Job] | None = None
        self._closing, self._wanted = threading.Event(), threading.Event()
        self._wanted.set()
        self._thread = threading.Thread(target=self._work, name="mixer", daemon=True)
        self.no_device = False  # the last try at opening an output failed
        self.starts = 0  # how often an output has started to play, or gone on after a stall

    def open(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._wanted.set()
        self.hush()  # which wakes the thread
        if self._thread.is_alive():
            self._thread.join(CLOSING_S)

    def rest(self, resting: bool) -> None:
        """Closes the output meanwhile, since even silence keeps a processor and a sound card awake."""
        if resting:
            self._wanted.clear()
        else:
            self._wanted.set()

    def effect(self, file: Path, volume: float) -> None:
        self._ask(lambda device: device.effect(file, volume))

    def speak(self, file: Path, start: float, end: float) -> None:
        asked_at = time.monotonic()

        def play(device: Device) -> None:
            device.load_speech(file)
            device.speak(file, start + max(0, time.monotonic() - asked_at - LATEST_S), end)

        self._ask(play)

    def speech_volume(self, volume: float) -> None:
        self._ask(lambda device: device.speech_volume(volume))

    def hush(self) -> None:
        self._ask(Device.hush)

    def music(self, file: Path, start: float, loop: bool) -> None:
        self._ask(lambda device: device.music(file, start, loop))

    def music_volume(self, volume: float) -> None:
        self._ask(lambda device: device.music_volume(volume))

    def stop_music(self) -> None:
        self._ask(Device.stop_music)

    def _ask(self, job: Job) -> None:
        if jobs := self._jobs:
            with suppress(Full):  # the output has hung
                jobs.put_nowait(job)

    def _work(self) -> None:
        while self._wanted.wait() and not self._closing.is_set():
            try:
                device = Device()
            except SoundError as error:
                log.info("no sound: %s", error)
                self.no_device = True
            else:
                self.no_device = False
                with closing(device):
                    while self._wanted.is_set() and self._await_playing(device):
                        self._serve(device)
                    if device.connected:  # so it was only told to rest
                        continue
            self._closing.wait(RETRY_S)

    def _await_playing(self, device: Device) -> bool:
        """False if the output goes first, or the game ends."""
        device.probe()
        while device.connected and not self._closing.wait(POLL_S):
            if not device.probing:
                return device.connected
        return False

    def _serve(self, device: Device) -> None:
        """Until the output stalls, goes or is to rest."""
        jobs: Queue[Job] = Queue(maxsize=256)
        self._jobs = jobs
        self.starts += 1
        while (
            device.connected and not device.probing and self._wanted.is_set() and not self._closing.is_set()
        ):
            device.probe()
            until = time.monotonic() + WATCH_S
            while (left := until - time.monotonic()) > 0 and not self._closing.is_set():
                try:
                    jobs.get(timeout=left)(device)
                except Empty:
                    break
                except SoundError as error:
                    log.info("a sound cannot be played: %s", error)
        self._jobs = None
        device.hush()
        device.stop_music()
