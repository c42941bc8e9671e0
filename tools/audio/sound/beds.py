"""The beds that say where we are: a steady ground, and the creatures that live on it."""

from functools import partial

from tools.audio.levels import Wave
from tools.audio.sound import creatures
from tools.audio.sound.cues import chains, paddle, wind
from tools.audio.sound.dsp import (
    Recipe,
    Rng,
    clock,
    drift,
    echo,
    levelled,
    mix,
    muffle,
    noise,
    series,
    tone,
    wrap,
)
from tools.audio.sound.materials import (
    bubble,
    crackle,
    creak,
    crinkle,
    flame,
    froth,
    grind,
    mud,
    puff,
    quake,
    rubble,
    splash,
)
from tools.audio.sound.player import clip, play

SECONDS = 30
# A layer is set by its own loudness while it sounds, in decibels from this.
LAYER_LUFS = -30


def ground(
    rng: Rng, decibels: float, low: float, high: float, hertz: float = 0.25, depth: float = 0.25
) -> Wave:
    """Air or water."""
    return levelled(noise(rng, SECONDS, low, high) * drift(rng, SECONDS, hertz, depth), LAYER_LUFS + decibels)


def visits(
    rng: Rng, decibels: float, count: int, recipe: Recipe, space: float = 1.2, wet: float = 0.6
) -> Wave:
    """Something heard `count` times from a way off, never in step and never all at once."""
    first = rng.random()
    times = [(n + first + rng.uniform(0, 0.7)) * SECONDS / count for n in range(count)]
    dry = muffle(series(rng, times, lambda r: recipe(r) * r.uniform(0.5, 1)), 6000)
    return levelled(wrap(mix(dry, wet * echo(dry, space)), SECONDS), LAYER_LUFS + decibels)


def drone(rng: Rng, decibels: float, *pitches: int) -> Wave:
    """Whole numbers of hertz, so that each note meets itself at the seam."""
    steady = clock(SECONDS) * 0
    notes = [tone(steady + pitch, (1, 0.4, 0.2, 0.08)) * drift(rng, SECONDS, 0.2, 0.6) for pitch in pitches]
    return levelled(mix(*notes), LAYER_LUFS + decibels)


def insects(rng: Rng, decibels: float) -> Wave:
    return levelled(
        ground(rng, 0, 5000, 6200, 0.2, 0.6) * drift(rng, SECONDS, 70, 0.5), LAYER_LUFS + decibels
    )


def air(rng: Rng) -> Wave:
    """With no treble at all, a bed sounds shut in, and the codec's tiny step at the seam stands out."""
    return ground(rng, -24, 1500, 8000)


def drip(rng: Rng) -> Wave:
    return bubble(rng, 650, 1700)


def trail(r: Rng) -> Wave:
    return mix(
        ground(r, -13, 250, 2500),
        insects(r, -14),
        visits(r, -1, 13, creatures.bird),
        visits(r, -4, 3, lambda _: clip("birds", 2.5)),
        visits(r, -6, 1, creatures.monkey, wet=1.5),
        visits(r, -8, 3, creatures.frog),
        visits(r, -9, 4, lambda q: crinkle(q, 1.4)),
    )


def death_river(r: Rng) -> Wave:
    return mix(
        ground(r, -6, 110, 1600, 0.5),
        visits(r, -2, 1100, lambda q: bubble(q, 280, 1500), wet=0.2),
        visits(r, -2, 8, paddle),
        visits(r, -3, 2, lambda q: creatures.voice(q, 1.8, (42, 55, 40), "uou", 1.4, 0.6)),
        visits(r, -9, 3, creatures.bird),
    )


def piranha_falls(r: Rng) -> Wave:
    return mix(
        ground(r, -3, 130, 5500, 3, 0.08),
        visits(r, -6, 1300, lambda q: bubble(q, 600, 3000), wet=0.2),
        visits(r, 0, 7, lambda q: splash(q, 0.6)),
        visits(r, -2, 4, lambda q: series(q, (0, 0.09, 0.18, 0.27), lambda s: creatures.bite(s, 1400))),
    )


def snake_grove(r: Rng) -> Wave:
    return mix(
        ground(r, -11, 200, 1600),
        insects(r, -10),
        visits(r, -3, 4, creatures.hiss),
        visits(r, -4, 3, creatures.rattle),
        visits(r, -4, 6, lambda q: crinkle(q, 2, 700, 3500)),
        visits(r, -4, 2, lambda _: play("oboe", "p D4:.5 Eb4:.25 F#4 G4:.5 F#4:.25 Eb4 D4:1"), 2, 1.5),
    )


def sinking_sands(r: Rng) -> Wave:
    return mix(
        ground(r, -10, 120, 700),
        ground(r, -8, 2200, 6500, 0.4, 0.7),
        visits(r, -3, 4, partial(wind, seconds=6)),
        visits(r, 0, 24, lambda q: bubble(q, 120, 300), wet=0.25),
        visits(r, -1, 5, partial(mud, seconds=0.9), wet=0.3),
    )


def spider_hollow(r: Rng) -> Wave:
    return mix(
        ground(r, -10, 110, 650),
        air(r),
        drone(r, -8, 147, 156),
        visits(r, -2, 6, creatures.scuttle),
        visits(r, -3, 4, lambda q: creak(q, 1.4, (14, 40, 22), 380)),
        visits(r, -10, 2, creatures.buzz),
        visits(r, -4, 3, lambda _: play("harp", "G#5:.4 D6 C#6:1"), 2, 1),
    )


def rumble_mountain(r: Rng) -> Wave:
    return mix(
        ground(r, -4, 50, 300, 5, 0.35),
        visits(r, 1, 4, lambda q: quake(q, 4.5)),
        visits(r, -3, 20, lambda q: bubble(q, 110, 260)),
        visits(r, -5, 4, lambda q: rubble(q, 1.6, 16)),
        visits(r, -6, 4, lambda q: puff(q, 2.5, 1800, 6500, 0.25)),
        visits(r, -12, 12, lambda q: crackle(q, 2, 14)),
    )


def bat_caves(r: Rng) -> Wave:
    return mix(
        ground(r, -9, 90, 450),
        drone(r, -10, 110, 165),
        visits(r, -1, 22, drip, 2.8, 1),
        visits(r, -2, 3, creatures.bats, 2.8, 1),
        visits(r, -8, 9, creatures.squeak, 2.8, 1),
    )


def zombie_swamp(r: Rng) -> Wave:
    return mix(
        ground(r, -11, 110, 800),
        visits(r, -8, 9, creatures.cricket),
        visits(r, -2, 17, creatures.frog),
        visits(r, -3, 7, lambda q: froth(q, 0.9, 6, 140, 420)),
        visits(r, -2, 3, creatures.groan, 2, 1.3),
        visits(r, -5, 3, mud),
    )


def ghost_ruins(r: Rng) -> Wave:
    return mix(
        ground(r, -12, 120, 900),
        air(r),
        visits(r, -4, 6, partial(wind, seconds=7)),
        visits(r, -1, 2, creatures.ghost, 3, 2),
        visits(r, -5, 2, creatures.owl, 2),
        visits(r, -9, 2, chains, 2.5, 1.5),
        visits(r, -5, 1, lambda _: play("bells", "p D4:3"), 3, 1),
    )


def temple(r: Rng) -> Wave:
    beat = play("taiko", "p A2:.4 pp A2:1")
    return mix(
        ground(r, -11, 80, 500),
        drone(r, -3, 73, 110, 147, 220),
        visits(r, -9, 6, lambda q: flame(q, 4)),
        visits(r, -7, 7, drip, 3, 1.2),
        visits(r, -7, 2, lambda q: grind(q, 2), 3, 1.5),
        visits(r, -3, 2, lambda _: play("choir", "p D4+A4:5"), 3, 1.5),
        visits(r, -4, 4, lambda _: beat, 3, 1),
    )


BEDS: dict[str, Recipe] = {
    bed.__name__.replace("_", "-"): bed
    for bed in (
        trail,
        death_river,
        piranha_falls,
        snake_grove,
        sinking_sands,
        spider_hollow,
        rumble_mountain,
        bat_caves,
        zombie_swamp,
        ghost_ruins,
        temple,
    )
}
