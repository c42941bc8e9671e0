import pygame
import pytest
from msgspec.structs import replace

from game.catalogue import Choices
from game.content.rescue import load_chapters
from game.rules.players import Player
from game.scenes.rescue.envelope import Envelope
from game.scenes.rescue.fireside import Fireside
from game.scenes.rescue.lesson import Lesson
from game.scenes.rescue.replay import BestProblem
from game.scenes.rescue.scene import RescueScene
from game.scenes.rescue.signpost import AGREE_MS
from game.scenes.seats import DEFAULT_KEYS
from tools.play.hands import Gamepad, Pointer
from tools.play.rescue import play_until

PAIR = Player("tiger"), Player("frog")
Q, C = DEFAULT_KEYS[:2]


def start(pilot, players=PAIR, chapter=1):
    pilot.frame_ms = 100
    pilot.flow.start("rescue", players, Choices(chapter=chapter), seed=1)
    return pilot.stage.scene


def at_the_signpost(pilot, players=PAIR):
    scene = start(pilot, players)
    play_until(Pointer(pilot), lambda: "safe-way" in pilot.targets())
    return scene


def test_the_team_argues_until_everybody_stands_by_one_way(pilot):
    scene = at_the_signpost(pilot)
    for key in (Q, Q, C):
        pilot.key(key)
        pilot.wait(700)
    pilot.wait(4 * AGREE_MS)
    assert scene.state.chosen == ()
    pilot.key(C)
    pilot.wait(AGREE_MS + 100)
    assert scene.state.chosen == (True,)


@pytest.mark.parametrize("gap_ms", [400, 1000])
def test_mashing_does_not_stall_a_signpost(pilot, gap_ms):
    scene = at_the_signpost(pilot, PAIR[:1])
    for _ in range(10):
        pilot.key(Q)
        pilot.wait(gap_ms)
    assert len(scene.state.chosen) == 1


def test_a_day_too_short_for_the_next_problem_ends_on_the_map_with_the_chest(pilot):
    scene = at_the_signpost(pilot)
    play_until(Pointer(pilot), lambda: scene.sand_runs and scene.now > 5000, way="bold-way")
    play_until(Pointer(pilot), lambda: nearly_solved(scene))
    scene.host.state = replace(scene.state, day_ms=scene.state.spent_ms(scene.now) + 14_000)
    play_until(Pointer(pilot), lambda: isinstance(scene.interlude, Fireside))
    assert (scene.state.chosen, scene.state.outcome) == ((True,), (1, 0, 1))


def nearly_solved(scene):
    done, goal = scene.state.attempt.problem.progress(scene.state.attempt.terms)
    return done == goal - 1


def test_the_lobby_ticks_the_same_two_people_when_it_is_opened_again(pilot):
    pilot.flow.home()
    for name in ("rescue", "back", "rescue"):
        pilot.click(name)
    assert pilot.stage.scene.lineup.playing == pilot.store.family.people != []


def test_a_bot_never_chooses_for_a_person(pilot):
    scene = at_the_signpost(pilot, (Player("frog", bot="hard"), Player("tiger")))
    pilot.wait(20_000)
    assert (scene.state.chosen, scene.mover) == ((), 1)


def test_a_problem_is_shown_once_before_the_sun_moves(pilot):
    for shown in (True, False):
        scene = at_the_signpost(pilot)
        pilot.click("safe-way")
        pilot.wait_until(lambda scene=scene: scene.interlude or scene.arena)
        assert isinstance(scene.interlude, Lesson) == shown
        pilot.wait_until(lambda scene=scene: scene.arena)
        assert scene.state.spent_ms(scene.now) == 0
        scene.host.play_out()
        scene.hooks.autosave.flush()


def test_a_pause_stops_the_sun_and_a_bot_can_take_over(pilot):
    scene = start(pilot, PAIR[:1])
    play_until(Pointer(pilot), lambda: scene.sand_runs)
    pilot.click("pause")
    paused_at = scene.now
    pilot.click("kind-0")
    pilot.wait(5000)
    pilot.click("resume")
    assert scene.now == paused_at
    pilot.wait_until(lambda: scene.state.passed == 2, 300_000)


def test_a_gamepad_chooses_and_presses(pilot):
    scene = at_the_signpost(pilot)
    play_until(Gamepad(pilot), lambda: scene.sand_runs, way="bold-way")
    pilot.pad(pygame.CONTROLLER_BUTTON_X)
    assert scene.state.chosen == (True,) and scene.state.attempt.pressed_at[0] >= 0


@pytest.mark.parametrize("calm", [False, True])
def test_a_loss_ends_at_the_fire_and_the_next_try_keeps_the_treasure(pilot, known_family, calm):
    pilot.store.settings.calm = calm
    scene, hands = start(pilot, pilot.store.family.lineup), Pointer(pilot)
    play_until(hands, lambda: scene.state.passed == 1 and scene.sand_runs, way="bold-way")
    pilot.step([], scene.state.day_ms)
    play_until(hands, lambda: isinstance(scene.interlude, Fireside))
    pilot.picture()
    play_until(hands, lambda: pilot.stage.scene is not scene)
    pilot.click("rematch")
    pilot.wait_until(lambda: isinstance(pilot.stage.scene, RescueScene))
    again = pilot.stage.scene.state
    assert (again.chapter.number, again.campaign.tries, again.treasure) == (1, 1, 1)
    assert pilot.store.family.chapters == {}


def test_the_best_moment_is_the_problem_as_it_was_played(pilot):
    scene = start(pilot)
    play_until(Pointer(pilot), lambda: scene.state.passed == 1, skill="child")
    replay = BestProblem(pilot.stage, scene.host, scene.host.notes.best)
    for _ in range(100):
        replay.update(100)
    played, replayed = scene.state.attempt, replay._host.state
    assert replay.done and (replayed.problem, replayed.deeds) == (played.problem, played.deeds)


def test_an_envelope_needs_tugging_and_its_hats_are_worn(pilot):
    pilot.flow.home()
    worn = []
    envelope = Envelope(pilot.stage, 2, PAIR, worn.append)

    def watch():
        for _ in range(200):
            pilot.stage.audio.update(100)
            envelope.update(100)

    watch()
    assert worn == []
    for tug in range(7):
        envelope.press(tug % 2)
    watch()
    assert worn == ["pirate"] and not envelope.finished
    envelope.press(1)
    assert envelope.finished


def test_chapters_are_sealed_until_won_or_until_a_parent_opens_them(pilot, known_family):
    family = pilot.store.family
    family.chapters = {1: 2}
    pilot.flow.home()
    for name in ("rescue", "chapter", "chapter-3", "open-all", "no", "chapter-3"):
        pilot.click(name)
    assert "chapter-3" in pilot.targets() and not family.opened
    for name in ("open-all", "yes", "chapter-9", "start"):
        pilot.click(name)
    assert pilot.stage.scene.state.chapter.number == 9 and len(family.unlocked.twists) == 5


def test_an_envelope_can_be_opened_again_from_the_chapters(pilot, known_family):
    pilot.store.family.chapters = {1: 1}
    pilot.flow.home()
    for name in ("rescue", "chapter", "envelope-1", *["envelope"] * 7, "onward"):
        pilot.click(name)
    assert "envelope-1" in pilot.targets() and "envelope-2" not in pilot.targets()


def test_a_lone_person_gets_no_bot(pilot, known_family):
    pilot.flow.home()
    for name in ("rescue", "face-1", "start"):
        pilot.click(name)
    assert [player.bot for player in pilot.stage.scene.players] == [None]


def test_every_way_leads_to_a_set_and_a_puppet(pilot):
    rigs = pilot.stage.stories.rigs
    for spot in (spot for chapter in load_chapters().values() for spot in chapter.spots):
        assert rigs[spot.scenery].is_set and not rigs[spot.guest].is_set


def test_one_switch_is_enough_from_a_loss_to_the_next_try(pilot, known_family):
    scene = start(pilot, pilot.store.family.lineup[:1])
    play_until(Pointer(pilot), lambda: scene.sand_runs)
    pilot.step([], scene.state.day_ms)
    for _ in range(120):
        if isinstance(pilot.stage.scene, RescueScene) and pilot.stage.scene is not scene:
            break
        pilot.key(Q)
        pilot.wait(1000)
    assert pilot.stage.scene.state.campaign.tries == 1


def test_an_envelope_that_was_left_shut_is_opened_before_the_next_chapter(pilot, known_family):
    family = pilot.store.family
    scene = start(pilot, family.lineup, chapter=2)
    play_until(Pointer(pilot), lambda: scene.state.won)
    for name in ("pause", "leave"):
        pilot.click(name)
    scene = start(pilot, family.lineup, chapter=3)
    pilot.wait(100)
    assert isinstance(scene.interlude, Envelope)
    play_until(Pointer(pilot), lambda: "safe-way" in pilot.targets())
    assert not family.unopened and {person.player.hat for person in family.people} == {"pirate"}
