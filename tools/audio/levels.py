"""Measures and sets loudness."""

from typing import Any

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from pydub import AudioSegment
from scipy import ndimage

Wave = NDArray[np.floating[Any]]  # from -1 to 1; a second axis holds the channels of stereo

RATE = 44100  # the mixer's own, so that the game need not resample
SPEECH_LUFS = -20.0
FULL_SCALE = 32767
LIMITER_S = 0.008
METER_BLOCK_S = 0.41


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(wave: Wave) -> float:
    """LUFS. A sound shorter than the meter's block counts as that long, as it does to the ear."""
    padding = [(0, max(0, frames(METER_BLOCK_S) - len(wave)))] + [(0, 0)] * (wave.ndim - 1)
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.pad(wave, padding)))


def limit(wave: Wave, ceiling_db: float) -> Wave:
    """Turns a mono sound down smoothly round each peak that would pass the ceiling."""
    ceiling, width = gain(ceiling_db), frames(LIMITER_S)
    allowed = ndimage.minimum_filter1d(ceiling / np.maximum(np.abs(wave), ceiling), 2 * width + 1)
    return np.asarray(wave * ndimage.uniform_filter1d(allowed, width))


def segment(wave: Wave) -> AudioSegment:
    if np.abs(wave).max() > 1:
        raise ValueError("the sound would clip")
    samples = np.round(wave * FULL_SCALE).astype("<i2")
    return AudioSegment(samples.tobytes(), sample_width=2, frame_rate=RATE, channels=wave.ndim)


def wave_of(mono: AudioSegment) -> Wave:
    return np.asarray(np.array(mono.get_array_of_samples()) / FULL_SCALE)
