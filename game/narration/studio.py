"""Trims and levels a voice, and lays it over a track's bed. For the mixing process only."""

import math
from itertools import accumulate, pairwise
from statistics import median
from typing import TYPE_CHECKING

import av

from game.engine.geometry import clamp
from game.engine.mixer import RATE
from game.narration.decode import segment
from game.narration.limits import LEAD_IN_S, SAMPLE_BYTES, SPEECH_DB, TAIL_S
from game.narration.phrases import WINDOW_MS, Phrase, find_phrases

if TYPE_CHECKING:
    from pydub import AudioSegment

BED_GAIN_DB = -1.0  # the built beds are 14 dB under the narrator
CEILING_DB = -3.0  # leaves room for the bed
DRAMA_DB = 2.0  # a roar stays this much louder than the rest, and a whisper softer
MOST_LIFT_DB, BREATH_LIFT_DB = 30.0, 9.0  # beyond the gain of the usual voice
BLOCK_MS, BLOCK_STEP_DB = 10, 4.0  # the gain changes by no more than this from block to block
MARGIN_MS, FADE_MS = 200, 400
WIDE_BYTES = 4  # so that a quiet voice loses nothing as it is turned up
RUMBLE_HZ = 70
LOWEST_NOTE_HZ, NOTE_CREST_DB = 200, 7.0


def mix(dry: "AudioSegment", bed: "AudioSegment") -> "AudioSegment | None":
    """None if there is no voice in it."""
    if len(dry) < WINDOW_MS:
        return None
    sound = _without_rumble(dry)
    phrases = find_phrases([window.dBFS for window in sound[::WINDOW_MS]])
    spoken = [each for each in phrases if not each.steady or _is_held_note(sound, each)]
    if not spoken:
        return None
    start, end = max(0, spoken[0].start * WINDOW_MS - MARGIN_MS), spoken[-1].end * WINDOW_MS + MARGIN_MS
    voice = _levelled(sound, spoken)[start:end].fade_in(BLOCK_MS).fade_out(BLOCK_MS)
    length = len(voice) + round(1000 * (LEAD_IN_S + TAIL_S))
    under = (bed.apply_gain(BED_GAIN_DB) * math.ceil(length / len(bed)))[:length]
    return (
        under.fade_in(FADE_MS)
        .fade_out(FADE_MS)
        .overlay(voice.set_sample_width(SAMPLE_BYTES), position=1000 * LEAD_IN_S)
    )


def _without_rumble(dry: "AudioSegment") -> "AudioSegment":
    wide = dry.set_sample_width(WIDE_BYTES).raw_data
    frame = av.AudioFrame("s32", "mono", len(wide) // WIDE_BYTES)
    frame.rate = RATE
    frame.planes[0].update(wide)
    graph = av.filter.Graph()
    graph.link_nodes(
        graph.add_abuffer(sample_rate=RATE, format="s32", layout="mono"),
        graph.add("highpass", f"frequency={RUMBLE_HZ}:precision=f64"),
        graph.add("aformat", "sample_fmts=s32"),
        graph.add("abuffersink"),
    ).configure()
    graph.push(frame)
    return segment(bytes(graph.pull().planes[0])[: len(wide)], WIDE_BYTES)


def _is_held_note(sound: "AudioSegment", phrase: Phrase) -> bool:
    """A whistle or a howl is as steady as a machine, but higher than a hum and purer than a hiss."""
    middle = (phrase.start + phrase.end) // 2 * WINDOW_MS
    note = sound[middle - WINDOW_MS : middle + WINDOW_MS]
    is_high = note.high_pass_filter(LOWEST_NOTE_HZ).dBFS > note.dBFS - 3
    return bool(is_high and note.max_dBFS - note.dBFS < NOTE_CREST_DB)


def _levelled(sound: "AudioSegment", phrases: list[Phrase]) -> "AudioSegment":
    """Each phrase has its own gain, which dips smoothly round any peak."""
    blocks = list(sound[::BLOCK_MS])
    gains = [gain for gain in _window_gains(phrases, len(sound)) for _ in range(WINDOW_MS // BLOCK_MS)]
    allowed = [min(gain, CEILING_DB - block.max_dBFS) for gain, block in zip(gains, blocks, strict=False)]
    for _ in ("backwards", "forwards"):
        allowed = list(accumulate(reversed(allowed), lambda last, gain: min(gain, last + BLOCK_STEP_DB)))
    edges = [allowed[0], *map(min, pairwise(allowed)), allowed[-1]]
    turned = [
        block.apply_gain(start)
        if start == end or len(block) < BLOCK_MS
        else block.fade(from_gain=start, to_gain=end, start=0, duration=BLOCK_MS)
        for block, (start, end) in zip(blocks, pairwise(edges), strict=True)
    ]
    return segment(b"".join(block.raw_data for block in turned), WIDE_BYTES)


def _window_gains(phrases: list[Phrase], ms: int) -> list[float]:
    """A pause is turned up no more than the usual voice, or the room would swell between the words."""
    usual = median(phrase.level for phrase in phrases for _ in range(phrase.length))
    gains = [SPEECH_DB - usual] * (ms // WINDOW_MS + 1)
    for phrase in phrases:
        louder = phrase.level - usual
        most_lift = MOST_LIFT_DB if phrase.syllables > 1 else BREATH_LIFT_DB
        lift = min(most_lift, clamp(louder / 6, -DRAMA_DB, DRAMA_DB) - louder)
        gains[phrase.start : phrase.end] = [SPEECH_DB - usual + lift] * phrase.length
    return gains
