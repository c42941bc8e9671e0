import subprocess
import sys
import threading
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.content.speech import line_file, load_line_lengths, track_file
from game.engine import mixer
from game.engine.mixer import Mixer
from game.ui.audio import Audio, Volumes
from tests.shipped import STORIES


class Heard:
    """Stands in for the mixer, and notes what it is asked for."""

    def __init__(self):
        self.asked = []

    def __getattr__(self, name):
        return lambda *args: self.asked.append((name, *args))

    def of(self, name):
        return [args for each, *args in self.asked if each == name]


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def audio(heard):
    return Audio(heard, STORIES, lambda track: None)


def run(audio, seconds):
    captions = []
    for _ in range(round(seconds * 50)):
        audio.update(20)
        if audio.caption and audio.caption not in captions:
            captions.append(audio.caption)
    return captions


def test_a_track_is_played_by_number_with_its_captions(audio, heard):
    track = STORIES.recordings[17]
    audio.play_track(17)
    assert (
        heard.of("speak") == [[track_file(track.number), 0, 1]] and track_file(track.number).name == "17.ogg"
    )
    assert run(audio, track.seconds + 0.1) == list(track.captions) and not audio.speaking


def test_a_track_can_start_at_its_instruction_or_stop_before_it(audio):
    track = STORIES.recordings[17]
    audio.play_track(17, story=False)
    assert " ".join(caption.text for caption in run(audio, 30)) == track.instruction
    audio.play_track(17, instruction=False)
    assert f"{' '.join(caption.text for caption in run(audio, 30))} {track.instruction}" == track.transcript


def test_music_ducks_under_a_line_stops_under_a_track_and_goes_on_afterwards(audio, heard):
    audio.play_track(2)
    volumes = []
    for speak in (lambda: audio.say("who-plays"), lambda: audio.play_track(5), audio.hush):
        speak()
        run(audio, 1.5)
        volumes += heard.of("music_volume")[-1]
    assert volumes == [0.4, 0, 1]
    assert [start for _, start, _ in heard.of("music")] == [0, pytest.approx(1.65, abs=0.05)]


def test_track_2_goes_on_from_where_it_was_after_another_piece(audio, heard):
    for play in (
        lambda: audio.play_track(2),
        lambda: audio.play_music("finale"),
        lambda: audio.play_track(2),
    ):
        play()
        run(audio, 10)
    starts = [(file.stem, round(start)) for file, start, _ in heard.of("music")]
    assert starts == [("02", 0), ("finale", 0), ("02", 10)]


def test_lines_never_pile_up_or_talk_over_each_other(audio, heard):
    for key in ("temple", "mask", "toss"):
        audio.say(key)
    run(audio, load_line_lengths()["temple"])
    assert len(heard.of("speak")) == 1
    run(audio, 10)
    assert [file for file, *_ in heard.of("speak")] == [line_file("temple"), line_file("toss")]


def test_a_paused_track_is_taken_up_at_the_start_of_its_sentence(audio, heard):
    sentence = STORIES.recordings[1].captions[3]
    audio.play_track(1)
    run(audio, sentence.start + 0.5)
    audio.hold()
    audio.say("paused")
    run(audio, 9)
    audio.resume()
    assert heard.of("speak")[-1][1] == sentence.start and audio.caption == sentence


def test_an_effect_never_sounds_the_same_twice_running_and_mute_is_silent(audio, heard):
    for _ in range(20):
        audio.effect("hop")
    files = [file for file, _ in heard.of("effect")]
    assert len(files) == 20 and all(a != b for a, b in pairwise(files))
    audio.set_volumes(Volumes(0, 0, 0))
    audio.effect("hop")
    assert len(heard.of("effect")) == 20 and heard.of("speech_volume") == [[0]]


@pytest.mark.parametrize("fault", ["no device", "hangs", "stops", "missing file", "broken file"])
def test_whatever_fails_in_the_mixer_the_captions_go_on(fault, monkeypatch, tmp_path):
    stuck, real, stories = threading.Event(), Mixer(), STORIES
    if fault == "no device":
        monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    elif fault == "hangs":
        monkeypatch.setattr(mixer, "_start", stuck.wait)
    elif fault.endswith("file"):
        stories = replace(STORIES, audio_folder=tmp_path)
    if fault == "broken file":
        (tmp_path / "tracks").mkdir()
        (tmp_path / "tracks" / "09.ogg").write_bytes(b"OggS" + bytes(500))
    real.open()
    audio, track = Audio(real, stories, lambda track: None), STORIES.recordings[9]
    audio.play_track(9)
    if fault == "stops":
        real._ask(pygame.mixer.quit)
    for _ in range(300):
        audio.effect("hop")
    assert run(audio, track.seconds + 0.1) == list(track.captions) and not audio.speaking
    assert real._thread.is_alive()
    stuck.set()
    real.close()


def test_music_that_keeps_giving_way_while_sounds_keep_ending_never_deadlocks():
    """In a process of its own, as a deadlock on the GIL would stop pytest too."""
    subprocess.run([sys.executable, "-m", "tests.engine.busy_mixer"], check=True, timeout=300)
