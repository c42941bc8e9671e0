"""Performs a line: Piper's speech, given its speaker's character, trimmed and levelled."""

from dataclasses import dataclass

import numpy as np
from pydub import AudioSegment
from scipy import ndimage, signal

from tools.audio.cast import Direction, Voice
from tools.audio.levels import RATE, SPEECH_LUFS, Wave, frames, gain, limit, loudness, segment
from tools.audio.synth import RATE as PIPER_RATE
from tools.audio.synth import Speech, synthesise

CODE = ("synth", "levels", "actor")

CEILING_DB = -4.0
QUIET_DB = -32.0  # below the line's loudest moment
EDGE_S = 0.06  # kept on either side, for a soft first or last consonant
FADE_S = 0.015
SHRILL_HZ = 9500
WOBBLE_HZ = 5.5
GRAVEL_HZ = 34.0
NASAL_HZ = (1100, 2800)
HALL_S = 0.9
HALL_DELAY_S = 0.03
CHORUS_LAG_S = 0.012


@dataclass(frozen=True)
class Performance:
    audio: AudioSegment
    seconds: float  # to the end of the last word; an echo rings on after it
    word_starts: tuple[float, ...]


def perform(direction: Direction) -> Performance:
    parts = [_speak(direction, voice) for voice in direction.voices]
    lag = frames(CHORUS_LAG_S)
    dry = np.zeros(max(len(part.samples) for part in parts) + lag * (len(parts) - 1), np.float32)
    for index, part in enumerate(parts):
        dry[index * lag :][: len(part.samples)] += part.samples / part.samples.std() / (1 + (index > 0))
    wet = _in_hall(dry, direction.voices[0].echo)
    levelled = limit(wet * gain(SPEECH_LUFS - loudness(wet[: len(dry)])), CEILING_DB)
    return Performance(segment(levelled), len(dry) / RATE, tuple(parts[0].word_starts.tolist()))


def _speak(direction: Direction, voice: Voice) -> Speech:
    # Playing faster raises the pitch, so the words are first spoken that much more slowly.
    ratio = 2 ** (voice.pitch / 12)
    speech = synthesise(voice.model, direction.text, round(voice.speed / ratio, 3), direction.take)
    samples = signal.resample_poly(speech.samples, round(100 * RATE / PIPER_RATE / ratio), 100)
    samples = signal.sosfilt(signal.butter(2, 60, "highpass", fs=RATE, output="sos"), samples)
    if voice.pitch > 0:  # or each "s" would whistle
        samples = signal.sosfilt(signal.butter(8, SHRILL_HZ, fs=RATE, output="sos"), samples)
    return _trim(Speech(_colour(samples, voice), speech.word_starts / ratio))


def _colour(samples: Wave, voice: Voice) -> Wave:
    time = np.arange(len(samples)) / RATE
    sway = (2 ** (voice.wobble / 12) - 1) / (2 * np.pi * WOBBLE_HZ) * np.sin(2 * np.pi * WOBBLE_HZ * time)
    wobbled = np.interp(time + sway, time, samples)
    rough = wobbled * (1 + voice.gravel * np.sin(2 * np.pi * GRAVEL_HZ * time))
    nose = signal.sosfilt(signal.butter(1, NASAL_HZ, "bandpass", fs=RATE, output="sos"), rough)
    coloured: Wave = (rough + 3 * voice.nasal * nose).astype(np.float32)
    return coloured


def _trim(speech: Speech) -> Speech:
    edge, fade = frames(EDGE_S), frames(FADE_S)
    power = ndimage.uniform_filter1d(speech.samples**2, 2 * fade)
    heard = np.flatnonzero(power > power.max() * gain(QUIET_DB) ** 2)
    start = max(heard[0] - edge, 0)
    samples = speech.samples[start : heard[-1] + edge].copy()
    samples[:fade] *= np.linspace(0, 1, fade)
    samples[-fade:] *= np.linspace(1, 0, fade)
    return Speech(samples, np.maximum(speech.word_starts - start / RATE, 0))


def _in_hall(dry: Wave, echo: float) -> Wave:
    if not echo:
        return dry
    time = np.arange(frames(HALL_S)) / RATE
    noise = signal.sosfilt(
        signal.butter(2, (200, 3000), "bandpass", fs=RATE, output="sos"),
        np.random.default_rng(0).standard_normal(len(time)),
    )
    hall = noise * 1000 ** (-time / HALL_S) * (time > HALL_DELAY_S)
    hall *= echo / np.linalg.norm(hall)
    hall[0] = 1
    wet: Wave = signal.fftconvolve(dry, hall).astype(np.float32)
    return wet
