"""Recordings as families really save them."""

import socket

import numpy as np
import pytest

from game.engine.mixer import RATE
from game.narration import decode as decoding
from game.narration.decode import decode
from game.narration.limits import Trouble
from tests.narration.sounds import FIXTURES, decibels, pitch_of, samples_of, wav
from tools.screenshots.cd_player import chatter

# MPEG-1 layer III: 32 kbit/s, 32 kHz, 36 ms.
SILENT_MP3_FRAME = b"\xff\xfb\x18\xc0".ljust(144, b"\0")


@pytest.fixture
def decoded(tmp_path):
    def decoded(content, name="Märchen.WAV"):
        (tmp_path / name).write_bytes(content)
        result = decode(tmp_path / name)
        return result if isinstance(result, Trouble) else samples_of(result)

    return decoded


def assert_is_the_chatter(sound, seconds=4):
    assert len(sound) / RATE == pytest.approx(seconds, abs=0.3)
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
        "phone.m4a",
        "browser.webm",
        "dictaphone.wav",
        "video.mov",
    ],
)
def test_a_file_opens_whatever_it_is_called(name, decoded):
    assert_is_the_chatter(decoded((FIXTURES / name).read_bytes()))


def test_a_title_in_an_old_encoding_does_no_harm(decoded):
    content, tags = wav(chatter(4)), b"LIST\x14\0\0\0INFOINAM\x08\0\0\0" + "Märchen\0".encode("latin-1")
    size = (len(content) + len(tags) - 8).to_bytes(4, "little")
    assert_is_the_chatter(decoded(b"RIFF" + size + content[8:36] + tags + content[36:]))


@pytest.mark.parametrize("bits", [8, 12])
def test_a_quiet_flac_of_few_bits_keeps_its_level(bits):
    sound = samples_of(decode(FIXTURES / f"quiet-{bits}bit.flac"))
    assert decibels(sound[RATE : 3 * RATE]) == pytest.approx(decibels(chatter(2, peak=0.03)), abs=1)


@pytest.mark.parametrize(
    ("rate", "width", "channels"), [(8000, 1, 1), (22050, 2, 2), (96000, 3, 2), (48000, 4, 1)]
)
def test_any_wav_opens_at_its_own_level(decoded, rate, width, channels):
    sound = decoded(wav(chatter(4, rate), rate, width, channels))
    assert_is_the_chatter(sound)
    assert decibels(sound) == pytest.approx(decibels(chatter(4)), abs=0.1)


@pytest.mark.parametrize("sides", [(1, -1), (1, -0.8), (0, 1), (1, 0)])
def test_a_voice_out_of_phase_or_on_one_side_is_whole(decoded, sides):
    sound = decoded(wav(np.outer(chatter(4), sides), channels=2))
    assert decibels(sound) == pytest.approx(decibels(chatter(4)), abs=0.1)


def test_two_tellers_with_a_side_each_are_both_kept(decoded):
    one, other = (
        np.append(chatter(2), np.zeros(2 * RATE)),
        np.append(np.zeros(2 * RATE), chatter(2, peak=0.1)),
    )
    sound = decoded(wav(np.column_stack([one, other]), channels=2))
    assert decibels(sound[: 2 * RATE]) - decibels(sound[2 * RATE :]) == pytest.approx(9.5, abs=0.1)


def test_resampling_adds_nothing_audible(decoded):
    tone = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(3 * 48000) / 48000)
    second = decoded(wav(tone, 48000, 3))[RATE : 2 * RATE]
    power = np.abs(np.fft.rfft(second)) ** 2
    assert 10 * np.log10(np.delete(power, 1000).sum() / power[1000]) < -70


def test_recordings_joined_end_to_end_are_both_kept(decoded):
    joined = (FIXTURES / "stereo-44k.mp3").read_bytes() + (FIXTURES / "mono-8k.mp3").read_bytes()
    assert_is_the_chatter(decoded(joined, "both.mp3")[-4 * RATE :])


@pytest.mark.parametrize("name", ["stereo-44k.mp3", "stereo-96k-24bit.flac", "float-8k.wav", "browser.webm"])
def test_a_recording_that_was_cut_short_keeps_what_it_has(decoded, name):
    content = (FIXTURES / name).read_bytes()
    sound = decoded(content[: len(content) * 3 // 4 + 1])
    assert len(sound) > 2 * RATE and pitch_of(sound) == pytest.approx(300, abs=1)


def test_what_is_not_audio_is_refused(tmp_path, decoded):
    for file in (tmp_path, tmp_path / "gone.wav", FIXTURES / "silent-film.mov"):
        assert decode(file) is Trouble.NOT_AUDIO
    for name in ("a.ogg", "a.mp3", "a.txt", "a.m4a"):
        for content in (b"", b"Dear diary\n" * 100, (FIXTURES / "phone.m4a").read_bytes()[:500]):
            assert decoded(content, name) is Trouble.NOT_AUDIO


def test_a_playlist_leads_nowhere(tmp_path, decoded):
    (tmp_path / "other.wav").write_bytes(wav(chatter(1)))
    assert decoded(b"ffconcat version 1.0\nfile other.wav\n", "list.ffconcat") is Trouble.NOT_AUDIO
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.mp3"
        playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n{address}\n#EXT-X-ENDLIST\n"
        assert decoded(playlist.encode(), "list.m3u8") is Trouble.NOT_AUDIO
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_long_file_is_refused_at_the_limit_without_reading_on(decoded, monkeypatch):
    frames, seconds = decoding._frames, []

    def counted(container):
        for frame in frames(container):
            seconds.append(frame.samples / frame.rate)
            yield frame

    monkeypatch.setattr(decoding, "_frames", counted)
    fixtures = [(FIXTURES / name).read_bytes() for name in ("ten-minutes.flac", "over-three-minutes.ogg")]
    for content in (*fixtures, SILENT_MP3_FRAME * 100_000):
        seconds.clear()
        assert decoded(content) is Trouble.TOO_LONG
        assert sum(seconds) < 182


def test_a_story_of_just_the_limit_is_taken(decoded):
    assert len(decoded(wav(np.zeros(180 * 8000), 8000, 1))) == pytest.approx(180 * RATE, abs=100)
