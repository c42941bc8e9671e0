"""Throwing the die and dropping the ball, in a game and from the title."""

import math

import pygame
import pytest

from game.rules.lost_city import phases as p
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.lost_city.ask_the_oracle import BALL_TRAY, AskTheOracle
from game.scenes.lost_city.places import MAP, TRAY
from tools.play.arranged import arrange
from tools.play.hands import Gamepad, Keyboard, Pointer

TWO = (Player("tiger"), Player("frog"))


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


@pytest.fixture
def toy(pilot):
    pilot.flow.home()
    pilot.stage.push(AskTheOracle(pilot.stage))
    return pilot.stage.scene


def test_the_die_flies_on_the_way_that_it_was_flung_and_rolls_the_same(pilot):
    scene = arrange(pilot, TWO, [Explorer(18)], face=2)
    pilot.press(TRAY.centre)
    for x in (1100, 1000, 900):
        pilot.wait(50)
        pilot.move((x, 300))
    assert scene.race.table.explorer.space == 18, "it is still in the hand"
    pilot.release((900, 300))
    pilot.wait(800)
    assert scene.display.die.at == pytest.approx((300, 300), abs=5)
    assert scene.race.table.explorers[0].space == 20


def test_one_click_on_the_die_throws_it_into_the_middle(pilot):
    scene = arrange(pilot, TWO, [Explorer(18)], face=2)
    pilot.click("die")
    pilot.wait(500)
    assert scene.display.die.at == pytest.approx(MAP.centre, abs=1)


def test_the_oracle_rises_for_its_ball_which_is_dropped_from_wherever_it_is_let_go(pilot):
    scene = arrange(pilot, TWO, [Explorer(43, 0)], phase=p.Visiting(), yes=True)
    oracle = scene.display.oracle
    pilot.press(TRAY.centre)
    pilot.wait(500)
    assert oracle.risen == 1 and not scene.race.table.explorer.coins
    pilot.release((200, 800))
    pilot.wait(20)
    assert math.dist(oracle.ball[0], (200, 800)) < 80
    pilot.wait_until(lambda: oracle.answer)
    assert scene.race.table.explorers[0].coins == 1


def test_a_pause_puts_the_ball_back_unasked(pilot):
    scene = arrange(pilot, TWO, [Explorer(43, 0)], phase=p.Visiting())
    before = scene.race
    pilot.press(TRAY.centre)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.release(MAP.centre)
    assert pilot.stage.scene is scene and scene.race is before and not scene.display.oracle.called


@pytest.mark.parametrize("kind", [Pointer, Keyboard, Gamepad])
def test_the_oracle_answers_anything_and_its_eye_changes(pilot, toy, kind):
    eye = toy.eye
    kind(pilot).press("Ask")
    kind(pilot).press("Ask")
    pilot.wait_until(lambda: toy.oracle.answer is not None)
    caption = pilot.stage.audio.caption
    assert caption.speaker == "Oracle" and caption.text.startswith("Yes" if toy.oracle.answer else "No")
    pilot.wait(2500)
    assert toy.eye != eye and not toy.busy, "a second press in mid-answer asks nothing"


def test_the_ball_can_be_dragged_and_the_oracle_poked(pilot, toy):
    pilot.drag(BALL_TRAY.centre, (960, 100))
    pilot.wait_for("ball")
    assert toy.oracle.answer is not None
    pilot.click("oracle")
    assert pilot.stage.audio.caption.speaker == "Oracle" and toy.oracle.answer is None
