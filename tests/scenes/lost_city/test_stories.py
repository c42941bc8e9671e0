"""A story in the game: its card, its show and its ending."""

import pygame
import pytest
from msgspec.structs import replace

from game.catalogue import Choices
from game.content.speech import card_line, load_lines
from game.rules.lost_city import phases as p
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.lost_city.places import STORY, STORY_ASIDE
from tests.narration.sounds import take
from tests.shipped import STORIES
from tools.play.arranged import arrange
from tools.play.hands import Keyboard

TWO = (Player("llama"), Player("frog"))
HIPPO, SORRY_MONKEY, PARROT_POST, LOST_PROPERTY, GOLDEN_KEY = 6, 40, 41, 52, 73


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


def draw(pilot, track=HIPPO, weapons=(), **luck):
    scene = arrange(pilot, TWO, [Explorer(11 if track == HIPPO else 4, 0, weapons)], card=track, **luck)
    pilot.click("DrawCard")
    pilot.wait_for("skip")
    return scene


def resumed(pilot):
    pilot.flow.home()
    pilot.flow.resume("lost-city")
    return pilot.stage.scene


def words_on_screen(pilot):
    pilot.picture()
    return [" ".join(each.fitted.lines) for each in pilot.stage.canvas.written]


def test_a_card_is_read_out_and_then_its_story_fills_the_stage(pilot):
    audio, card = pilot.stage.audio, draw(pilot).display.card
    pilot.wait(300)
    assert audio.caption.text == "Something enormous is asleep in the ford." and not audio.track
    pilot.click(STORY.centre)
    assert not audio.track, "a stray click cuts nothing short"
    pilot.wait_until(lambda: audio.track)
    pilot.wait(3000)
    assert card.box == STORY and card.show.time == pytest.approx(audio.position)
    assert "Track 6" in words_on_screen(pilot) and card.show.staging.cast.puppets["you"].endswith("llama")
    pilot.wait_for("Ask")
    pilot.wait(400)
    assert card.box == STORY_ASIDE and "Track 6" in words_on_screen(pilot)


def test_a_card_shows_who_its_story_is_about_and_the_story_still_begins_at_its_beginning(pilot):
    audio, show = pilot.stage.audio, draw(pilot, PARROT_POST).display.card.show
    assert {"you", "parrot"} <= {paper.actor.name for paper in show.papers()}
    assert 0 < show.time < show.story_s / 2
    pilot.wait_until(lambda: audio.track)
    pilot.wait(100)
    assert show.time < 0.5


@pytest.mark.parametrize(("track", "pitied"), [(HIPPO, True), (LOST_PROPERTY, False)])
def test_a_failure_that_earns_a_coin_is_not_called_bad_luck(pilot, monkeypatch, track, pitied):
    queue, said = draw(pilot, track, yes=False).queue, []
    monkeypatch.setattr(queue, "say", lambda line, at_once=False: said.append(line))
    card = pilot.stage.scene.display.card
    pilot.click("skip")
    pilot.click("Ask")
    pilot.wait_until(lambda: not card.up or "Decline" in pilot.targets())
    if card.up:
        pilot.click("Decline")
    pilot.wait_until(lambda: not card.up)
    assert "city-no" in said and ("city-failed.llama" in said) == pitied


def test_every_card_has_its_line_and_a_reworded_card_has_none():
    cards = STORIES.cards
    for card in (*cards.adventures, *cards.oracle.values(), *sum(cards.perils.values(), ())):
        assert load_lines()[card_line(card)].text == card.text
    assert card_line(replace(card, text="Something else.")) not in load_lines()


def test_skip_while_the_card_is_read_goes_to_the_challenge(pilot):
    card = draw(pilot).display.card
    pilot.click("skip")
    pilot.wait_until(lambda: "Ask" in pilot.targets(), most_ms=1000)
    assert not pilot.stage.audio.track and card.show.time >= card.show.story_s


def test_a_pause_holds_the_show(pilot):
    scene = draw(pilot)
    pilot.wait_until(lambda: pilot.stage.audio.track and pilot.stage.audio.position > 5)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(20_000)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(100)
    assert pilot.stage.audio.track == HIPPO and 0 < scene.display.card.show.time < 5.3


def test_hear_again_plays_the_story_on_the_whole_stage_and_keeps_the_rolls(pilot):
    card = arrange(pilot, TWO, [Explorer(49)], phase=p.Facing(25, (3,))).display.card
    pilot.click("again")
    pilot.wait(500)
    assert card.box == STORY and card.show.time < 1 and "Roll" not in pilot.targets()
    pilot.wait_for("Roll")
    assert card.attempt.rolls == [3]


def test_the_show_is_stretched_over_a_familys_take(pilot):
    pilot.flow.takes.add(HIPPO, take(seconds=4))
    audio, card = pilot.stage.audio, draw(pilot).display.card
    pilot.wait_until(lambda: audio.track and audio.position >= 2)
    assert card.box == STORY
    assert card.show.time == pytest.approx(STORIES.recordings[HIPPO].instruction_at / 2, abs=0.3)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(("weapons", "yes"), [((), True), ((), False), (("net",), False)])
def test_the_ending_is_acted_with_the_weapon_that_helped(pilot, monkeypatch, weapons, yes, calm):
    pilot.store.settings.calm = calm
    card, ends = draw(pilot, weapons=weapons, yes=yes).display.card, []
    end = card.show.end
    monkeypatch.setattr(card.show, "end", lambda *how: (ends.append(how), end(*how)))
    pilot.click("skip")
    if not weapons:
        pilot.click("Ask")
    pilot.wait_until(lambda: ends)
    pilot.wait(1500)
    pilot.picture()
    assert ends == [(True, "net") if weapons else (yes, None)] and card.box == STORY and card.show.ending


@pytest.mark.parametrize("track", [HIPPO, SORRY_MONKEY])
def test_a_game_left_in_a_story_tells_it_on_being_continued(pilot, track):
    before, audio = draw(pilot, track).race, pilot.stage.audio
    scene = resumed(pilot)
    pilot.wait_until(lambda: audio.track, most_ms=6000)
    assert audio.track == track and not audio.at_instruction
    assert scene.display.card.show.staging.cast.puppets["you"].endswith("llama"), (
        "it is still the llama's story"
    )
    assert scene.display.characters[scene.mover] == "llama"
    pilot.wait_for("Ask" if track == HIPPO else "Roll")
    assert scene.race.table == before.table and scene.mover == before.table.turn.seat


def test_a_game_left_after_the_next_move_tells_no_story(pilot):
    draw(pilot, SORRY_MONKEY, face=2)
    pilot.click("Roll")
    assert not resumed(pilot).queue.running


def test_puppets_answer_a_touch_or_a_spare_key_but_never_take_the_focus(pilot):
    scene = arrange(pilot, TWO, [Explorer(11)], phase=p.Facing(HIPPO))
    card, before = scene.display.card, scene.race
    pilot.wait_until(lambda: not card.show.busy)
    pilot.click(card.show.targets(card.box)[0].box.centre)
    assert card.show.busy
    pilot.wait_until(lambda: not card.show.busy)
    Keyboard(pilot).point("Ask")
    pilot.key(pygame.KSCAN_J)
    assert card.show.busy and scene.race is before and pilot.stage.focus.name == "Ask"
    assert set(pilot.targets()) == {"Ask", "again", "pause"}


def test_the_legend_is_played_on_the_stage(pilot):
    pilot.flow.start("lost-city", TWO, Choices(), 1)
    card = pilot.stage.scene.display.card
    pilot.wait_until(lambda: pilot.stage.audio.track == 1 and pilot.stage.audio.position > 30)
    assert card.box == STORY and card.show.time == pytest.approx(30, abs=0.1)


def test_a_win_never_shows_an_empty_room_or_whose_turn_it_is(pilot):
    scene = arrange(pilot, TWO, [Explorer(80, 1, ("net",))], phase=p.Facing(GOLDEN_KEY), face=4)
    pilot.store.settings.captions = False
    pilot.click("Roll")
    pilot.wait_until(lambda: scene.display.card.attempt.passed)
    for _ in range(100):
        if pilot.stage.scene is not scene:
            return
        assert scene.display.won and "Llama wins!" in words_on_screen(pilot)
        pilot.wait(500)
    pytest.fail("the results never came")


def test_what_is_repeated_from_the_last_frame_keeps_up_with_a_challenge(pilot, monkeypatch):
    monkeypatch.setattr("game.engine.textures.SPARE_S", 60)
    card, canvas = draw(pilot).display.card, pilot.stage.canvas
    seen = set()
    for _ in range(400):
        if default := next((each for each in pilot.targets().values() if each.default), None):
            default.press()
        pilot.wait(200)
        if not card.up:
            break
        pilot.stage.draw(live=True)
        repeated, complete = list(canvas._marks), not canvas._late
        pilot.stage.draw()
        if complete and card.attempt:
            assert repeated == canvas._marks
            seen.add(card.attempt.so_far)
    assert len(seen) >= 2
