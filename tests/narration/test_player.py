"""The CD player, through the real scenes."""

import pygame
import pytest

from game.engine.mixer import Mixer
from game.scenes.cd_player.booth import SCRIPT
from game.scenes.cd_player.player import WORDS
from game.scenes.menus.settings import SettingsMenu
from game.ui.audio import Audio
from tests.narration.family import TRACK, dial
from tests.shipped import STORIES
from tools.play.desktop import eventually
from tools.play.hands import Gamepad, Keyboard, Pointer


def test_every_track_plays_by_its_number_and_by_next(pilot):
    player, audio = pilot.stage.scene, pilot.stage.audio
    dial(pilot, "77")
    for number in range(1, 78):
        pilot.click("next")
        assert player.deck.recording.number == number and player.deck.playing
        assert audio.track == (None if number == 2 else number)
    for number in range(77, 2, -1):
        dial(pilot, f"{number:02}")
        assert audio.track == number


def test_one_digit_plays_after_a_moment_or_on_enter(pilot):
    dial(pilot, "7")
    pilot.wait(1500)
    assert pilot.stage.audio.track == 7
    pilot.key(pygame.KSCAN_KP_5)
    pilot.key(pygame.KSCAN_RETURN)
    assert pilot.stage.audio.track == 5


@pytest.mark.parametrize("digits", ["00", "78"])
def test_a_number_that_is_no_track_is_answered(pilot, digits):
    dial(pilot, digits)
    assert "seventy-seven" in pilot.stage.audio.caption.text


@pytest.mark.parametrize("hands", [Pointer, Keyboard, Gamepad])
def test_any_hands_can_work_the_player(pilot, hands):
    hands = hands(pilot)
    for tab, number in (("opening", 1), ("perils", 38), ("adventures", 49), ("temple", 77)):
        for name in ("tracks", tab, f"track-{number}"):
            hands.press(name)
        assert pilot.stage.audio.track == number
    hands.press("previous")
    assert pilot.stage.audio.track == 76
    for name in pilot.targets():
        hands.point(name)
    hands.press("sound")
    assert isinstance(pilot.stage.scene, SettingsMenu)


def test_the_picker_offers_every_track(pilot):
    pilot.click("tracks")
    offered = set()
    for tab in ("opening", "perils", "adventures", "temple"):
        pilot.click(tab)
        offered |= set(pilot.targets())
    assert offered >= {f"track-{number}" for number in range(1, 78)}


def test_a_pause_goes_on_from_the_start_of_its_sentence(pilot):
    sentence = STORIES.recordings[TRACK].captions[2]
    pilot.wait(sentence.start * 1000 + 300)
    pilot.click("play")
    pilot.wait(3000)
    assert not pilot.stage.audio.speaking and not pilot.stage.scene.busy
    pilot.stage.scene.deck.play()
    assert pilot.stage.audio.position == pytest.approx(sentence.start)


def test_the_player_rests_when_the_track_ends(pilot):
    pilot.wait(STORIES.recordings[TRACK].seconds * 1000 + 3000)
    assert not pilot.stage.scene.busy


@pytest.mark.parametrize("percent", [100, 150])
def test_the_page_follows_the_longest_track(pilot, percent):
    pilot.store.settings.text_percent = percent
    dial(pilot, "01")
    deck = pilot.stage.scene.deck
    for caption in deck.captions:
        pilot.stage.step([], (caption.start + 0.01 - deck.position) * 1000)
        pilot.stage.draw()
        on_page = [each.fitted for each in pilot.stage.canvas.written if WORDS.holds(each.box.centre)]
        assert caption.text in [" ".join(each.lines) for each in on_page if each.whole]


def test_the_booth_shows_the_story_but_not_the_instruction(pilot):
    pilot.click("record")
    pilot.stage.draw()
    written = [each.fitted for each in pilot.stage.canvas.written if SCRIPT.holds(each.box.centre)]
    page = " ".join(line for each in written for line in each.lines)
    recording = STORIES.recordings[TRACK]
    for caption in recording.captions:
        assert (caption.text in page) == (caption.start < recording.instruction_at)


def test_no_speakers_is_said_in_words(pilot, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer = Mixer()
    mixer.open()
    eventually(lambda: mixer.no_device, "the try at an output")
    mixer.close()
    pilot.stage.audio = Audio(mixer, STORIES, lambda track: None)
    pilot.flow.cd_player()
    assert "speaker" in pilot.stage.audio.caption.text
