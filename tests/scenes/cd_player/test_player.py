"""The CD player, through the real scenes."""

import pygame
import pytest

from game.engine.mixer import Mixer
from game.rules.players import CHARACTERS
from game.scenes.cd_player.booth import SCRIPT
from game.scenes.cd_player.places import SCREEN
from game.scenes.cd_player.player import CdPlayer
from game.scenes.menus.settings import SettingsMenu
from game.ui.audio import Audio
from tests.narration.sounds import TRACK, take
from tests.scenes.cd_player.family import dial
from tests.shipped import STORIES
from tools.play.desktop import eventually
from tools.play.hands import Gamepad, Keyboard, Pointer

STAGED = 6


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
    assert "no track with that number" in pilot.stage.audio.caption.text


@pytest.mark.parametrize("hands", [Pointer, Keyboard, Gamepad])
def test_any_hands_can_work_the_player(pilot, hands):
    hands = hands(pilot)
    for tab, number in (("opening", 1), ("perils", 10), ("adventures", 40), ("temple", 66)):
        for name in ("tracks", tab, f"track-{number}"):
            hands.press(name)
        assert pilot.stage.audio.track == number
    hands.press("previous")
    assert pilot.stage.audio.track == 65
    hands.press("play")
    for name in [name for name in pilot.targets() if not name.startswith("toy-")]:
        hands.point(name)
    hands.press("sound")
    assert isinstance(pilot.stage.scene, SettingsMenu)


def test_the_picker_shows_every_track_with_its_title(pilot):
    pilot.click("tracks")
    offered = set()
    for tab in ("opening", "perils", "adventures", "temple"):
        pilot.click(tab)
        for _ in range(5):
            numbers = {int(name[6:]) for name in pilot.targets() if name.startswith("track-")}
            if numbers <= offered:
                break
            pilot.stage.draw()
            written = {
                " ".join(each.fitted.lines) for each in pilot.stage.canvas.written if each.fitted.whole
            }
            assert {STORIES.recordings[number].title for number in numbers} <= written
            offered |= numbers
            if "page-on" in pilot.targets():
                pilot.click("page-on")
    assert offered == set(range(1, 78))


def test_the_rescues_tracks_are_offered_once_they_have_been_met(pilot):
    pilot.click("tracks")
    assert "rescue" not in pilot.targets()
    pilot.stage.push(CdPlayer(pilot.stage, pilot.flow.takes, met={78, 102}))
    pilot.wait(1000)
    for digits in ("78", "102", "11"):
        dial(pilot, digits)
        assert pilot.stage.audio.track == int(digits)
    pilot.click("tracks")
    pilot.click("rescue")
    assert {name for name in pilot.targets() if name.startswith("track-")} == {"track-78", "track-102"}
    pilot.click("track-78")
    pilot.click("next")
    assert pilot.stage.audio.track == 102


def test_the_play_follows_the_story_through_a_pause_and_a_change_of_explorer(pilot):
    dial(pilot, f"{STAGED:02}")
    play = pilot.stage.scene.play
    pilot.wait(6000)
    assert play.show.time == pytest.approx(6, abs=0.05)
    pilot.click("play")
    pilot.click("explorer")
    pilot.wait(2000)
    assert play.show.time == pytest.approx(6, abs=0.05) and play.explorer == CHARACTERS[1]
    pilot.click("next")
    assert pilot.stage.scene.play.explorer == CHARACTERS[1]


def test_a_puppet_answers_a_touch_and_the_story_goes_on(pilot, monkeypatch):
    dial(pilot, f"{STAGED:02}")
    pilot.wait(6000)
    effects = []
    monkeypatch.setattr(pilot.stage.audio, "effect", effects.append)
    pilot.click([name for name in pilot.targets() if name.startswith("toy-")][-1])
    pilot.wait(700)
    assert effects and pilot.stage.audio.position == pytest.approx(7, abs=0.1)


def test_both_endings_and_the_weapons_can_be_seen_and_then_the_story_again(pilot, monkeypatch):
    dial(pilot, f"{STAGED:02}")
    show, endings = pilot.stage.scene.play.show, []
    end = show.end
    monkeypatch.setattr(show, "end", lambda *how: endings.append(how) or end(*how))
    for name in ("failure", "success", "success"):
        pilot.click(name)
        assert show.ending and pilot.stage.scene.busy and pilot.stage.audio.track is None
    assert endings == [(False, None), (True, None), (True, STORIES.tracks[STAGED].instruction.weapon)]
    pilot.click("play")
    assert not show.ending and show.time == pytest.approx(0.3, abs=0.05)


def test_only_a_challenge_offers_endings_and_the_narrator_points_them_out(pilot):
    dial(pilot, "01")
    assert not {"success", "failure"} & set(pilot.targets())
    dial(pilot, f"{STAGED:02}")
    pilot.wait_until(lambda: not pilot.stage.audio.track)
    assert "how it ends" in pilot.stage.audio.caption.text


def test_a_take_is_stretched_over_the_play_and_no_words_are_put_in_its_mouth(pilot):
    pilot.flow.takes.add(STAGED, take(seconds=4))
    pilot.click("words")
    dial(pilot, f"{STAGED:02}")
    pilot.wait(2000)
    recording, player = STORIES.recordings[STAGED], pilot.stage.scene
    assert player.play.show.time == pytest.approx(recording.instruction_at / 2, abs=0.2)
    pilot.stage.draw()
    written = " ".join(line for each in pilot.stage.canvas.written for line in each.fitted.lines)
    for caption in recording.captions:
        assert (caption.text in written) == (caption.start >= recording.instruction_at)
    pilot.wait(3000)
    assert player.deck.position == pytest.approx(5, abs=0.05)


def test_leaving_a_paused_story_leaves_nothing_held(pilot):
    pilot.click("play")
    pilot.click("back")
    assert pilot.stage.audio.moment is None


def test_a_pause_goes_on_from_the_start_of_its_sentence(pilot):
    sentence = STORIES.recordings[TRACK].captions[2]
    pilot.wait(sentence.start * 1000 + 300)
    pilot.click("play")
    pilot.wait(3000)
    assert not pilot.stage.audio.speaking and not pilot.stage.scene.busy
    pilot.stage.scene.deck.play()
    assert pilot.stage.audio.position == pytest.approx(sentence.start)


def test_the_player_rests_when_the_track_ends(pilot):
    pilot.wait(STORIES.recordings[TRACK].seconds * 1000 + 10_000)
    assert not pilot.stage.scene.busy


@pytest.mark.parametrize("percent", [100, 150])
def test_the_page_follows_the_longest_track(pilot, percent):
    pilot.store.settings.text_percent = percent
    pilot.click("words")
    dial(pilot, "01")
    deck = pilot.stage.scene.deck
    for caption in deck.captions:
        pilot.stage.step([], (caption.start + 0.01 - deck.position) * 1000)
        pilot.stage.draw()
        on_page = [each.fitted for each in pilot.stage.canvas.written if SCREEN.holds(each.box.centre)]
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
    pilot.stage.audio = Audio(mixer, lambda: STORIES, lambda track: None)
    pilot.flow.cd_player()
    assert "speaker" in pilot.stage.audio.caption.text
