"""The built tracks and voice lines say what their sources say. After a change: `python -m tools.audio`."""

from itertools import pairwise

import pytest

from game.content.files import read_data
from game.content.speech import MUSIC_TRACK, Line, line_file, load_lines, track_file
from game.paths import AUDIO
from game.rules.lost_city.wording import sentence
from tests.shipped import STORIES
from tools.audio.cast import NARRATOR, load_cast
from tools.audio.job import digest, is_stamped, seconds_in
from tools.audio.scene import LEGEND_TRACK, load_scenes

SCENES = load_scenes()
LONGEST_CAPTION = 90


def test_all_the_tracks_are_there_at_their_listed_lengths():
    recordings = STORIES.recordings
    assert list(recordings) == list(range(1, 103))
    assert set((AUDIO / "tracks").iterdir()) == {
        track_file(recording.number) for recording in recordings.values()
    }
    for recording in recordings.values():
        assert seconds_in(track_file(recording.number)) == pytest.approx(recording.seconds, abs=0.02), (
            recording.number
        )


@pytest.mark.parametrize("number", SCENES)
def test_a_track_was_recorded_from_its_script(number):
    scene, recording = SCENES[number], STORIES.recordings[number]
    assert [Line(caption.text, caption.speaker) for caption in recording.captions] == scene.lines
    assert (recording.title, recording.kind, recording.bed) == (scene.title, scene.kind, scene.bed)
    assert is_stamped(track_file(recording.number), digest(scene.lines))


def test_the_narrator_ends_each_track_with_the_rule_that_is_applied():
    tracks = STORIES.tracks
    for number, track in tracks.items():
        recording = STORIES.recordings[number]
        last = [caption for caption in recording.captions if caption.end > recording.instruction_at]
        assert recording.instruction == sentence(track.instruction, tracks), number
        assert " ".join(caption.text for caption in last) == recording.instruction, number
        assert {caption.speaker for caption in last} == {NARRATOR}, number
        assert 0 < last[0].start - recording.instruction_at < 0.3, number


def test_tracks_are_short_and_the_music_is_long():
    for number, recording in STORIES.recordings.items():
        shortest, longest = {LEGEND_TRACK: (30, 75), MUSIC_TRACK: (270, 330)}.get(number, (12, 25))
        assert shortest <= recording.seconds <= longest, number


def test_captions_are_short_and_follow_one_another():
    for number in SCENES:
        recording = STORIES.recordings[number]
        times = [time for caption in recording.captions for time in (caption.start, caption.end)]
        assert all(first < second for first, second in pairwise([0, *times, recording.seconds])), number
        assert max(len(caption.text) for caption in recording.captions) <= LONGEST_CAPTION, number


def test_every_track_has_at_least_two_effects():
    assert [number for number, scene in SCENES.items() if len(scene.cues) < 2] == []


def test_each_peril_the_trail_and_the_temple_have_a_bed():
    assert len({scene.bed for scene in SCENES.values()}) == 11


def test_the_legend_warns_of_the_leap_to_the_temple():
    assert "the next player may leap straight to the Temple" in STORIES.recordings[LEGEND_TRACK].transcript


def test_the_cast_has_every_speaker_and_nothing_unused():
    cast = load_cast()
    lines = [*load_lines().values(), *(line for scene in SCENES.values() for line in scene.lines)]
    assert {line.speaker for line in lines} == cast.speakers.keys()
    assert cast.takes.keys() <= {line.text for line in lines}


def test_every_voice_line_was_recorded_from_its_text():
    lines = load_lines()
    assert [key for key, line in lines.items() if not is_stamped(line_file(key), digest(line))] == []
    assert set((AUDIO / "voice").iterdir()) == set(map(line_file, lines))
    lengths = {key: round(seconds_in(line_file(key)), 2) for key in lines}
    assert read_data(AUDIO / "voice.json", dict[str, float]) == lengths


def test_all_the_audio_fits_in_50_megabytes():
    assert sum(path.stat().st_size for path in AUDIO.rglob("*.ogg")) <= 50_000_000
