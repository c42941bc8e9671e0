"""The effects of the team problems."""

from functools import partial
from pathlib import Path

from pydub import AudioSegment

from game.paths import AUDIO
from tools.audio.job import Job, code_of
from tools.audio.levels import Wave, segment
from tools.audio.sound import _dice
from tools.audio.sound.creatures import voice
from tools.audio.sound.dsp import Rng, after, curve, die, finished, glide, mix, near, room, tone
from tools.audio.sound.effects import ACTION, EVENT, TOUCH, Effect
from tools.audio.sound.materials import CHIMES, glass, metal, puff, stone, thump, wood

DRUM_PITCHES = 146.8, 220.0, 293.7, 440.0  # wide apart, so that a tune can be told by ear


def drum(rng: Rng, pitch: float) -> Wave:
    skin = die(tone(curve(0.5, (1.25 * pitch, *[pitch] * 9)), (1, 0.6, 0.35, 0.15)), 0.002)
    return mix(skin, 0.5 * puff(rng, 0.04, 2 * pitch, 10 * pitch))


def catch(rng: Rng, pitch: float) -> Wave:
    return mix(0.6 * puff(rng, 0.04, 400, 2500), glass(rng, pitch / 2, 0.45))


def pluck(rng: Rng, pitch: float) -> Wave:
    return mix(
        die(tone(curve(0.22, (pitch, pitch)), (1, 0.5, 0.3, 0.1)), 0.003), 0.2 * wood(rng, pitch, 0.03)
    )


def stroke(rng: Rng, pitch: float) -> Wave:
    plop = die(glide(0.12, near(rng, pitch), 2 * pitch), 0.004)
    return mix(plop, 0.7 * puff(rng, 0.28, 2 * pitch, 12 * pitch))


EFFECTS = {
    # Each paw of a relay rings a step higher, so that a clean pass is a tune.
    **{f"relay-catch-{seat}": Effect(ACTION, 1, partial(catch, pitch=CHIMES[seat])) for seat in range(4)},
    **{f"drum-{n}": Effect(EVENT, 1, partial(drum, pitch=pitch)) for n, pitch in enumerate(DRUM_PITCHES)},
    "cowbell": Effect(EVENT, 1, lambda r: mix(metal(r, 590, 0.3), 0.6 * wood(r, 880))),
    "crane-land": Effect(
        ACTION, 3, lambda r: mix(thump(r, 120, 0.25), stone(r, 420, 0.12), after(0.07, 0.4 * stone(r, 800)))
    ),
    "crane-fall": Effect(TOUCH, 2, lambda r: die(glide(0.6, near(r, 1500), 1150, 700), 0.05)),
    "creep-left": Effect(TOUCH, 1, partial(pluck, pitch=293.7)),
    "creep-right": Effect(TOUCH, 1, partial(pluck, pitch=440.0)),
    "freeze": Effect(TOUCH, 2, lambda r: mix(glass(r, near(r, 2640, 0.02), 0.25), wood(r, 900, 0.04))),
    **{
        f"count-{n}": Effect(EVENT, 1, partial(drum, pitch=pitch))
        for n, pitch in enumerate((196.0, 246.9, 293.7), 1)
    },
    # The two sides of a raft sound a fifth apart, so that each can hear who is paddling.
    "stroke-left": Effect(TOUCH, 2, partial(stroke, pitch=260)),
    "stroke-right": Effect(TOUCH, 2, partial(stroke, pitch=390)),
    "hippo-hoot": Effect(EVENT, 2, lambda r: voice(r, 0.6, (170, near(r, 380), 300), "ouu", 0.9, 0.4)),
    "firefly-glow": Effect(TOUCH, 3, lambda r: glass(r, r.choice(CHIMES[:4]), 0.5)),
    "guardian-stirs": Effect(EVENT, 2, lambda r: voice(r, 0.6, (95, 88, near(r, 160)), "uuo", 0.9, 0.4)),
}


def effect(name: str, variant: int) -> AudioSegment:
    lufs, _, recipe = EFFECTS[name]
    return segment(finished(room(recipe(_dice(f"{name}-{variant}")), 0.25, 0.15), lufs))


def jobs() -> list[Job]:
    folder = Path(__file__).with_name("sound")
    shared = [(folder / f"{name}.py").read_text("utf-8") for name in ("dsp", "materials", "creatures")]
    sources = code_of("levels", "team_effects") + shared
    return [
        Job(AUDIO / f"effects/{name}-{variant}.ogg", sources, partial(effect, name, variant), quality=4)
        for name, entry in EFFECTS.items()
        for variant in range(1, entry.variants + 1)
    ]
