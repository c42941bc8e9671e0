"""A family's own story, from the microphone or a dropped file, through the real scenes."""

import multiprocessing
import shutil
from contextlib import closing

import numpy as np
import pytest

from game.content.speech import track_file
from game.engine.mixer import RATE
from game.narration import microphone, process
from game.narration.limits import LARGEST_MB
from tests.narration.sounds import FIXTURES, TRACK, pitch_of, samples_in, take, wav
from tests.scenes.cd_player.family import await_mix, dial, drop, heard, open_player, told
from tests.shipped import STORIES
from tools.play.hands import Gamepad
from tools.play.pilot import Pilot
from tools.play.real_time import await_real
from tools.screenshots.cd_player import chatter, pcm


@pytest.fixture
def speaking(tmp_path, monkeypatch):
    """Somebody is talking into the microphone."""
    (tmp_path / "heard.raw").write_bytes(pcm(chatter(60)))
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "heard.raw"))


def playing(pilot):
    return pilot.stage.audio.parts_of(TRACK)[0].file


def test_a_recorded_story_is_followed_by_the_games_instruction_after_a_restart(pilot, home, speaking):
    hands = Gamepad(pilot)
    hands.press("record")
    assert not multiprocessing.active_children()
    hands.press("start")
    booth = pilot.stage.scene
    await_real(pilot, lambda: booth.recorder.microphone.ready)
    pilot.wait_for("finish")
    await_real(pilot, lambda: booth.recorder.microphone.seconds > 1)
    assert booth.recorder.microphone.level > 0.3
    hands.press("finish")
    await_mix(pilot)
    await_real(pilot, lambda: not multiprocessing.active_children())
    assert pilot.stage.audio.track == TRACK
    assert pitch_of(samples_in(playing(pilot).read_bytes())) == pytest.approx(300, abs=2)

    recording = STORIES.recordings[TRACK]
    with closing(Pilot(folder=home)) as later:
        later.flow.home()
        later.stage.audio.play_track(TRACK)
        assert playing(later) == home / "narration" / "03" / "1-story.wav"
        instruction = [each.text for each in recording.captions if each.start >= recording.instruction_at]
        assert heard(later) == [
            (f"“{recording.title}”, told in our own words.", False),
            *((sentence, True) for sentence in instruction),
        ]


def test_a_recording_stops_by_itself_at_the_limit(pilot, speaking, monkeypatch):
    monkeypatch.setattr(microphone, "MOST_BYTES", 2 * 30_000)
    pilot.click("record")
    pilot.click("start")
    await_real(pilot, lambda: pilot.stage.audio.speaking)
    pilot.wait(3100)
    await_real(pilot, lambda: "ours" in pilot.targets())
    assert len(samples_in(playing(pilot).with_name("1-voice.wav").read_bytes())) == 30_000


def record_a_moment(pilot):
    pilot.click("record")
    pilot.click("start")
    listening = pilot.stage.scene.recorder.microphone
    await_real(pilot, lambda: listening.ready)
    pilot.wait_for("finish")
    await_real(pilot, lambda: listening.seconds > 0.7)
    return listening


def test_a_microphone_that_goes_is_told_of_and_the_story_so_far_is_kept(pilot, speaking):
    listening = record_a_moment(pilot)
    for child in multiprocessing.active_children():
        child.kill()
    await_real(pilot, lambda: "okay" in pilot.targets())
    assert "The microphone stopped" in told(pilot)
    assert playing(pilot).with_name("1-voice.wav").read_bytes().endswith(listening.close())


def test_an_unexpected_error_closes_the_microphone(pilot, speaking):
    with closing(record_a_moment(pilot)) as listening:
        pilot.flow.sorry(None)
        await_real(pilot, lambda: listening.gone)
    assert not multiprocessing.active_children()


def test_a_mixing_process_that_dies_while_starting_is_told_of_and_the_telling_is_kept(
    pilot, speaking, monkeypatch, tmp_path
):
    listening = record_a_moment(pilot)
    monkeypatch.setattr(process, "PATIENCE_S", 3600)  # so that only its death can end the wait
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))  # where Python finds no library, and gives up
    pilot.click("finish")
    await_real(pilot, lambda: "okay" in pilot.targets())
    assert "adds the jungle stopped" in told(pilot)
    assert len(samples_in(playing(pilot).read_bytes())) / RATE == pytest.approx(listening.seconds, abs=0.1)


def test_no_microphone(pilot, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pilot.click("record")
    pilot.click("start")
    await_real(pilot, lambda: "okay" in pilot.targets())
    assert "can't find a microphone" in told(pilot)
    assert capfd.readouterr() == ("", "")


def test_a_dropped_file_needs_no_ffmpeg_or_speakers_and_is_not_altered(pilot, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    file = tmp_path / "Zoë's 物語.MP3"
    shutil.copy(FIXTURES / "stereo-44k.mp3", file)
    before = file.read_bytes(), file.stat().st_mtime_ns
    drop(pilot, file)
    assert len(samples_in(playing(pilot).read_bytes())) / RATE == pytest.approx(3.6, abs=0.2)
    assert len(samples_in(playing(pilot).with_name("1-voice.wav").read_bytes())) / RATE == pytest.approx(
        4, abs=0.1
    )
    assert (file.read_bytes(), file.stat().st_mtime_ns) == before
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (lambda file: file.write(b"Dear diary"), "not a sound file"),
        (lambda file: file.write(wav(np.zeros(RATE))), "heard no voice"),
        (lambda file: file.write((FIXTURES / "ten-minutes.flac").read_bytes()), "up to 3 minutes"),
        (lambda file: file.truncate(LARGEST_MB * 1_000_000 + 1), "up to 100 MB"),
    ],
)
def test_a_refused_file_is_explained_and_changes_nothing(pilot, tmp_path, write, words):
    pilot.flow.takes.add(TRACK, take())
    with (tmp_path / "story.wav").open("wb") as file:
        write(file)
    drop(pilot, tmp_path / "story.wav")
    assert words in told(pilot)
    assert playing(pilot).name == "1-story.wav"


def test_the_music_has_no_story(pilot):
    dial(pilot, "02")
    assert "record" not in pilot.targets()
    drop(pilot, FIXTURES / "mono-8k.mp3")
    assert "only music" in told(pilot)


def test_the_narrator_and_every_earlier_take_are_a_click_away(pilot, home):
    for pitch in (200, 400):
        pilot.flow.takes.add(TRACK, take(pitch=pitch))
    open_player(pilot)
    assert playing(pilot).name == "2-story.wav"
    assert pilot.stage.audio.telling(TRACK) == "2-story.wav"
    pilot.click("narrator")
    assert pilot.stage.audio.telling(TRACK) == ""
    assert playing(pilot) == track_file(TRACK)
    with closing(Pilot(folder=home)) as later:
        assert playing(later) == track_file(TRACK)
    for pitch in (400, 200, 400):
        pilot.click("ours")
        assert pitch_of(samples_in(playing(pilot).read_bytes())) == pitch


def test_a_folder_that_cannot_be_written_still_plays_the_story(pilot, home):
    home.mkdir(exist_ok=True)
    (home / "narration").write_text("in the way")
    drop(pilot, FIXTURES / "mono-8k.mp3")
    assert "after you quit" in told(pilot)
    assert playing(pilot).name == "1-story.wav"


@pytest.mark.parametrize("kept", [0, 10, 44, 5000, -1])
def test_a_damaged_take_gives_way_to_the_narrator_and_is_left_alone(pilot, kept):
    pilot.flow.takes.add(TRACK, take())
    file = playing(pilot)
    file.write_bytes(take().story[:kept])
    dial(pilot, "03")
    pilot.wait(50)
    assert "track 3 is damaged" in told(pilot)
    pilot.click("okay")
    assert playing(pilot) == track_file(TRACK)
    pilot.flow.takes.add(TRACK, take())
    assert file.read_bytes() == take().story[:kept]


@pytest.mark.parametrize("choice", [b"", b"9", b"\xff"])
def test_a_damaged_choice_means_the_newest_take(pilot, home, choice):
    pilot.flow.takes.add(TRACK, take())
    playing(pilot).with_name("playing.txt").write_bytes(choice)
    with closing(Pilot(folder=home)) as later:
        assert playing(later).name == "1-story.wav"
