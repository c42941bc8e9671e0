"""The CD player, and a family's own story."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import pygame

from game.engine.mixer import RATE
from game.scenes.cd_player.booth import Booth
from tools.play.pilot import Pilot
from tools.play.real_time import await_real


def chatter(seconds: float, rate: int = RATE, pitch: float = 300, peak: float = 0.3) -> np.ndarray:
    """A stand-in for a voice, from -1 to 1: one note, in syllables."""
    t = np.arange(round(seconds * rate)) / rate
    return np.asarray(peak * np.sin(2 * np.pi * pitch * t) * (0.6 - 0.4 * np.cos(2 * np.pi * 4 * t)))


def pcm(sound: np.ndarray) -> bytes:
    return bytes(np.round(sound * 32767).astype("<i2").data)


def shots(pilot: Pilot) -> Iterator[str]:
    def after(*targets: str, ms: float = 600) -> None:
        for target in targets:
            pilot.click(target)
        pilot.wait(ms)

    pilot.flow.home()
    after("cd-player")
    yield "cd-player"
    after("play", ms=30_000)
    yield "cd-legend"
    after("words")
    yield "cd-words"
    after("words", "next", ms=40_000)
    yield "cd-music"
    after("tracks", "adventures")
    yield "cd-adventures"
    after("temple")
    yield "cd-temple"
    after("perils")
    pilot.move(pilot.targets()["track-6"].box.centre)
    after()
    yield "cd-perils"
    after("track-6", ms=7000)
    yield "cd-peril"
    after("explorer", "failure", ms=1200)
    yield "cd-ending"
    after("record")
    yield "own-voice-ready"
    booth = pilot.stage.scene
    assert isinstance(booth, Booth)
    with TemporaryDirectory() as folder:
        heard = Path(folder, "microphone.raw")
        heard.write_bytes(pcm(chatter(60)))
        with patch.dict(
            os.environ, SDL_AUDIODRIVER="disk", SDL_LOGGING="quiet", SDL_DISKAUDIOFILEIN=str(heard)
        ):
            after("start", ms=0)
            await_real(pilot, lambda: pilot.stage.audio.speaking)
        after(ms=400)
        yield "own-voice-countdown"
        pilot.wait_for("finish")
        await_real(pilot, lambda: booth.recorder.microphone and booth.recorder.microphone.seconds > 2)
        yield "own-voice-recording"
        after("finish", ms=200)
        yield "own-voice-mixing"
        await_real(pilot, lambda: "okay" in pilot.targets())  # the tour has no data folder to save in
        after("okay", "play", ms=1200)
        yield "own-voice-playing"
        pilot.send(pygame.DROPFILE, file=str(heard))
        await_real(pilot, lambda: "okay" in pilot.targets())
        after()
        yield "own-voice-refused"
