import pygame
import pytest

from game.engine.input import Command, Funnel, PadKey, Pressed, Released
from game.rules.players import Player
from game.scenes.problems import temple
from tools.play.treasure import a_card, with_card

AT = (5, 5)


def through(*events):
    funnel = Funnel(lambda at: at)
    return [
        out
        for now, (kind, details) in enumerate(events)
        for out in funnel.translate(pygame.Event(kind, details), now)
    ]


def down(**more):
    return pygame.MOUSEBUTTONDOWN, {"pos": AT, "button": 1, **more}


def up(**more):
    return pygame.MOUSEBUTTONUP, {"pos": AT, "button": 1, **more}


def pad(identity):
    return pygame.CONTROLLERBUTTONDOWN, {"instance_id": identity, "button": pygame.CONTROLLER_BUTTON_X}


def test_presses_and_releases_come_out_in_pairs():
    assert through(up(), down(), down(), up(), up()) == [Pressed(AT), Released(AT)] * 2


def test_a_tap_reported_as_both_touch_and_mouse_counts_once():
    finger = pygame.FINGERDOWN, {"x": 0.5, "y": 0.5}
    assert through(finger, down(touch=True), up(touch=True), down(), up()) == [Pressed(AT), Released(AT)]


def test_a_gamepad_pulled_out_pauses_and_plugged_in_again_gets_its_number_back():
    pulled = pygame.CONTROLLERDEVICEREMOVED, {"instance_id": 4}
    assert through(pad(4), pad(5), pulled, pad(5), pad(9)) == [
        PadKey(0),
        PadKey(1),
        Command.INTERRUPTED,
        PadKey(1),
        PadKey(0),
    ]


def test_steering_is_what_is_held_now():
    funnel = Funnel(lambda at: at)

    def after(kind, **details):
        list(funnel.translate(pygame.Event(kind, details), 0))
        return funnel.steering

    assert after(pygame.KEYDOWN, key=pygame.K_LEFT, scancode=80, mod=0) == (-1, 0)
    pad_up = {"instance_id": 3, "button": pygame.CONTROLLER_BUTTON_DPAD_UP}
    assert after(pygame.CONTROLLERBUTTONDOWN, **pad_up) == (-1, -1)
    assert after(pygame.KEYUP, key=pygame.K_LEFT, scancode=80, mod=0) == (0, -1)
    assert after(pygame.CONTROLLERBUTTONUP, **pad_up) == (0, 0)
    stick = {"instance_id": 3, "axis": pygame.CONTROLLER_AXIS_LEFTX}
    assert after(pygame.CONTROLLERAXISMOTION, **stick, value=3000) == (0, 0)
    assert after(pygame.CONTROLLERAXISMOTION, **stick, value=16384) == pytest.approx((0.5, 0), abs=0.01)
    assert after(pygame.CONTROLLERDEVICEREMOVED, instance_id=3) == (0, 0)
    after(pygame.KEYDOWN, key=pygame.K_DOWN, scancode=81, mod=0)
    assert after(pygame.WINDOWFOCUSLOST) == (0, 0)


def test_a_stick_moves_once_for_each_push():
    pushes = [
        (pygame.CONTROLLERAXISMOTION, {"instance_id": 1, "axis": 0, "value": v})
        for v in (25000, 30000, 0, -30000)
    ]
    assert through(*pushes) == [Command.RIGHT, Command.LEFT]


@pytest.mark.parametrize("size", [(1, 1), (480, 270), (3000, 1700), (500, 1100), (2400, 400), "fullscreen"])
def test_a_drag_survives_any_resizing_and_the_window_has_no_black_bars(pilot, size):
    scene = with_card(pilot, (Player("tiger"), Player("frog")), a_card("temple"))
    pilot.click("pile")
    pilot.press(temple.SLOTS[3].centre)
    if size == "fullscreen":
        pilot.key(pygame.KSCAN_F11)
        pilot.wait(50)
        pilot.picture()
        pilot.key(pygame.KSCAN_F11)
    else:
        pilot.stage.window.resize(size)
    pygame.event.pump()
    pilot.wait(50)
    picture = pilot.picture()
    corners = [picture.get_at((x, y))[:3] for x in (0, picture.width - 1) for y in (0, picture.height - 1)]
    assert (0, 0, 0) not in corners
    pilot.release(temple.SITE.centre)
    assert scene.table.problem.site[3].x == 5
