"""Throats, beaks and wings. The soundfont has none of these."""

import numpy as np

from tools.audio.levels import Wave
from tools.audio.sound.dsp import (
    Points,
    Rng,
    after,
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
    series,
    shape,
    sweep,
    tone,
    unit,
    wobble,
)
from tools.audio.sound.materials import flaps, puff, thump, wood

# The first three formants of each vowel.
VOWELS = {
    "a": (780, 1250, 2600),
    "e": (560, 1900, 2600),
    "i": (320, 2300, 3000),
    "o": (480, 820, 2600),
    "u": (320, 700, 2400),
}
CALL = (0, 1, 0.9, 0.7, 0)


def voice(
    rng: Rng,
    seconds: float,
    pitches: Points,
    vowels: str,
    size: float = 1,
    rough: float = 0.1,
    swell: Points = CALL,
) -> Wave:
    """A call that slides through these pitches and vowels, from a throat `size` times a person's."""
    pitch = near(rng, 1, 0.05) * curve(seconds, pitches) * drift(rng, seconds, 35, 0.008 + rough / 25)
    paths = list(zip(*(VOWELS[vowel] for vowel in vowels), strict=True))
    formants = [curve(seconds, path) / size for path in paths]
    partials = [
        sum(
            level / (1 + ((n * pitch - formant) / (50 + formant / 14)) ** 2)
            for formant, level in zip(formants, (1, 0.7, 0.3), strict=True)
        )
        * tone(n * pitch)
        / n**0.5
        for n in range(1, int(min(60, 5500 / size / min(pitches))) + 1)
        if n * max(pitches) < 16000
    ]
    breath = sweep(rng, seconds, [hertz / size for hertz in paths[1]], 0.6)
    call = (unit(np.sum(partials, axis=0)) + (0.06 + rough / 2) * breath) * drift(rng, seconds, 55, rough)
    return unit(shape(call, *swell))


def monkey(rng: Rng) -> Wave:
    hoots = [
        after(n * 0.2, 0.6 * voice(rng, 0.15, (p, p * 1.4, p * 1.1), "uo", 0.8))
        for n, p in enumerate((300, 340, 400))
    ]
    shrieks = pulse(rng, 4, 0.21, lambda r: voice(r, 0.17, (650, 1080, 800), "aa", 0.65, 0.25), 0.9)
    return mix(*hoots, after(0.64, shrieks))


def parrot(rng: Rng) -> Wave:
    short = voice(rng, 0.2, (520, 820, 640), "ea", 0.6, 0.6)
    long = voice(rng, 0.5, (560, 900, 860, 540), "oaae", 0.6, 0.6) * wobble(0.5, 85, 0.5)
    return mix(short, after(0.28, unit(long)))


def frog(rng: Rng) -> Wave:
    pitch = near(rng, 620, 0.3)
    rib = pulse(rng, 9, 0.016, lambda r: wood(r, pitch, 0.03))
    bit = pulse(rng, 8, 0.011, lambda r: wood(r, pitch * 1.35, 0.03))
    return unit(mix(shape(rib, 0.3, 1, 0.6), after(0.22, shape(bit, 0.5, 1, 0.3))))


def groan(rng: Rng) -> Wave:
    return voice(rng, 1.6, (85, 118, 108, 96, 66), "uoaou", 1.1, 0.4)


def ghost(rng: Rng) -> Wave:
    pitch = near(rng, 1, 0.15) * curve(2, (300, 520, 440, 610, 480, 290)) * wobble(2, 5.5, 0.025)
    wail = (
        tone(pitch, (1, 0.25, 0.06)) + 0.3 * tone(pitch * 1.012) + 0.3 * sweep(rng, 2, (500, 900, 500), 0.4)
    )
    return unit(shape(wail, 0, 0.9, 0.6, 1, 0.6, 0))


def owl(rng: Rng) -> Wave:
    pitch = near(rng, 400)
    hoots = [shape(tone(pitch * curve(s, (0.9, 1.05, 1, 0.9)), (1, 0.1)), *CALL) for s in (0.25, 0.6)]
    return mix(hoots[0], after(0.42, hoots[1] * wobble(0.6, 14, 0.25)))


def squeak(rng: Rng, seconds: float = 0.06) -> Wave:
    pitch = rng.uniform(2600, 4200)
    return shape(tone(pitch * curve(seconds, (0.8, 1.15, 0.75)), (1, 0.2)), *CALL)


def bats(rng: Rng) -> Wave:
    wings = scatter(rng, 1.1, 7, lambda r: flaps(r, 11, near(r, 0.075, 0.2), 700))
    return mix(wings, after(0.1, 0.3 * scatter(rng, 1.6, 16, squeak, 0.4)))


def hiss(rng: Rng) -> Wave:
    return shape(sweep(rng, 1.3, (3800, 5600, 6000, 4800), 0.35), 0, 0.8, 1, 0.8, 0.5, 0)


def rattle(rng: Rng) -> Wave:
    return unit(shape(pulse(rng, 44, 0.026, lambda r: puff(r, 0.04, 3000, 7500, 0.003)), 0.2, 1, 1, 0.8, 0))


def scuttle(rng: Rng) -> Wave:
    return series(
        rng, (0, 0.48, 0.8), lambda r: pulse(r, 8, 0.038, lambda q: wood(q, near(q, 1700, 0.25), 0.025))
    )


def bite(rng: Rng, pitch: float) -> Wave:
    teeth = mix(wood(rng, pitch, 0.05), after(0.012, wood(rng, pitch * 1.5, 0.04)))
    return mix(teeth, 0.6 * thump(rng, pitch / 4, 0.1), 0.5 * puff(rng, 0.05, 1500, 6000))


def buzz(rng: Rng) -> Wave:
    wings = curve(1.3, (215, 250, 225, 265, 200)) * drift(rng, 1.3, 12, 0.03)
    return unit(shape(tone(wings, [1 / n**0.8 for n in range(1, 16)]), 0, 0.5, 1, 0.5, 0.8, 0))


def snore(rng: Rng) -> Wave:
    inward = voice(rng, 1.1, (34, 44, 50, 38), "ooa", 1, 0.5, (0, 0.5, 0.9, 1, 0))
    outward = 0.2 * glide(0.9, 1500, 1250, 800) + 0.3 * noise(rng, 0.9, 900, 3000)
    return mix(inward, after(1.3, shape(outward, *CALL)))


def giggle(rng: Rng) -> Wave:
    pitches = (560, 620, 580, 520, 480, 430)
    return mix(
        *(
            after(n * 0.14, voice(rng, 0.11, (p, p * 1.1, p * 0.85), "ie", 0.8, 0.2))
            for n, p in enumerate(pitches)
        )
    )


def sneeze(rng: Rng) -> Wave:
    gasp = 0.5 * voice(rng, 0.4, (260, 330, 440), "aa", 0.9, 0.3, (0, 0.5, 1, 0))
    blast = mix(
        puff(rng, 0.25, 2200, 6500, 0.01), after(0.07, voice(rng, 0.3, (520, 400, 250), "iuu", 0.9, 0.25))
    )
    return mix(gasp, after(0.52, blast))


def crowd(rng: Rng, seconds: float, contour: Points, vowels: str) -> Wave:
    """A dozen explorers, large and small, all saying the same thing."""

    def explorer(r: Rng) -> Wave:
        pitch = r.uniform(170, 430)
        return voice(
            r, near(r, seconds, 0.2), [pitch * near(r, c, 0.05) for c in contour], vowels, 1.15 - pitch / 1100
        )

    return scatter(rng, 0.14, 12, explorer)


def bird(rng: Rng) -> Wave:
    """A new species each time: one syllable, repeated as its pitch climbs or falls."""
    seconds, step = rng.uniform(0.06, 0.24), rng.uniform(0.95, 1.04)
    syllable = curve(seconds, list(rng.uniform(1300, 3000) * rng.uniform(0.75, 1.3, 4)))
    notes = [shape(tone(syllable * step**n, (1, 0.08)), 0, 1, 0.7, 0) for n in range(int(0.8 / seconds))]
    return shape(mix(*(after(n * seconds * 1.45, note) for n, note in enumerate(notes))), 0.5, 1, 0.4)


def cricket(rng: Rng) -> Wave:
    pitch = rng.uniform(3900, 4900)
    chirp = mix(*(after(n * 0.028, die(glide(0.03, pitch, pitch * 0.97), 0.006)) for n in range(4)))
    return unit(fade(pulse(rng, 12, near(rng, 0.36, 0.25), lambda _: chirp), 1, 1))
