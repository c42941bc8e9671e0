"""A family's story where it is meant to be heard: on drawing its card."""

import pytest

from game.rules.lost_city.state import Explorer
from tests.narration.sounds import FIXTURES, TRACK, take
from tests.scenes.cd_player.family import drop, told
from tests.shipped import STORIES
from tools.play.arranged import arrange
from tools.screenshots.treasure import FAMILY

DEATH_RIVER = 11


def draw_the_card(pilot, game="lost-city"):
    arrange(pilot, FAMILY, (Explorer(DEATH_RIVER),), game=game, card=TRACK)
    pilot.click("DrawCard")


def seconds_until(pilot, done):
    start = pilot.stage.now
    pilot.wait_until(done)
    return (pilot.stage.now - start) / 1000


def test_the_card_plays_the_familys_story_and_then_the_instruction(pilot):
    drop(pilot, FIXTURES / "stereo-48k.ogg")
    audio, recording = pilot.stage.audio, STORIES.recordings[TRACK]
    draw_the_card(pilot)
    pilot.wait_until(lambda: audio.track)
    story = pilot.flow.takes.story(TRACK).end - audio.position
    assert seconds_until(pilot, lambda: audio.at_instruction) == pytest.approx(story, abs=0.1)
    instruction = recording.seconds - recording.instruction_at
    assert seconds_until(pilot, lambda: not audio.track) == pytest.approx(instruction, abs=0.1)


def test_the_grand_expedition_plays_the_story_alone(pilot):
    pilot.flow.takes.add(TRACK, take(seconds=3))
    audio = pilot.stage.audio
    draw_the_card(pilot, "grand")
    pilot.wait_until(lambda: audio.track)
    story = 3 - audio.position
    assert seconds_until(pilot, lambda: not audio.track) == pytest.approx(story, abs=0.1)


def test_after_a_damaged_take_the_game_goes_on_with_the_narrator(pilot):
    pilot.flow.takes.add(TRACK, take())
    pilot.flow.takes.takes(TRACK)[1].write_bytes(b"RIFF")
    audio = pilot.stage.audio
    draw_the_card(pilot)
    pilot.wait_for("okay")
    assert "track 3 is damaged" in told(pilot)
    pilot.click("okay")
    pilot.wait_until(lambda: audio.track)
    story = STORIES.recordings[TRACK].instruction_at - audio.position
    assert seconds_until(pilot, lambda: audio.at_instruction) == pytest.approx(story, abs=0.1)
