"""Decoding, trimming and levelling."""

import numpy as np
import pygame
import pytest

from game.engine.mixer import RATE
from game.narration import decode, studio
from game.narration.limits import LEAD_IN_S, TAIL_S, Trouble
from game.paths import AUDIO
from tests.narration.family import FIXTURES, decibels, pitch_of, samples_in, wav
from tools.screenshots.cd_player import chatter, pcm

BED = AUDIO / "beds" / "trail.ogg"
NOISE = np.random.default_rng(0).normal(size=8 * RATE)
MARGINS_S = 0.4 + LEAD_IN_S + TAIL_S


@pytest.fixture(scope="module", autouse=True)
def mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        decode.start()
    yield
    pygame.mixer.quit()


def assert_is_the_chatter(file):
    sound = np.frombuffer(decode.decode(file), "<i2") / 32768
    assert len(sound) / RATE == pytest.approx(4, abs=0.3)
    assert pitch_of(sound) == pytest.approx(300, abs=1)


@pytest.mark.parametrize(
    "name",
    [
        "stereo-44k.mp3",
        "mono-8k.mp3",
        "stereo-48k.ogg",
        "voice-message.ogg",
        "stereo-96k-24bit.flac",
        "float-8k.wav",
    ],
)
def test_a_file_opens_whatever_it_is_called(name, tmp_path):
    misnamed = tmp_path / "Märchen.WAV"
    misnamed.write_bytes((FIXTURES / name).read_bytes())
    assert_is_the_chatter(misnamed)


@pytest.mark.parametrize(
    ("rate", "width", "channels"), [(8000, 1, 1), (22050, 2, 2), (96000, 3, 2), (48000, 4, 1)]
)
def test_any_wav_opens(tmp_path, rate, width, channels):
    (tmp_path / "a.wav").write_bytes(wav(chatter(4, rate), rate, width, channels))
    assert_is_the_chatter(tmp_path / "a.wav")


def test_what_is_not_audio_is_refused(tmp_path):
    (tmp_path / "empty.ogg").touch()
    for file in (tmp_path, tmp_path / "gone.wav", tmp_path / "empty.ogg", FIXTURES / "phone.m4a"):
        assert decode.decode(file) is Trouble.NOT_AUDIO


def test_a_long_file_is_refused_without_being_decoded(tmp_path, monkeypatch):
    monkeypatch.delattr(pygame, "Sound")
    (tmp_path / "long.wav").write_bytes(wav(np.zeros(200 * 8000), 8000, 1))
    # MPEG-1 layer III frames of silence: 32 kbit/s, 32 kHz, 36 ms each.
    (tmp_path / "long.mp3").write_bytes(b"\xff\xfb\x18\xc0".ljust(144, b"\0") * 6000)
    for file in (*tmp_path.iterdir(), FIXTURES / "ten-minutes.flac", FIXTURES / "over-three-minutes.ogg"):
        assert decode.decode(file) is Trouble.TOO_LONG


def test_a_story_of_just_the_limit_is_taken(tmp_path):
    (tmp_path / "a.wav").write_bytes(wav(np.zeros(180 * 8000), 8000, 1))
    assert len(decode.decode(tmp_path / "a.wav")) == pytest.approx(180 * RATE * 2, abs=100)


@pytest.mark.parametrize("peak", [0.01, 0.1, 0.9])
def test_a_voice_is_trimmed_and_levelled_despite_hiss_clicks_and_a_bump(peak):
    sound = NOISE * peak / 100 + 0.02
    sound[3 * RATE : 6 * RATE] += chatter(3, peak=peak)
    sound[[RATE, 4 * RATE, 7 * RATE]] = 1
    story = samples_in(studio.produce(pcm(sound), BED).story)
    assert len(story) / RATE == pytest.approx(3 + MARGINS_S, abs=0.15)
    assert decibels(story[RATE : 3 * RATE]) == pytest.approx(-20, abs=1.5)
    assert np.abs(story).max() < 10 ** (-1 / 20)
    assert -55 < decibels(story[: round(LEAD_IN_S * RATE)]) < -32


@pytest.mark.parametrize("sound", [NOISE[:0], NOISE * 0, NOISE * 0 + 0.1, NOISE * 0.005, chatter(0.05)])
def test_no_voice_is_silence(sound):
    assert studio.produce(pcm(sound), BED) is Trouble.SILENCE
