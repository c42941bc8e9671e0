"""Trimming and levelling, on the narrator's own sentences."""

import numpy as np
import pytest

from game.content.speech import line_file
from game.engine.mixer import RATE
from game.narration import studio
from game.narration.decode import decode, segment
from game.narration.limits import LEAD_IN_S, SPEECH_DB, TAIL_S
from game.paths import AUDIO
from tests.narration.sounds import decibels, samples_of
from tools.screenshots.cd_player import chatter, pcm

BED = decode(AUDIO / "beds" / "trail.ogg")
NO_BED = segment(bytes(2 * RATE))
NOISE = np.random.default_rng(0).normal(size=30 * RATE)
TIME = np.arange(8 * RATE) / RATE
HUM = sum(0.03 / n * np.sin(2 * np.pi * 50 * n * TIME) for n in range(1, 8))
MARGINS_S = 0.4 + LEAD_IN_S + TAIL_S


def spoken(key):
    sound = samples_of(decode(line_file(key)))
    loud = np.flatnonzero(np.abs(sound) > 0.02)
    return sound[loud[0] : loud[-1]]


ONE, TWO, THREE = map(spoken, ("cd-welcome", "cd-no-track", "own-mixing"))
SLAM = 0.9 * np.sin(2 * np.pi * 90 * TIME[: RATE // 2]) * np.exp(-8 * TIME[: RATE // 2])
CLAP = np.clip(NOISE[: RATE // 10], -1, 1) * np.exp(-40 * TIME[: RATE // 10])


def at(level, sound):
    return np.clip(sound * 10 ** ((level - decibels(sound)) / 20), -1, 1)


def pause(seconds):
    return np.zeros(round(seconds * RATE))


def mixed(sound, room_db=-75, bed=NO_BED):
    story = studio.mix(segment(pcm(np.clip(sound + at(room_db, NOISE)[: len(sound)], -1, 1))), bed)
    return story and samples_of(story)


def level_in(story, sentence):
    """Of the sentence's second half and of its first: it must be there, from end to end."""
    size = 1 << (len(story) + len(sentence)).bit_length()
    products = np.fft.irfft(np.fft.rfft(story, size) * np.fft.rfft(sentence, size).conj())
    start = products[: len(story)].argmax()
    found = story[start : start + len(sentence)]
    assert len(found) == len(sentence)
    pairs = zip(np.array_split(found, 2), np.array_split(sentence, 2), strict=True)
    return [decibels(half) - decibels(own) + decibels(sentence) for half, own in pairs]


TAKES = {
    "quiet, then a door slams": [
        at(-42, ONE),
        pause(0.5),
        at(-42, TWO),
        pause(0.3),
        at(-42, THREE),
        pause(1),
        SLAM,
    ],
    "quiet, with a clap": [at(-42, ONE), CLAP, at(-42, TWO), pause(0.4), at(-42, THREE)],
    "a shout, then soft": [at(-12, THREE), pause(0.4), at(-42, ONE), pause(0.4), at(-42, TWO)],
    "a roar, then a whisper": [at(-31, ONE), pause(0.1), at(-13, TWO), pause(0.1), at(-47, THREE)],
    "a whisper, a slam and a roar": [
        at(-46, ONE),
        SLAM,
        pause(0.3),
        at(-14, TWO),
        pause(0.3),
        at(-25, THREE),
    ],
}


@pytest.mark.parametrize("name", TAKES)
def test_every_sentence_is_kept_at_the_narrators_level(name):
    story = mixed(np.concatenate([pause(1), *TAKES[name], pause(1)]))
    for sentence in (ONE, TWO, THREE):
        assert level_in(story, sentence) == pytest.approx([SPEECH_DB] * 2, abs=3)
    assert np.abs(story).max() < 10 ** (-2.9 / 20)


def test_a_voice_is_found_over_a_hum_and_in_a_take_with_no_pause():
    over_hum = np.concatenate([pause(2), at(-22, ONE), pause(8)])[: len(HUM)] + HUM
    assert len(mixed(over_hum)) / RATE == pytest.approx(len(ONE) / RATE + MARGINS_S, abs=0.3)
    assert len(mixed(at(-35, ONE))) / RATE == pytest.approx(len(ONE) / RATE + LEAD_IN_S + TAIL_S, abs=0.01)


def test_a_breath_and_the_room_are_not_turned_up_like_a_whisper():
    breath = at(-55, NOISE[: RATE // 2] * np.hanning(RATE // 2))
    story = mixed(np.concatenate([at(-20, ONE), pause(1), breath, pause(1), at(-20, TWO)]), room_db=-70)
    start = round(LEAD_IN_S * RATE) + len(ONE)
    assert decibels(story[start + RATE // 4 : start + 3 * RATE // 4]) < -65
    assert decibels(story[start + RATE : start + 3 * RATE // 2]) < -42


@pytest.mark.parametrize("peak", [0.01, 0.1, 0.9])
def test_a_voice_is_trimmed_and_laid_over_the_bed_despite_hiss_clicks_and_a_bump(peak):
    sound = NOISE[: 8 * RATE] * peak / 100 + 0.02
    sound[3 * RATE : 6 * RATE] += chatter(3, peak=peak)
    sound[[RATE, 4 * RATE, 7 * RATE]] = 1
    story = mixed(sound, bed=BED)
    assert len(story) / RATE == pytest.approx(3 + MARGINS_S, abs=0.15)
    assert decibels(story[RATE : 3 * RATE]) == pytest.approx(SPEECH_DB, abs=1.5)
    assert np.abs(story).max() < 10 ** (-1 / 20)
    assert -55 < decibels(story[: round(LEAD_IN_S * RATE)]) < -32


NO_VOICES = {
    "nothing": pause(0),
    "silence": pause(8),
    "a steady voltage": pause(8) + 0.1,
    "a hiss": at(-46, NOISE),
    "a fan": at(-25, np.convolve(NOISE, np.ones(20), "same")),
    "a hum": HUM,
    "a hum that starts late, and a click": np.concatenate([pause(1), HUM, [0.9], HUM[:RATE]]),
    "a blip": chatter(0.05),
}


@pytest.mark.parametrize("name", NO_VOICES)
def test_no_voice_is_no_story(name):
    assert mixed(NO_VOICES[name]) is None


def test_one_held_note_is_a_voice():
    assert decibels(mixed(0.1 * np.sin(2 * np.pi * 900 * TIME))[RATE:-RATE]) == pytest.approx(
        SPEECH_DB, abs=0.5
    )
