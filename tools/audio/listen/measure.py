"""Measures a track's file. Where the mix hides something, it is measured in the layer that was mixed."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydub import AudioSegment
from scipy import ndimage, signal

from game.content.speech import Recording
from tools.audio.levels import RATE, Wave, frames, gain, loudness, wave_of
from tools.audio.mix import Mix

WINDOW_S = 0.02
AUDIBLE_DB = -45.0
CLICK_HZ = 12000  # above the voices and the effects
CLICK_DB = -45.0
CLICK_SHARPNESS = 12.0  # a peak, over the level of the 20 ms round it


@dataclass(frozen=True)
class Figures:
    speech_lufs: float
    bed_under_lu: float
    peak_db: float
    silence_s: float
    caption_error_s: float
    clicks: int


def decode(path: Path) -> Wave:
    return wave_of(AudioSegment.from_file(path, codec="libvorbis"))


def measure(recording: Recording, wave: Wave, layers: Mix) -> Figures:
    voices = wave_of(layers.voices)
    spoken = np.concatenate([wave[frames(each.start) : frames(each.end)] for each in recording.captions])
    speech = loudness(spoken)
    return Figures(
        speech,
        speech - loudness(wave_of(layers.bed)),
        peak_db(wave),
        longest_silence(wave_of(layers.voices.overlay(layers.effects))),
        caption_error(recording, voices) + abs(_lag(wave, voices)),
        stray_clicks(wave, wave_of(layers.effects)),
    )


def peak_db(wave: Wave) -> float:
    return float(20 * np.log10(np.abs(wave).max()))


def longest_silence(wave: Wave) -> float:
    return float(np.diff([0, *_audible(wave), len(wave) / RATE]).max())


def caption_error(recording: Recording, voices: Wave) -> float:
    """The furthest that a caption starts or ends from its voice, or that a voice starts without one."""
    heard, captions = _audible(voices), recording.captions
    edges = [edge for caption in captions for edge in (caption.start, caption.end)]
    onsets = heard[np.diff(heard, prepend=-1) > 2 * WINDOW_S]
    uncaptioned = [min(max(each.start - at, at - each.end, 0) for each in captions) for at in onsets]
    return float(max(*(np.abs(heard - edge).min() for edge in edges), *uncaptioned))


def stray_clicks(wave: Wave, effects: Wave) -> int:
    """The clicks that are not an effect's own, as those of teeth and locks are."""
    meant = _clicks(effects, CLICK_DB - 12)
    return sum(not np.any(np.abs(meant - at) <= WINDOW_S) for at in _clicks(wave, CLICK_DB))


def _clicks(wave: Wave, least_db: float) -> Wave:
    """A jump in a waveform rings in every band, so it stands out where nothing else is loud."""
    padded = np.pad(wave, frames(WINDOW_S))  # the file's own start and end may jump too
    high = signal.sosfilt(signal.butter(8, CLICK_HZ, "highpass", fs=RATE, output="sos"), padded)
    level = np.sqrt(ndimage.median_filter(high[::8] ** 2, frames(WINDOW_S) // 8)).repeat(8)[: len(high)]
    height = np.maximum(gain(least_db), CLICK_SHARPNESS * level)
    return np.asarray(signal.find_peaks(np.abs(high), height, distance=frames(WINDOW_S))[0] / RATE)


def _audible(wave: Wave) -> Wave:
    """The times at which there is sound."""
    width = frames(WINDOW_S)
    power = (wave[: len(wave) // width * width].reshape(-1, width) ** 2).mean(axis=1)
    return np.asarray((np.flatnonzero(power > gain(AUDIBLE_DB) ** 2) + 0.5) * WINDOW_S)


def _lag(wave: Wave, voices: Wave) -> float:
    """How much later the voices are in the file than in their layer."""
    lags = signal.correlation_lags(len(wave), len(voices))
    return float(lags[signal.correlate(wave, voices).argmax()] / RATE)
