"""Sound files as samples, by way of pygame: pydub would need ffmpeg. For the mixing process only."""

import os
import time
from io import BytesIO
from pathlib import Path

import pygame

from game.engine.mixer import RATE
from game.narration.limits import LARGEST_MB, LONGEST_S, Trouble

OVERRUN_MS = 250


def start() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # decoding needs a mixer, but no speakers
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)


def decode(file: Path) -> bytes | Trouble:
    try:
        if not file.is_file():
            return Trouble.NOT_AUDIO
        if file.stat().st_size > LARGEST_MB * 1_000_000:
            return Trouble.TOO_BIG
        content = file.read_bytes()  # so that its content decides its format, whatever it is called
        if _plays_past_the_limit(content):
            return Trouble.TOO_LONG
        sound = pygame.Sound(file=BytesIO(content))
    except (pygame.error, OSError):
        return Trouble.NOT_AUDIO
    return Trouble.TOO_LONG if round(sound.get_length()) > LONGEST_S else sound.get_raw()


def _plays_past_the_limit(content: bytes) -> bool:
    """A small file can hold hours, and pygame tells a length only after decoding it all. But it can seek."""
    music = pygame.mixer.music
    music.load(BytesIO(content))
    try:
        music.play(start=LONGEST_S + 1)
    except pygame.error:
        return False
    while music.get_busy() and music.get_pos() < OVERRUN_MS:
        time.sleep(0.01)
    playing = music.get_busy()
    music.unload()
    return playing
