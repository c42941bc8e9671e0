"""Nobody waits: calls, brief bots, reminders of known stories, and what the results make of a game."""

import pygame
import pytest

from game.catalogue import Choices
from game.content.boards import shipped_boards
from game.rules.lost_city import phases as p
from game.rules.lost_city.events import TrackPlayed
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.lost_city.replay import BestEscape
from game.storage.notes import STAR
from tests.narration.sounds import take
from tests.shipped import STORIES
from tools.play.arranged import arrange
from tools.play.hands import Pointer
from tools.play.lost_city import move

THREE = (Player("tiger"), Player("frog"), Player("llama"))
BOT_FIRST = (Player("tiger", bot="medium"), Player("frog"))
HIPPO, SORRY_MONKEY, WRONG_WAY = 6, 40, 42
FROG_KEY, LLAMA_KEY = pygame.KSCAN_C, pygame.KSCAN_M
WHOLE_S = STORIES.recordings[HIPPO].instruction_at


@pytest.fixture(autouse=True)
def no_guide_or_notices(pilot, monkeypatch):
    monkeypatch.setattr(pilot.store, "take_notices", list)  # of one game replacing another
    pilot.store.settings.lessons = False


def draw(pilot, track=HIPPO, players=THREE, **changes):
    scene = arrange(pilot, players, [Explorer(11 if track == HIPPO else 4, 0)], card=track, **changes)
    if not players[0].bot:
        pilot.wait_for("DrawCard").press()
    pilot.wait_until(lambda: scene.display.card.face)
    return scene


def story_seconds(pilot, **how):
    """From the turning of the card to its instruction."""
    draw(pilot, **how)
    start = pilot.stage.now
    pilot.wait_until(lambda: pilot.stage.audio.at_instruction)
    return (pilot.stage.now - start) / 1000


def stars(scene):
    return [scene.host.notes.count(seat, STAR) for seat in range(3)]


@pytest.mark.parametrize(
    ("track", "yes", "earned"),
    [
        (HIPPO, True, [0, 1, 0]),
        (HIPPO, False, [0, 0, 1]),
        (SORRY_MONKEY, None, [0, 1, 0]),
        (WRONG_WAY, None, [0, 0, 1]),
    ],
)
def test_a_good_call_earns_a_star(pilot, track, yes, earned):
    scene = draw(pilot, track, yes=yes)
    for key in (pygame.KSCAN_Q, FROG_KEY, LLAMA_KEY, LLAMA_KEY):
        pilot.key(key)
    assert scene.host.notes.calls == {1: True, 2: False}
    pilot.picture()
    if track == HIPPO:
        pilot.click("Ask")
    pilot.wait_for("Roll")
    assert stars(scene) == earned and not scene.host.notes.calls


def test_a_plate_takes_a_call_until_the_ball_is_dropped(pilot):
    scene = draw(pilot, yes=True)
    pilot.click("call-1")
    pilot.click("Ask")
    pilot.key(LLAMA_KEY)
    assert scene.host.notes.calls == {1: True}


def test_hearing_a_story_again_takes_no_more_calls(pilot):
    scene = draw(pilot, SORRY_MONKEY)
    pilot.wait_for("Roll")
    pilot.click("again")
    pilot.key(FROG_KEY)
    pilot.wait_for("Roll")
    assert stars(scene) == [0, 0, 0] and not scene.host.notes.calls


def test_a_story_is_told_in_full_twice_and_is_then_a_reminder(pilot):
    first, second, third = (story_seconds(pilot) for _ in range(3))
    assert min(first, second) > WHOLE_S and third <= 4
    pilot.store.settings.tell_everything = True
    assert story_seconds(pilot) > WHOLE_S


def test_every_reminder_is_the_title_and_takes_at_most_four_seconds():
    for number, recording in STORIES.recordings.items():
        if number != 2:
            title = recording.captions[0]
            assert recording.title in title.text and title.end - title.start < 2.6, number


def test_a_reminder_shows_the_key_moment_and_the_whole_story_is_one_press_away(pilot):
    pilot.store.family.heard[str(HIPPO)] = 2
    show = draw(pilot).display.card.show
    pilot.wait(1200)
    assert show.time == show.key_moment and pilot.stage.audio.caption.text == "The Yawning Hippo."
    assert pilot.targets()["again"].label == "Whole story"
    pilot.click("again")
    pilot.wait(8000)
    assert show.time == pytest.approx(8.3, abs=0.2)


def test_a_skipped_story_is_not_counted(pilot):
    draw(pilot)
    pilot.click("skip")
    pilot.wait_for("Ask")
    assert not pilot.store.family.heard


def test_a_new_take_counts_as_unheard(pilot):
    pilot.store.family.heard[str(HIPPO)] = 2
    for _ in range(2):
        pilot.flow.takes.add(HIPPO, take(seconds=5))
        assert [story_seconds(pilot) > 5 for _ in range(3)] == [True, True, False]


def test_the_legend_is_told_once(pilot):
    def opening_seconds():
        pilot.flow.start("lost-city", THREE, Choices(), 1)
        start = pilot.stage.now
        pilot.wait_for("Roll")
        return (pilot.stage.now - start) / 1000

    assert opening_seconds() > 60 > 5 > opening_seconds()


def test_a_bots_card_is_brief_and_leaves_the_story_fresh(pilot):
    assert story_seconds(pilot, players=BOT_FIRST) <= 4 and not pilot.store.family.heard
    assert story_seconds(pilot, played=(TrackPlayed(HIPPO),)) > WHOLE_S


def test_a_demo_tells_a_bots_story(pilot):
    host = arrange(pilot, THREE, [Explorer(11)], card=HIPPO).host
    host.reseat(0, BOT_FIRST[0])
    pilot.flow.play(host, attended=False)
    pilot.wait_until(lambda: pilot.stage.audio.track)
    pilot.wait(5000)
    assert pilot.stage.audio.track == HIPPO and not pilot.stage.audio.at_instruction


def test_a_person_keeps_their_time_to_buy_a_roll_before_a_bot_starts(pilot):
    scene = arrange(pilot, BOT_FIRST[::-1], [Explorer(18)], face=1)
    pilot.click("Roll")
    pilot.wait_for("BuyRoll")
    assert scene.clock_rate == 1


def test_everyone_gets_an_award_for_a_deed_and_an_escape_is_replayed(pilot):
    pilot.store.settings.speed_percent = 300
    pilot.flow.start("lost-city", THREE, Choices(board=shipped_boards()[1]), 3)
    scene, notes = pilot.stage.scene, pilot.stage.scene.host.notes
    for _ in range(5000):
        if pilot.stage.scene is scene:
            move(Pointer(pilot), scene)
    assert len(set(notes.awards.values())) == 3 and all(notes.count(*each) for each in notes.awards.items())
    assert notes.count(scene.race.table.first_at_temple, "pathfinder") == 1
    assert notes.best.facts["track"] in [played.track for played in scene.race.table.played]
    replay = BestEscape(pilot.stage, scene.host, notes.best)
    for _ in range(80):
        replay.update(100)
    assert replay.done
    pilot.wait_for("rematch")


@pytest.mark.parametrize(("pressed", "within_ms"), [(True, 1200), (False, 6500)])
def test_a_weapon_that_helps_is_shown_by_a_press_or_else_by_itself(pilot, pressed, within_ms):
    card = arrange(pilot, THREE, [Explorer(11, 0, ("net",))], card=HIPPO).display.card
    pilot.click("DrawCard")
    assert pilot.wait_for("show-weapon").default
    if pressed:
        pilot.click("show-weapon")
    pilot.wait_until(lambda: card.attempt.passed, most_ms=within_ms)


def test_a_call_made_at_a_door_is_about_the_trial_behind_it(pilot):
    scene = arrange(pilot, THREE, [Explorer(80, 0, ("net",))], phase=p.Entering())
    pilot.click("Ask")
    pilot.wait_for("call-1")
    pilot.key(FROG_KEY)
    door = scene.display.card.face.track
    pilot.wait_until(lambda: scene.display.card.attempt)
    assert scene.display.card.face.track != door and scene.host.notes.calls == {1: True}
