"""Making a card through the real editor."""

import multiprocessing

import pygame
import pytest

from game.content.cards.box import turns
from game.content.cards.card import MOST_PUPPETS
from game.engine.geometry import STAGE
from game.scenes.menus.message import Message
from game.scenes.workshop.card import places
from game.scenes.workshop.card.craft import CardCraft
from tests.cards import card_files, keep_card
from tools.play.cards import await_mix, drop_story, make_a_card, write_chatter
from tools.play.hands import Gamepad
from tools.play.real_time import await_real
from tools.screenshots.cd_player import chatter, pcm


@pytest.fixture
def editor(pilot, home):
    pilot.flow.home()
    pilot.stage.push(CardCraft(pilot.flow, home).new())
    return pilot.stage.scene


def saved(pilot, home):
    pilot.store.writer.wait()
    return card_files(home).read(home / "cards" / "1001")


def names(card):
    return {each.puppet for each in card.puppets}


def test_a_card_is_made_saved_and_watched_and_a_second_recording_can_be_undone(pilot, home, editor, tmp_path):
    card = make_a_card(pilot, write_chatter(tmp_path / "memo.wav", (0.8, 0.8, 0.8)))
    assert card == saved(pilot, home)
    assert (card.number, card.title, card.set, card.pile) == (1001, "Hippo Tea", "far-river", "death-river")
    assert [placed.puppet for _, placed in turns(card)] == ["hippo", "parrot", "hippo"]

    audio = pilot.stage.audio
    pilot.click("watch")
    pilot.wait_until(lambda: audio.at_instruction and audio.caption)
    assert audio.caption.text == "Ask the Oracle."
    assert editor.preview.show.time == pytest.approx(card.story.seconds, abs=0.5)
    pilot.wait_until(lambda: editor.preview.show.ending)
    pilot.wait_for("watch")

    drop_story(pilot, write_chatter(tmp_path / "memo.wav", (1.5,)))
    assert len(saved(pilot, home).story.phrases) == 1
    for target in ("step-set", "undo"):
        pilot.click(target)
    assert editor.step.name == "story"
    assert saved(pilot, home) == card and (home / "cards" / "1001" / card.story.file).is_file()
    pilot.click("phrase-0")
    assert [placed.puppet for _, placed in turns(saved(pilot, home))] == ["parrot", "parrot", "hippo"]


def test_an_editor_that_is_only_looked_at_leaves_nothing(pilot, home, editor):
    for target in ("watch", "next", "step-card", "back"):
        pilot.click(target)
    assert not list((home / "cards").iterdir())


def test_puppets_are_carried_kept_on_the_stage_and_taken_off(pilot, editor):
    pilot.click("next")
    pilot.drag(pilot.targets()["add-sloth"].box.centre, places.THEATRE.centre)
    assert editor.theatre.chosen_puppet.x == 400
    pilot.drag(pilot.targets()["puppet-1"].box.centre, (0, 0))
    assert places.THEATRE.holds(pilot.targets()["puppet-1"].box.centre)
    for role in (1, 0):
        pilot.drag(pilot.targets()[f"puppet-{role}"].box.centre, places.SHELF.centre)
    assert names(editor.value) == {"you"}
    for _ in range(MOST_PUPPETS):
        pilot.click("add-monkey")
    assert len(editor.value.puppets) == MOST_PUPPETS and "stage is full" in pilot.stage.audio.caption.text


def test_a_gamepad_places_a_puppet_and_records(pilot, home, editor, tmp_path, monkeypatch):
    (tmp_path / "heard.raw").write_bytes(pcm(chatter(60)))
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "heard.raw"))
    hands = Gamepad(pilot)
    for target in ("set-north-pole", "next", "add-polar-bear", "size", "puppet-1"):
        hands.press(target)
    before = editor.theatre.chosen_puppet
    for button in (pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_A):
        pilot.pad(button)
    assert editor.theatre.chosen_puppet.x < before.x
    pilot.wait(400)
    for target in ("next", "record"):
        hands.press(target)
    microphone = editor.telling.recorder.microphone
    await_real(pilot, lambda: microphone.seconds > 1)
    assert list(pilot.targets()) == ["finish"]
    pilot.pad(pygame.CONTROLLER_BUTTON_B)  # a slip must not lose the story
    await_mix(pilot, editor)
    await_real(pilot, lambda: not multiprocessing.active_children())
    assert saved(pilot, home).story.seconds > 1 and editor.preview
    pilot.pad(pygame.CONTROLLER_BUTTON_B)
    assert pilot.stage.scene is editor and not editor.preview


def test_with_no_microphone_the_green_button_goes_on_and_the_puppets_mime(pilot, editor, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    for target in ("step-story", "record"):
        pilot.click(target)
    await_mix(pilot, editor)
    pilot.wait(100)
    assert "tell it out loud" in pilot.stage.audio.caption.text and pilot.targets()["next"].default
    pilot.click("watch")
    pilot.wait_until(lambda: (moment := pilot.stage.audio.moment) and moment.loudness > 0.5)


def test_a_file_that_is_no_sound_changes_nothing(pilot, home, tmp_path):
    card = keep_card(home)
    pilot.flow.home()
    pilot.stage.push(CardCraft(pilot.flow, home).open(home / "cards" / "1001"))
    (tmp_path / "homework.txt").write_text("sums")
    drop_story(pilot, tmp_path / "homework.txt")
    assert isinstance(pilot.stage.scene, Message) and saved(pilot, home) == card


def test_quitting_while_the_story_is_mixed_keeps_it(pilot, home, editor, tmp_path):
    pilot.send(pygame.DROPFILE, file=str(write_chatter(tmp_path / "memo.wav")))
    pilot.stage.quit()
    assert saved(pilot, home).story


def test_with_less_motion_a_new_puppet_is_seen(pilot, editor):
    def stage_picture():
        canvas = pilot.stage.canvas
        await_real(pilot, lambda: canvas.has(editor.theatre.pictures()))
        picture = pilot.picture()
        scale = picture.get_width() / STAGE.w
        return pygame.image.tobytes(picture.subsurface([scale * each for each in places.THEATRE]), "RGB")

    pilot.store.settings.calm = True
    pilot.wait(1500)
    before = stage_picture()
    for name in ("step-puppets", "add-monkey", "step-story"):
        pilot.click(name)
    pilot.wait(1500)
    changed = [a != b for a, b in zip(before[::97], stage_picture()[::97], strict=True)]
    assert sum(changed) > len(changed) / 50
