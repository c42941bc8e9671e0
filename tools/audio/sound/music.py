"""Mixes a piece. Each part is played alone and measured, so its role sets its level, not the soundfont."""

import numpy as np

from tools.audio.levels import Wave, frames, gain
from tools.audio.sound.dsp import Rng, echo, fade, levelled, muffle, thin, wrap
from tools.audio.sound.player import RING, perform
from tools.audio.sound.score import Part, Passage, Piece

MUSIC_LUFS = -26
HALL_SECONDS = 2.0
HALL_LEVEL = 0.4
LAST_RING = 1.6
# Room before each passage's first beat, for the players who come in early.
BREATH = 0.12
OVERHANG = BREATH + RING + HALL_SECONDS


def _seated(part: Part, tempo: float, rng: Rng) -> Wave:
    """Narrow the sample's own stereo picture, and move it to the player's seat."""
    wave = thin(perform(part.instrument, part.notes, tempo, rng), 45)
    angle = (part.instrument.pan + 1) * np.pi / 4
    placed = (wave + wave.mean(axis=1, keepdims=True)) * [np.cos(angle), np.sin(angle)]
    return levelled(placed, MUSIC_LUFS + part.level)


def _played(passage: Passage, rng: Rng) -> Wave:
    dry = np.zeros((frames(passage.seconds + OVERHANG), 2))
    for part in passage.parts:
        wave = _seated(part, passage.tempo, rng)
        start = frames(BREATH - part.instrument.early)
        dry[start : start + len(wave)] += wave
    # The soundfont is dull at the top.
    dry += 0.4 * (dry - muffle(dry, 3500))
    hall = np.column_stack([echo(dry.mean(axis=1), HALL_SECONDS, side)[: len(dry)] for side in (1, 2)])
    return levelled(dry + HALL_LEVEL * hall, MUSIC_LUFS) * gain(passage.level)


def mixed(piece: Piece, rng: Rng) -> Wave:
    seconds = sum(passage.seconds for passage in piece.passages)
    whole, start = np.zeros((frames(seconds + OVERHANG) + 1, 2)), 0.0
    for passage in piece.passages:
        wave = _played(passage, rng)
        whole[frames(start) : frames(start) + len(wave)] += wave
        start += passage.seconds
    if piece.loops:
        return levelled(wrap(whole, seconds), MUSIC_LUFS)
    return levelled(fade(whole[frames(BREATH) : frames(seconds + LAST_RING)], 0.003, LAST_RING), MUSIC_LUFS)
