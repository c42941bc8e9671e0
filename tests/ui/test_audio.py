from itertools import pairwise
from pathlib import Path

import pytest

from game.content.speech import line_file, load_line_lengths, load_lines, track_file
from game.ui.audio import Audio, Part, UnknownSoundError, Volumes, music_file
from tests.shipped import STORIES


class Heard:
    """Stands in for the mixer, and notes what it is asked for."""

    def __init__(self):
        self.asked = []
        self.starts = 0

    def __getattr__(self, name):
        return lambda *args: self.asked.append((name, *args))

    def of(self, name):
        return [args for each, *args in self.asked if each == name]


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def audio(heard):
    return Audio(heard, lambda: STORIES, lambda track: None)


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
    assert heard.of("speak") == [[track_file(17), 0, track.seconds]] and track_file(17).name == "17.ogg"
    assert run(audio, track.seconds + 0.1) == list(track.captions) and not audio.speaking


def test_a_track_can_start_at_its_instruction_or_stop_before_it(audio, heard):
    track = STORIES.recordings[17]
    audio.play_track(17, story=False)
    assert " ".join(caption.text for caption in run(audio, 30)) == track.instruction
    audio.play_track(17, instruction=False)
    assert heard.of("speak")[-1][1:] == [0, track.instruction_at]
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


def test_a_line_takes_its_wordings_in_turn_whoever_it_names(audio, heard):
    wordings = sum(key.startswith("snatched") and key.endswith(".frog") for key in load_lines())
    for character in ("tiger", *["frog"] * wordings):
        audio.say(f"snatched.{character}", at_once=True)
        audio.say("who-plays", at_once=True)
    said = [file.stem for file, *_ in heard.of("speak")]
    others = [f"snatched--{number}.frog" for number in range(2, wordings + 1)]
    assert others and said[::2] == ["snatched.tiger", *others, "snatched.frog"]
    assert set(said[1::2]) == {"who-plays"}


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


@pytest.mark.parametrize("method", ["effect", "say", "play_music"])
@pytest.mark.parametrize("volumes", [Volumes(), Volumes(0, 0, 0)])
def test_a_mistyped_name_raises_even_when_muted(audio, method, volumes):
    audio.set_volumes(volumes)
    with pytest.raises(UnknownSoundError, match="'wooosh'"):
        getattr(audio, method)("wooosh")


def test_a_new_output_takes_up_the_track_the_music_and_the_volumes(audio, heard):
    audio.set_volumes(Volumes(0.5, 0.25, 1))
    audio.play_music("title")
    run(audio, 3)
    audio.play_track(17)
    run(audio, 4)
    heard.asked.clear()
    heard.starts += 1
    audio.update(0)
    assert heard.asked == [
        ("speech_volume", 0.5),
        ("music_volume", 0),
        ("music", music_file("title"), pytest.approx(7, abs=0.05), True),
        ("speak", track_file(17), pytest.approx(4), STORIES.recordings[17].seconds),
    ]


def test_a_line_starts_again_for_the_first_output_but_not_for_one_that_keeps_stalling(audio, heard):
    audio.say("choose-game")
    for _ in range(2):
        heard.starts += 1
        audio.update(400)
    assert [start for _, start, _ in heard.of("speak")] == [0, 0, 0.4]


def test_after_a_stall_the_sound_is_where_the_caption_is(audio, heard):
    audio.play_track(17)
    audio.update(6000)
    assert heard.of("speak")[-1][1] == audio.position == 6


def test_the_moment_follows_a_track_through_a_pause_a_skip_and_a_second_hearing(audio):
    sentence = STORIES.recordings[17].captions[2]
    audio.play_track(17)
    audio.update(1000 * sentence.start + 300)
    audio.hold()
    audio.say("paused")
    run(audio, 5)
    assert audio.moment == (17, pytest.approx(sentence.start + 0.3), None)
    audio.resume()
    assert audio.moment == (17, sentence.start, None)
    audio.hush()
    assert audio.moment is None
    audio.play_track(17)
    assert audio.moment == (17, 0, None)


def test_a_familys_take_is_stretched_over_the_story_and_a_pause_steps_back_only_a_little(heard):
    take = Part(Path("take.wav"), 0, 100, (), 17, lambda seconds: seconds / 100)
    audio, split = Audio(heard, lambda: STORIES, lambda track: take), STORIES.recordings[17].instruction_at
    audio.play_track(17)
    audio.update(75_000)
    assert audio.moment == (17, pytest.approx(0.75 * split), 0.75) and not audio.at_instruction
    audio.hold()
    audio.resume()
    assert audio.position == 73
    audio.update(27_000)
    assert audio.moment == (17, split, None) and audio.at_instruction
