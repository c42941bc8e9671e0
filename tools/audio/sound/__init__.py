"""Music, beds and effects, made from scores and recipes."""

import zlib
from functools import cache, partial
from pathlib import Path

import numpy as np
from pydub import AudioSegment

from game.paths import AUDIO
from tools.audio.job import Job, code_of
from tools.audio.levels import segment
from tools.audio.sound.beds import BEDS
from tools.audio.sound.cues import CUES
from tools.audio.sound.dsp import Rng, finished, levelled, room
from tools.audio.sound.effects import EFFECTS
from tools.audio.sound.music import mixed
from tools.audio.sound.notation import SCORES
from tools.audio.sound.score import read_piece

PIECES = {
    "road-to-zartak": "tracks/02.ogg",
    **{name: f"music/{name}.ogg" for name in ("title", "expedition", "finale", "victory")},
}
CUE_LUFS = -23
BED_LUFS = -34


def _dice(name: str) -> Rng:
    """Chance is seeded by name, so a sound is the same in every build, whatever else is built."""
    return np.random.default_rng(zlib.crc32(name.encode()))


@cache
def cue(name: str) -> AudioSegment:
    """An effect for the radio play. The game's effects serve too."""
    recipe = CUES[name] if name in CUES else EFFECTS[name].recipe
    return segment(finished(recipe(_dice(name)), CUE_LUFS))


@cache
def bed(name: str) -> AudioSegment:
    return segment(levelled(BEDS[name](_dice(name)), BED_LUFS))


def effect(name: str, variant: int) -> AudioSegment:
    """A little of one small room makes the pieces sound as if they share a table."""
    lufs, _, recipe = EFFECTS[name]
    return segment(finished(room(recipe(_dice(f"{name}-{variant}")), 0.25, 0.15), lufs))


def music(name: str) -> AudioSegment:
    return segment(mixed(read_piece(name), _dice(name)))


def _sources(modules: str, *scores: str) -> list[str]:
    """Only what a file is made from, so that changing a creak does not rebuild the music."""
    code = [
        Path(__file__).with_name(f"{name}.py") for name in f"__init__ dsp notation player {modules}".split()
    ]
    data = [SCORES / f"{name}.toml" for name in ("orchestra", *scores)]
    return code_of("levels") + [path.read_text(encoding="utf-8") for path in code + data]


def jobs() -> list[Job]:
    for_effects = _sources("materials creatures cues effects")
    for_beds = _sources("materials creatures cues beds")
    return [
        *(
            Job(
                AUDIO / f"effects/{name}-{variant}.ogg",
                for_effects,
                partial(effect, name, variant),
                quality=4,
            )
            for name, entry in EFFECTS.items()
            for variant in range(1, entry.variants + 1)
        ),
        *(Job(AUDIO / f"beds/{name}.ogg", for_beds, partial(bed, name), quality=0) for name in BEDS),
        *(
            Job(AUDIO / target, _sources("score music", "themes", name), partial(music, name))
            for name, target in PIECES.items()
        ),
    ]
