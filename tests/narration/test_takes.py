"""Takes on the disk, and the command that adds one."""

import shutil

import numpy as np
import pytest

from game.content.files import ContentError
from game.engine.mixer import RATE
from game.narration.command import narrate
from game.narration.takes import TakeStore
from tests.narration.sounds import FIXTURES, TRACK, pitch_of, samples_in, wav
from tests.shipped import STORIES
from tools.play.desktop import eventually


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*.wav")}


def test_a_take_from_version_1_plays_whole_moves_a_mouth_and_outlives_a_new_take(home):
    shutil.copytree(FIXTURES / "version-1", home)
    before = contents(home)
    story = TakeStore(home, STORIES, pytest.fail).story(TRACK)
    assert story.file.name == "1-story.wav"
    assert (story.start, story.end) == (0, len(samples_in(before["1-story.wav"])) / RATE)
    eventually(lambda: story.loudness(0.93), "the loudness")
    bed, syllable, gap = (story.loudness(seconds) for seconds in (0.3, 0.67, 0.79))
    assert bed == 0 and syllable > 0.9 and gap < 0.4 and story.loudness(99) == 0
    assert narrate(home, STORIES, TRACK, FIXTURES / "phone.m4a").name == "2-story.wav"
    assert contents(home).items() > before.items()


def test_narrate_makes_the_file_the_tracks_story(home):
    mix = narrate(home, STORIES, 17, FIXTURES / "browser.webm")
    assert (
        mix
        == home / "narration" / "17" / "1-story.wav"
        == TakeStore(home, STORIES, pytest.fail).story(17).file
    )
    assert pitch_of(samples_in(mix.read_bytes())) == pytest.approx(300, abs=2)


@pytest.mark.parametrize(
    ("track", "name", "cause"),
    [
        (0, "hum.wav", "no track 0: they go from 1 to 102"),
        (2, "hum.wav", "no story to tell"),
        (TRACK, "gone.wav", "no such file"),
        (TRACK, "hum.wav", "heard no voice"),
    ],
)
def test_narrate_names_the_cause_and_keeps_nothing(home, tmp_path, track, name, cause):
    (tmp_path / "hum.wav").write_bytes(wav(0.04 * np.sin(2 * np.pi * 50 * np.arange(RATE) / RATE)))
    with pytest.raises(ContentError, match=cause):
        narrate(home, STORIES, track, tmp_path / name)
    assert not home.exists()


def test_narrate_fails_if_the_take_cannot_be_kept(home):
    home.write_text("in the way")
    with pytest.raises(ContentError, match="cannot be saved"):
        narrate(home, STORIES, TRACK, FIXTURES / "phone.m4a")
