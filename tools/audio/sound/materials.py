"""What wood, stone, glass, metal, paper, water and air sound like."""

from collections.abc import Sequence

import numpy as np

from tools.audio.levels import RATE, Wave
from tools.audio.sound.dsp import (
    Points,
    Rng,
    after,
    clock,
    curve,
    die,
    drift,
    fade,
    glide,
    mix,
    near,
    noise,
    pulse,
    scatter,
    shape,
    sweep,
    tone,
    unit,
    wobble,
)

# Each mode of a struck object: its frequency, level and life, relative to the lowest.
Modes = Sequence[tuple[float, float, float]]
WOOD: Modes = ((1, 1, 1), (1.58, 0.5, 0.7), (2.57, 0.45, 0.5), (4.1, 0.25, 0.3), (6.3, 0.1, 0.2))
STONE: Modes = ((1, 1, 1), (1.41, 0.8, 0.8), (1.93, 0.7, 0.7), (2.71, 0.6, 0.5), (3.9, 0.4, 0.4))
GLASS: Modes = ((1, 1, 1), (1.004, 0.3, 0.9), (2.32, 0.35, 0.5), (4.25, 0.12, 0.25))
METAL: Modes = (
    (1, 1, 1),
    (1.007, 0.5, 1),
    (1.72, 0.7, 0.8),
    (2.33, 0.5, 0.7),
    (3.05, 0.3, 0.5),
    (3.9, 0.2, 0.3),
)
# D major pentatonic, which agrees with the music's keys.
CHIMES = (1174.7, 1318.5, 1480.0, 1760.0, 1975.5, 2349.3, 2637.0, 2960.0, 3520.0)


def puff(rng: Rng, seconds: float, low: float, high: float, rise: float = 0.001) -> Wave:
    return unit(die(noise(rng, seconds, low, high), rise))


def strike(rng: Rng, modes: Modes, pitch: float, seconds: float, grit: float) -> Wave:
    rings = [
        near(rng, level, 0.25) * die(np.sin(2 * np.pi * pitch * ratio * clock(seconds * life)), 0.0006)
        for ratio, level, life in modes
        if pitch * ratio < 14000
    ]
    return unit(mix(*rings, grit * puff(rng, min(seconds / 3, 0.03), pitch, min(pitch * 7, 9000))))


def wood(rng: Rng, pitch: float, seconds: float = 0.09) -> Wave:
    return strike(rng, WOOD, near(rng, pitch), seconds, 0.7)


def stone(rng: Rng, pitch: float, seconds: float = 0.06) -> Wave:
    return strike(rng, STONE, near(rng, pitch, 0.2), seconds, 3)


def glass(rng: Rng, pitch: float, seconds: float = 0.35) -> Wave:
    return strike(rng, GLASS, pitch, seconds, 0.2)


def metal(rng: Rng, pitch: float, seconds: float = 0.3) -> Wave:
    return strike(rng, METAL, near(rng, pitch, 0.15), seconds, 0.6)


def thump(rng: Rng, pitch: float = 110, seconds: float = 0.2) -> Wave:
    """The overtones and the puff carry it on a laptop's speakers, which have no bass."""
    pitch = near(rng, pitch)
    body = tone(curve(seconds, (pitch * 1.7, pitch, pitch * 0.85, pitch * 0.8)), (1, 0.45, 0.25))
    return unit(mix(die(body, 0.002), 0.8 * puff(rng, seconds * 0.6, pitch * 1.5, pitch * 8)))


def twinkle(rng: Rng, seconds: float, count: int) -> Wave:
    return scatter(rng, seconds, count, lambda r: glass(r, r.choice(CHIMES[3:]), 0.5), 0.25)


def swish(rng: Rng, seconds: float, *centres: float) -> Wave:
    return shape(
        sweep(rng, seconds, [near(rng, centre, 0.12) for centre in centres]), 0, 0.6, 1, 0.35, 0.1, 0
    )


def crinkle(rng: Rng, seconds: float, low: float = 1200, high: float = 6000) -> Wave:
    return unit(shape(noise(rng, seconds, low, high) * drift(rng, seconds, 90, 0.9), 0, 1, 0.6, 0.9, 0.3, 0))


def crackle(rng: Rng, seconds: float, count: int, last: float = 1) -> Wave:
    return scatter(rng, seconds, count, lambda r: puff(r, 0.012, 900, 6000) * r.random() ** 2, last)


def grind(rng: Rng, seconds: float, pitch: float = 150) -> Wave:
    """Stone dragged over stone."""
    body = noise(rng, seconds, pitch / 2, pitch * 5) * drift(rng, seconds, 32, 0.7)
    grit = noise(rng, seconds, pitch * 5, pitch * 18) * drift(rng, seconds, 70, 0.9)
    return fade(unit(unit(body) + 0.35 * unit(grit)), seconds / 10, seconds / 6)


def quake(rng: Rng, seconds: float) -> Wave:
    return unit(shape(noise(rng, seconds, 50, 330) * drift(rng, seconds, 11, 0.6), 0, 1, 0.8, 0.9, 0.4, 0))


def rubble(rng: Rng, seconds: float, count: int) -> Wave:
    return scatter(rng, seconds, count, lambda r: stone(r, r.uniform(200, 1100), r.uniform(0.04, 0.13)), 0.2)


def bubble(rng: Rng, low: float, high: float) -> Wave:
    """A bubble rings higher as it nears the surface, and a small one dies sooner."""
    pitch = low * (high / low) ** rng.random()
    return die(glide(0.02 + 45 / pitch, pitch, pitch * 1.4, pitch * rng.uniform(1.8, 2.6)), 0.002)


def froth(rng: Rng, seconds: float, count: int, low: float, high: float, last: float = 1) -> Wave:
    return scatter(rng, seconds, count, lambda r: bubble(r, low, high) * r.uniform(0.2, 1), last)


def splash(rng: Rng, seconds: float = 1.2) -> Wave:
    spray = die(noise(rng, seconds, 600, 7000) * drift(rng, seconds, 45, 0.5), 0.08)
    return mix(
        0.6 * puff(rng, 0.12, 300, 4000),
        after(0.03, 0.25 * bubble(rng, 150, 220)),
        after(0.05, unit(spray)),
        after(0.1, 0.35 * froth(rng, seconds * 0.8, 70, 450, 2600, 0.12)),
    )


def mud(rng: Rng, seconds: float = 0.55) -> Wave:
    suck = sweep(rng, seconds, (900, 350, 600, 1900), 0.3) * drift(rng, seconds, 60, 1)
    pop = after(seconds * 0.85, 0.7 * bubble(rng, 230, 330))
    return mix(shape(unit(suck), 0, 1, 0.5, 0.9, 0), 0.4 * froth(rng, seconds, 12, 180, 700), pop)


def creak(rng: Rng, seconds: float, rates: Points, pitch: float = 520) -> Wave:
    """Wood that sticks and slips, so many times a second."""
    slips = np.diff(
        np.floor(np.cumsum(curve(seconds, rates) * drift(rng, seconds, 25, 0.1)) / RATE), prepend=0
    )
    return unit(shape(np.convolve(slips, wood(rng, pitch, 0.025)).astype(np.float64), 0, 1, 0.7, 1, 0.8, 0))


def spring(rng: Rng, seconds: float, pitch: float) -> Wave:
    bend = curve(seconds, (0.7, 1.15, 1.3, 1.35)) * wobble(seconds, near(rng, 15), 0.16)
    return unit(die(tone(near(rng, pitch) * bend, (1, 0.7, 0.6, 0.35, 0.2, 0.1)), 0.004))


def whistle(rng: Rng, seconds: float, *pitches: float) -> Wave:
    note = tone(curve(seconds, pitches) * wobble(seconds, 6.5, 0.012), (1, 0.08, 0.12))
    return fade(note + 0.2 * sweep(rng, seconds, pitches, 0.25), 0.03, seconds / 5)


def flame(rng: Rng, seconds: float) -> Wave:
    roar = sweep(rng, seconds, (250, 900, 500, 350), 1) * drift(rng, seconds, 25, 0.4)
    return mix(
        shape(unit(roar), 0, 1, 0.6, 0.3, 0.15, 0.08, 0), after(0.1, 0.6 * crackle(rng, seconds, 30, 0.4))
    )


def steps(rng: Rng, count: int, gap: float) -> Wave:
    return pulse(
        rng, count, gap, lambda r: mix(thump(r, 120, 0.1), after(0.02, 0.5 * crinkle(r, 0.14, 700, 4000)))
    )


def flaps(rng: Rng, count: int, gap: float, pitch: float) -> Wave:
    return unit(pulse(rng, count, gap, lambda r: puff(r, gap * 1.5, pitch / 2, pitch * 3, gap / 4), 0.93))
