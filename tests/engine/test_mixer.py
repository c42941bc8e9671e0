"""The real mixer, on outputs that are missing, slow, or come and go."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

import av
import numpy as np
import pytest

from game.content.speech import track_file
from game.engine import mixer_device
from game.engine.mixer import RATE, Mixer
from game.ui.audio import Audio, Volumes, music_file
from tests.engine.pulseaudio import server  # noqa: F401
from tests.shipped import STORIES
from tools.play.desktop import eventually

LEGEND = 1
SECOND = 4 * RATE  # bytes


class Listener:
    """Runs the audio by the real clock, as the game's loop does."""

    def __init__(self, stories=STORIES):
        self.mixer = Mixer()
        self.audio = Audio(self.mixer, lambda: stories, lambda track: None)
        self._stepped_at = time.monotonic()
        self.mixer.open()

    def step(self):
        before, self._stepped_at = self._stepped_at, time.monotonic()
        self.audio.update(1000 * (self._stepped_at - before))

    def until(self, done, what, pause_s=0.01):
        eventually(lambda: self.step() or done(), what, pause_s)

    def await_mixer(self):
        """Until it has done all that it was asked."""
        done = threading.Event()
        self.mixer._ask(lambda device: done.set())
        eventually(done.is_set, "the mixer", pause_s=0.002)

    def close(self):
        self.mixer.close()


def left_channel(raw):
    return np.frombuffer(raw[: len(raw) // 4 * 4], "<i2")[::2].astype(float)


@cache
def decoded(file):
    resampler = av.AudioResampler("s16", "stereo", RATE)
    with av.open(str(file)) as sound:
        frames = [each for frame in sound.decode(audio=0) for each in resampler.resample(frame)]
    return left_channel(b"".join(frame.to_ndarray().tobytes() for frame in frames))


def best_match(whole, heard):
    """How like part of the whole the heard stretch is, where it starts in seconds, and how loud it is.

    A busy machine leaves gaps in the sound, so the best of its quarter seconds decides.
    """
    size, length = 1 << len(whole).bit_length(), RATE // 4
    spectrum, energy = np.fft.rfft(whole, size), np.cumsum(whole**2)
    energy = energy[length:] - energy[:-length] + 1e6
    matches = []
    for offset in range(0, len(heard) - length + 1, length):
        part = heard[offset : offset + length]
        products = np.fft.irfft(spectrum * np.fft.rfft(part, size).conj())[: len(energy)]
        likeness = products / np.sqrt(energy * (part @ part + 1e6))
        at = likeness.argmax()
        matches.append((likeness[at], (at - offset) / RATE, products[at] / energy[at]))
    return max(matches)


def place_in(whole, heard):
    likeness, start, _ = best_match(whole, heard)
    assert likeness > 0.9
    return start


def in_step(heard, listener):
    """Whether the last second that was heard shares a quarter with the last that the captions showed."""
    last_second, position = left_channel(sound_in(heard))[-RATE:], listener.audio.position
    if len(last_second) < RATE:
        return False
    first, last = round((position - 1) * RATE), round(position * RATE)
    return best_match(decoded(track_file(LEGEND))[first:last], last_second)[0] > 0.9


def captions_of(audio, seconds):
    captions = []
    for _ in range(round(seconds * 50)):
        audio.update(20)
        if audio.caption and audio.caption not in captions:
            captions.append(audio.caption)
    return tuple(captions)


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """What the mixer writes to, in place of speakers. On Windows it can be read only once closed."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "sdlaudio.raw"


@pytest.mark.parametrize("fault", ["no device", "missing file", "broken file"])
def test_whatever_fails_in_the_mixer_the_captions_go_on(fault, monkeypatch, tmp_path):
    if fault == "no device":
        monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    if fault == "broken file":
        (tmp_path / "tracks").mkdir()
        for number in (2, 9):
            track_file(number, tmp_path).write_bytes(b"OggS" + bytes(500))
    with closing(Listener(replace(STORIES, audio_folder=tmp_path))) as listener:
        audio, track = listener.audio, STORIES.recordings[9]
        listener.until(lambda: listener.mixer.starts or audio.no_device, "the first try")
        assert audio.no_device == (fault == "no device")
        audio.play_track(2)
        audio.update(20)
        audio.play_track(9)
        assert captions_of(audio, track.seconds + 0.1) == track.captions and not audio.speaking
        time.sleep(0.1)
        assert listener.mixer._thread.is_alive()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_the_game_goes_on_while_an_output_is_opening_and_the_story_then_joins_in(disk):
    os.mkfifo(disk)  # which opens only once somebody reads it
    with closing(Listener()) as listener:
        audio = listener.audio
        audio.play_track(LEGEND)
        audio.update(20_000)
        listener.until(lambda: audio.position > 20.3, "the captions to go on")
        assert listener.mixer.starts == 0
        with disk.with_name("heard.raw").open("wb") as out, subprocess.Popen(["cat", disk], stdout=out):
            listener.until(lambda: listener.mixer.starts, "the output")
            opened_at = audio.position
            listener.until(lambda: len(Path(out.name).read_bytes().lstrip(b"\0")) > SECOND, "the story")
            listener.close()
    heard = left_channel(sound_in(Path(out.name))[:SECOND])
    assert opened_at - 0.1 < place_in(decoded(track_file(LEGEND)), heard) < audio.position - 0.5


def sound_in(file):
    """From the first frame that is not silent."""
    raw = file.read_bytes()
    return raw[(len(raw) - len(raw.lstrip(b"\0"))) // 4 * 4 :]


def test_sound_plays_on_and_ends_where_it_should_while_python_is_stopped(disk):
    """As while a window is dragged on Windows."""
    delay_holding_the_gil = ctypes.PyDLL(mixer_device._sdl._name).SDL_Delay
    with closing(Listener()) as listener:
        listener.until(lambda: listener.mixer.starts, "the output")
        listener.mixer.speak(track_file(17), 2, 3)
        listener.mixer.effect(next(STORIES.audio_folder.glob("effects/tick-*")), 0)  # it ends meanwhile
        listener.await_mixer()
        delay_holding_the_gil(2500)
    heard = left_channel(sound_in(disk))
    spoken = np.trim_zeros(heard)
    assert len(heard) > len(spoken) + RATE / 10
    assert place_in(decoded(track_file(17)), spoken) + len(spoken) / RATE == pytest.approx(3, abs=0.01)


def test_more_effects_than_are_kept_can_all_be_played(disk):
    with closing(Listener()) as listener:
        listener.until(lambda: listener.mixer.starts, "the output")
        for file in sorted(STORIES.audio_folder.glob("effects/*"))[: 2 * mixer_device.KEPT_EFFECTS]:
            listener.mixer.effect(file, 0)
        listener.mixer.effect(STORIES.audio_folder / "effects" / "cheer-1.ogg", 1)
        listener.await_mixer()
        size = disk.stat().st_size
        eventually(lambda: disk.stat().st_size > size + SECOND / 3, "a third of a second")
    assert sound_in(disk)


def test_a_story_goes_on_in_step_after_the_sound_server_restarts(server):  # noqa: F811
    server.start()
    heard = server.plug_in()
    with closing(Listener()) as listener:
        listener.audio.play_track(LEGEND)
        listener.until(lambda: sound_in(heard), "sound")
        server.close()
        listener.until(lambda: listener.audio.no_device, "the loss to be seen")
        listener.audio.update(20_000)
        server.start()
        heard = server.plug_in()
        listener.until(lambda: in_step(heard, listener), "the story, in step", pause_s=0.2)
        assert not listener.audio.no_device


def test_a_story_goes_on_in_step_after_the_output_stalls(server):  # noqa: F811
    server.start()
    heard = server.plug_in()
    with closing(Listener()) as listener:
        listener.audio.play_track(LEGEND)
        listener.until(lambda: sound_in(heard), "sound")
        server.process.send_signal(signal.SIGSTOP)
        resume_at = listener.audio.position + 2
        listener.until(lambda: listener.audio.position > resume_at, "the captions to go on")
        server.process.send_signal(signal.SIGCONT)
        listener.until(lambda: in_step(heard, listener), "the story, in step", pause_s=0.2)


def test_the_music_starts_when_the_only_output_appears(server):  # noqa: F811
    server.start()
    with closing(Listener()) as listener:
        listener.audio.set_volumes(Volumes(music=0.5))
        listener.audio.play_music("title")
        listener.until(lambda: listener.audio.no_device, "the first try")
        listener.audio.update(1000)
        heard, music = server.plug_in(), decoded(music_file("title"))[: 45 * RATE]

        def at_half_volume():
            likeness, _, volume = best_match(music, left_channel(sound_in(heard))[-RATE:])
            return likeness > 0.9 and volume == pytest.approx(0.5, abs=0.05)

        listener.until(lambda: len(sound_in(heard)) > 1.5 * SECOND, "sound")
        listener.until(at_half_volume, "the music", pause_s=1)


def test_a_missing_output_is_not_reported_again_and_again(monkeypatch, tmp_path, capfd):
    (tmp_path / "no-cards.conf").touch()
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "no-cards.conf"))
    with pytest.raises(mixer_device.SoundError):
        mixer_device.Device()
    assert capfd.readouterr() == ("", "")


def test_the_output_closes_while_everybody_is_away_and_a_line_that_wakes_it_is_said_whole(monkeypatch):
    spoken = []
    monkeypatch.setattr(mixer_device.Device, "speak", lambda device, file, start, end: spoken.append(start))
    monkeypatch.setattr("game.engine.mixer.LATEST_S", 60)
    with closing(Listener()) as listener:
        audio = listener.audio
        listener.until(lambda: listener.mixer.starts, "the output")
        audio.resting = True
        listener.until(lambda: not mixer_device.is_connected(mixer_device.OUR_DEVICE), "the output to close")
        audio.resting = False
        audio.say("choose-game")
        eventually(lambda: audio.update(1) or spoken, "the line", pause_s=0.02)
        assert (listener.mixer.starts, spoken, audio.no_device) == (2, [0], False)
