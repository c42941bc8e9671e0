"""Trims and levels a voice, and lays it over a track's bed. For the mixing process only."""

import math
import warnings
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pygame

from game.engine.mixer import RATE
from game.narration.limits import LEAD_IN_S, SAMPLE_BYTES, TAIL_S, Trouble
from game.narration.takes import Take

# pydub warns of a missing ffmpeg, which we do without, and of its own age.
with warnings.catch_warnings(action="ignore"):
    from pydub import AudioSegment

SPEECH_DB = -20.0  # as the narrator
BED_GAIN_DB = -1.0  # the built beds are 14 dB under the narrator
CEILING_DB = -3.0  # leaves room for the bed
WINDOW_MS, LIMITER_MS, FADE_MS = 50, 10, 400
WORD_WINDOWS = 3  # anything shorter, alone at either end, is a click
MARGIN_WINDOWS = 4
SILENT_DB = -58.0
HISS_DB, HISS_RANGE_DB = -38.0, 6.0  # a sound as quiet and as steady as this is only the room
SPEECH_RANGE_DB = 26.0


def produce(samples: bytes, bed: Path) -> Take | Trouble:
    dry = _segment(samples)
    if len(dry) < WINDOW_MS * WORD_WINDOWS:
        return Trouble.SILENCE
    # Wide samples and headroom, so that a quiet voice loses nothing and a loud one cannot wrap round.
    wide = dry.set_sample_width(4).apply_gain(-7).remove_dc_offset().apply_gain(7)
    voice = _trimmed(wide)
    if voice is None:
        return Trouble.SILENCE
    voice = _levelled(voice).set_sample_width(SAMPLE_BYTES)
    loop = _segment(pygame.Sound(bed).get_raw()).apply_gain(BED_GAIN_DB)
    length = len(voice) + round(1000 * (LEAD_IN_S + TAIL_S))
    under = (loop * math.ceil(length / len(loop)))[:length].fade_in(FADE_MS).fade_out(FADE_MS)
    return Take(_wav(dry), _wav(under.overlay(voice, position=1000 * LEAD_IN_S)))


def _trimmed(voice: AudioSegment) -> AudioSegment | None:
    levels = [window.dBFS for window in voice[::WINDOW_MS]]
    # A level counts only if it lasts as long as a word.
    held = [min(levels[at : at + WORD_WINDOWS]) for at in range(len(levels) - WORD_WINDOWS + 1)]
    loud, room = max(held), sorted(levels)[len(levels) // 10]
    if loud < SILENT_DB or (loud < HISS_DB and loud - room < HISS_RANGE_DB):
        return None
    threshold = max(loud - SPEECH_RANGE_DB, min(room + HISS_RANGE_DB, loud - HISS_RANGE_DB))
    words = [at for at, level in enumerate(held) if level >= threshold]
    first, last = max(0, words[0] - MARGIN_WINDOWS), words[-1] + WORD_WINDOWS + MARGIN_WINDOWS
    return voice[first * WINDOW_MS : last * WINDOW_MS].fade_in(LIMITER_MS).fade_out(LIMITER_MS)


def _levelled(voice: AudioSegment) -> AudioSegment:
    """Turned down smoothly round any peak, so that one bump does not leave the whole story quiet."""
    gain = SPEECH_DB - _loudness(voice)
    blocks = list(voice[::LIMITER_MS])
    allowed = [min(gain, CEILING_DB - block.max_dBFS) for block in blocks]
    edges = [min(pair) for pair in pairwise([gain, *allowed, gain])]
    turned = [
        block.apply_gain(start)
        if start == end
        else block.fade(from_gain=start, to_gain=end, start=0, duration=LIMITER_MS)
        for block, (start, end) in zip(blocks, pairwise(edges), strict=True)
    ]
    return _segment(b"".join(block.raw_data for block in turned), voice.sample_width)


def _loudness(voice: AudioSegment) -> float:
    """The mean power without the pauses, gated as a loudness meter does."""
    powers = [(block.rms / voice.max_possible_amplitude) ** 2 for block in voice[::400]]
    gate = sum(powers) / len(powers) / 10
    spoken = [power for power in powers if power >= gate]
    return 10 * math.log10(sum(spoken) / len(spoken))


def _segment(samples: bytes, width: int = SAMPLE_BYTES) -> AudioSegment:
    return AudioSegment(samples, sample_width=width, frame_rate=RATE, channels=1)


def _wav(sound: AudioSegment) -> bytes:
    file = BytesIO()
    sound.export(file, format="wav")
    return file.getvalue()
