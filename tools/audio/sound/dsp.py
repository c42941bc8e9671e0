"""Waves as arrays, and the few operations that every recipe is made from."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import fft, interpolate, signal

from tools.audio.levels import RATE, Wave, frames, gain, limit, loudness

Rng = np.random.Generator
Points = Sequence[float]
Recipe = Callable[[Rng], Wave]

# Vorbis overshoots, and the shipped files must stay under -1 dBFS.
CEILING_DB = -3


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def unit(wave: Wave) -> Wave:
    """Scale to a peak of one, so that a recipe's gains compare like with like."""
    return wave / float(np.abs(wave).max())


def near(rng: Rng, value: float, spread: float = 0.08) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def curve(seconds: float, points: Points) -> Wave:
    """A smooth line through evenly spaced points."""
    line = interpolate.PchipInterpolator(np.linspace(0, seconds, len(points)), points)
    return np.asarray(line(clock(seconds)))


def shape(wave: Wave, *points: float) -> Wave:
    return wave * curve(len(wave) / RATE, points)


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    time = clock(len(wave) / RATE)
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray((wave.T * np.sin(ramp * np.pi / 2)).T)


def die(wave: Wave, rise: float = 0.001) -> Wave:
    """Let a wave die away over its length, as a struck thing does."""
    return fade(wave * np.exp(np.linspace(0, -5.5, len(wave))), rise, len(wave) / RATE / 5)


def tone(pitch: Wave, partials: Points = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(sum(level * np.sin(n * phase) for n, level in enumerate(partials, 1)))


def glide(seconds: float, *pitches: float) -> Wave:
    return tone(curve(seconds, pitches))


def wobble(seconds: float, hertz: float, depth: float) -> Wave:
    return np.asarray(1 + depth * np.sin(2 * np.pi * hertz * clock(seconds)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """A band of pinkish noise. It is filtered as a circle, so its end joins its start."""
    count = frames(seconds)
    hertz = fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = (1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6) * hertz
    return unit(fft.irfft(fft.rfft(rng.standard_normal(count)) / np.sqrt(band), count))


def drift(rng: Rng, seconds: float, hertz: float, depth: float) -> Wave:
    """A level that wanders round one at about this rate."""
    return np.asarray(np.exp(2 * depth * noise(rng, seconds, hertz / 2, hertz)))


def sweep(rng: Rng, seconds: float, centres: Points, octaves: float = 0.5) -> Wave:
    """Noise whose centre frequency moves."""
    hertz, times, bins = signal.stft(rng.standard_normal(frames(seconds)), RATE, nperseg=1024)
    centre = np.interp(times, clock(seconds), curve(seconds, centres))
    bins *= np.exp(-0.5 * (np.log2((hertz[:, None] + 1) / centre) / octaves) ** 2) / np.sqrt(centre)
    return unit(signal.istft(bins, RATE)[1][: frames(seconds)])


def muffle(wave: Wave, hertz: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, fs=RATE, output="sos"), wave, axis=0))


def thin(wave: Wave, hertz: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, "high", fs=RATE, output="sos"), wave, axis=0))


def mix(*layers: Wave) -> Wave:
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (frames(seconds), 0))


def series(rng: Rng, times: Points, recipe: Recipe, keep: float = 1) -> Wave:
    """A fresh take at each time, each `keep` times as loud as the last."""
    takes = [recipe(rng) * near(rng, keep**n, 0.2) for n in range(len(times))]
    total = np.zeros(frames(max(times)) + max(map(len, takes)))
    for time, take in zip(times, takes, strict=True):
        total[frames(time) : frames(time) + len(take)] += take
    return total


def pulse(rng: Rng, count: int, gap: float, recipe: Recipe, keep: float = 1) -> Wave:
    """Takes at a rate that is nearly steady."""
    return series(rng, [0, *(gap * (n + rng.uniform(-0.12, 0.12)) for n in range(1, count))], recipe, keep)


def scatter(rng: Rng, seconds: float, count: int, recipe: Recipe, last: float = 1) -> Wave:
    """Takes at random times, the last `last` times as loud as the first."""
    return unit(series(rng, [0, *sorted(rng.uniform(0, seconds, count - 1))], recipe, last ** (1 / count)))


def echo(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """What a room gives back: as much energy as went in, its treble dying first."""
    rng = np.random.default_rng(seed)
    time = clock(seconds)
    white = rng.standard_normal(len(time))
    dark = muffle(white, 1800)
    response = (
        dark * np.exp(-6.9 * time / seconds) + muffle(white - dark, 6000) * np.exp(-14 * time / seconds) / 2
    )
    response = after(0.015, thin(fade(response, 0.012, seconds / 4), 160))
    middle = np.abs(fft.rfft(response, RATE * 4))[1200:8000]
    return np.asarray(signal.oaconvolve(wave, response / np.sqrt(np.mean(middle**2))))


def room(wave: Wave, seconds: float = 0.5, wet: float = 0.2) -> Wave:
    return mix(wave, wet * echo(wave, seconds))


def wrap(wave: Wave, seconds: float) -> Wave:
    """Lay whatever rings past the end over the start, which makes a loop with no seam."""
    length = frames(seconds)
    loop = np.zeros((length, *wave.shape[1:]))
    for start in range(0, len(wave), length):
        lap = wave[start : start + length]
        loop[: len(lap)] += lap
    return loop


def levelled(wave: Wave, lufs: float) -> Wave:
    return wave * gain(lufs - loudness(wave))


def finished(wave: Wave, lufs: float) -> Wave:
    """A one-off sound with no silence round it, levelled by its loudest moment and not by its tail."""
    wave = muffle(thin(wave, 45), 11000)
    size = np.abs(unit(wave))
    start, end = np.flatnonzero(size > gain(-34))[0], np.flatnonzero(size > gain(-52))[-1]
    wave = fade(wave[max(0, start - 20) : end], 0.0005, (end - start) / RATE / 8)
    moments = [wave[at : at + frames(0.4)] for at in range(0, len(wave), frames(0.05))]
    return limit(wave * gain(lufs - max(map(loudness, moments))), CEILING_DB)
