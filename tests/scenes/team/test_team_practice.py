import pygame

from game.bots.team import plan
from game.rules.players import Player
from game.scenes.seats import snatch_keys
from game.scenes.team.practice import TeamPractice


def practise(pilot, *names):
    pilot.flow.home()
    for name in ("practice", "together", *names):
        pilot.click(name)
    return pilot.stage.scene


def play_by_keys(pilot, practice):
    host, pilot.frame_ms = practice.host, 100
    for _ in range(1500):
        for seat, key in enumerate(snatch_keys(host.players)):
            move = plan(host.state, seat, "hard", 1)
            if move and move.at <= host.now:
                pilot.key(key)
        pilot.wait(100)
        if host.over:
            return


def test_two_are_shown_it_once_then_play_it_by_their_keys_and_go_on_to_a_harder_one(pilot):
    practice = practise(pilot, "add", "relay")
    assert practice.demonstration
    pilot.click("skip")
    play_by_keys(pilot, practice)
    assert practice.host.winners == (0, 1)
    pilot.click("harder")
    assert practice.host.state.terms.difficulty == 0.5
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.click("relay")
    assert not pilot.stage.scene.demonstration


def test_it_waits_while_the_window_is_left(pilot):
    practice = practise(pilot, "relay", "skip")
    practice.interrupt()
    before = practice.host.now
    pilot.wait(1000)
    assert practice.host.now == before
    pilot.click("resume")
    assert practice.host.now > before


def test_a_team_never_has_fewer_than_one(pilot):
    assert len(practise(pilot, "face-0", "relay").host.players) == 1


def test_a_lesson_that_is_left_in_the_middle_is_shown_again_and_a_skipped_one_is_not(pilot):
    family, shown = pilot.store.family, []
    players = [family.add(Player("tiger")).player]
    pilot.flow.home()
    for presses in (["back"], ["skip", "back"], ["back"]):
        pilot.stage.push(practice := TeamPractice(pilot.stage, players, "crane", family))
        shown.append(practice.demonstration is not None)
        for name in presses:
            pilot.click(name)
    assert shown == [True, True, False]
