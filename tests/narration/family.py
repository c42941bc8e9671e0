"""What a family does at the CD player."""

import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame

from game.engine.mixer import RATE
from game.narration.takes import Take
from game.scenes.cd_player.player import CdPlayer
from game.scenes.menus.message import Message
from tools.screenshots.cd_player import await_real, chatter

TRACK = 3
FIXTURES = Path(__file__).parent / "fixtures"


def open_player(pilot):
    pilot.flow.home()
    pilot.click("cd-player")
    dial(pilot, f"{TRACK:02}")


def dial(pilot, digits):
    for digit in digits:
        pilot.key(getattr(pygame, f"KSCAN_{digit}"))


def wav(sound, rate=RATE, width=2, channels=1):
    whole = np.round(np.repeat(sound, channels) * (2**31 - 1)).astype("<i4")
    samples = whole.view(np.uint8).reshape(-1, 4)[:, 4 - width :]
    content = BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes((samples ^ 128 if width == 1 else samples).tobytes())
    return content.getvalue()


def samples_in(content):
    with wave.open(BytesIO(content)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def take(seconds=2, pitch=300):
    content = wav(chatter(seconds, pitch=pitch))
    return Take(content, content)


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2))


def pitch_of(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)


def await_mix(pilot):
    await_real(pilot, lambda: not (isinstance(pilot.stage.scene, CdPlayer) and pilot.stage.scene.mixing))


def drop(pilot, file):
    pilot.send(pygame.DROPFILE, file=str(file))
    await_mix(pilot)


def told(pilot):
    """The message on the screen, and the sentence that is spoken with it."""
    assert isinstance(pilot.stage.scene, Message)
    return f"{pilot.stage.scene.words} {pilot.stage.audio.caption.text}"


def heard(pilot):
    """Each sentence from here to the end, and whether it came with the instruction."""
    audio, sentences = pilot.stage.audio, {}
    while audio.track:
        if audio.caption:
            sentences.setdefault((audio.caption.start, audio.caption.text), audio.at_instruction)
        pilot.stage.step([], 20)
    return [(text, instruction) for (_, text), instruction in sentences.items()]
