"""pygame's mixer, on its own thread: it can be slow, hang or be missing, and the game never waits on it."""

import logging
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from queue import Full, Queue

import pygame

RATE, BUFFER, CHANNELS = 44_100, 1024, 16
FRAME_BYTES = 4  # 16-bit stereo

log = logging.getLogger(__name__)


class Mixer:
    def __init__(self) -> None:
        self._jobs: Queue[Callable[[], object] | None] = Queue(maxsize=256)
        self._thread = threading.Thread(target=self._work, name="mixer", daemon=True)
        self.no_device = False  # known a moment after opening

    def open(self) -> None:
        """Until this is called, what is asked for waits."""
        self._thread.start()

    def close(self) -> None:
        self._ask(None)
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def effect(self, file: Path, volume: float) -> None:
        def play() -> None:
            if channel := _effect(file).play():
                channel.set_volume(volume)

        self._ask(play)

    def speak(self, file: Path, start: float, volume: float) -> None:
        def play() -> None:
            channel = pygame.Channel(0)
            channel.stop()
            sound = pygame.Sound(file)
            if start:
                sound = pygame.Sound(buffer=sound.get_raw()[round(start * RATE) * FRAME_BYTES :])
            channel.play(sound)
            channel.set_volume(volume)

        self._ask(play)

    def speech_volume(self, volume: float) -> None:
        self._ask(lambda: pygame.Channel(0).set_volume(volume))

    def hush(self) -> None:
        self._ask(lambda: pygame.Channel(0).stop())

    def music(self, file: Path, start: float, loop: bool) -> None:
        def play() -> None:
            pygame.mixer.music.stop()
            pygame.mixer.music.load(file)
            pygame.mixer.music.play(-1 if loop else 0, start)

        self._ask(play)

    def music_volume(self, volume: float) -> None:
        self._ask(lambda: pygame.mixer.music.set_volume(volume))

    def stop_music(self) -> None:
        """Never `music.pause`: pyproject.toml says why."""
        self._ask(pygame.mixer.music.stop)

    def _ask(self, job: Callable[[], object] | None) -> None:
        try:
            self._jobs.put_nowait(job)
        except Full:
            log.debug("the mixer is not answering")

    def _work(self) -> None:
        self._try(_start)
        self.no_device = not pygame.mixer.get_init()
        while job := self._jobs.get():
            if pygame.mixer.get_init():
                self._try(job)
        _effect.cache_clear()
        pygame.mixer.quit()

    @staticmethod
    def _try(job: Callable[[], object]) -> None:
        try:
            job()
        except (pygame.error, OSError) as error:
            log.info("no sound: %s", error)


def _start() -> None:
    pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(1)  # for speech, which effects must never crowd out


@lru_cache(maxsize=32)
def _effect(file: Path) -> pygame.Sound:
    return pygame.Sound(file)
