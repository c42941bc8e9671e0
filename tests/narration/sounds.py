"""Making and measuring sounds, as arrays from -1 to 1."""

import wave
from io import BytesIO
from pathlib import Path

import numpy as np

from game.engine.mixer import RATE
from game.narration.takes import Take
from tools.screenshots.cd_player import chatter

FIXTURES = Path(__file__).parent / "fixtures"
TRACK = 3


def wav(sound, rate=RATE, width=2, channels=1):
    """One row of `sound` is a frame. A single column goes to every channel."""
    frames = np.broadcast_to(sound.reshape(len(sound), -1), (len(sound), channels))
    whole = np.round(frames.ravel() * (2**31 - 1)).astype("<i4")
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


def samples_of(segment):
    return np.frombuffer(segment.raw_data, "<i2") / 32768


def take(seconds=2, pitch=300):
    content = wav(chatter(seconds, pitch=pitch))
    return Take(content, content)


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-20)


def pitch_of(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)
