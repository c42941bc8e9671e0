import math

import pygame
import pytest

from game.scenes.workshop.trail.places import SHEET
from tools.play import trail
from tools.play.pilot import PAD

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Keyboard:
    def __init__(self, pilot):
        self.pilot = pilot

    def tap(self, name):
        name = {"confirm": "return", "back": "escape"}.get(name, name)
        self.pilot.key(getattr(pygame, f"KSCAN_{name.upper()}"))
        self.pilot.wait(320)

    def hold(self, way, ms):
        key = {
            "scancode": getattr(pygame, f"KSCAN_{way.upper()}"),
            "key": getattr(pygame, f"K_{way.upper()}"),
        }
        self.pilot.send(pygame.KEYDOWN, **key, mod=0)
        self.pilot.wait(ms)
        self.pilot.send(pygame.KEYUP, **key, mod=0)


class Gamepad(Keyboard):
    def tap(self, name):
        name = {"confirm": "a", "back": "b"}.get(name, f"dpad_{name}")
        self.pilot.pad(getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"))
        self.pilot.wait(320)

    def hold(self, way, ms):
        x, y = WAYS[way]
        stick = {
            "instance_id": PAD,
            "axis": pygame.CONTROLLER_AXIS_LEFTX if x else pygame.CONTROLLER_AXIS_LEFTY,
        }
        self.pilot.send(pygame.CONTROLLERAXISMOTION, **stick, value=32000 * (x + y))
        self.pilot.wait(ms)
        self.pilot.send(pygame.CONTROLLERAXISMOTION, **stick, value=0)


@pytest.fixture(params=[Keyboard, Gamepad])
def keys(request, pilot):
    return request.param(pilot)


def steer_to(keys, editor, goal):
    for _ in range(80):
        dx, dy = goal[0] - editor.hand.at[0], goal[1] - editor.hand.at[1]
        if max(abs(dx), abs(dy)) <= 16:
            return
        keys.tap(("right" if dx > 0 else "left") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up"))
    pytest.fail(f"the hand stopped at {editor.hand.at}")


def test_a_trail_is_drawn_from_the_compass_and_played(pilot, known_family, editor, keys, heard):
    compass = editor.value.path[0]
    keys.tap("confirm")
    for way, ms in (("up", 1900), ("right", 3000), ("down", 1600)):
        keys.hold(way, ms)
    keys.tap("confirm")
    assert editor.playable
    assert editor.value.path[0] == compass
    assert pilot.stage.focus.name == "sheet"
    keys.tap("back")
    keys.tap("confirm")
    assert len(pilot.stage.scene.host.state.setup.board.trail) == len(editor.value.path)


def test_the_key_to_press_is_shown_by_the_pencil(pilot, editor, keys):
    keys.tap("up")
    pilot.picture()
    shown = [each.fitted.lines for each in pilot.stage.canvas.written]
    assert any("".join(lines) == ("A" if isinstance(keys, Gamepad) else "Enter") for lines in shown)


def test_the_tray_is_past_the_edge_and_its_stamp_is_carried_back(pilot, drawn, keys):
    keys.tap("up")  # takes the keys, on Play
    keys.tap("up")
    keys.hold("left", 3000)
    assert pilot.stage.focus.name == "sheet"
    keys.tap("left")
    keys.tap("down")
    keys.tap("down")
    kind = pilot.stage.focus.name.removeprefix("stamp-")
    keys.tap("confirm")
    corner = SHEET.x + 100, SHEET.y + 100
    steer_to(keys, drawn, corner)
    keys.tap("confirm")
    (stamp,) = [each for each in drawn.value.stamps if not each.supplied]
    assert stamp.kind == kind
    assert math.dist(drawn.view.lens.place(stamp.at), corner) < 30


def test_the_keys_find_the_pencil_at_the_end_of_the_path(pilot, drawn, keys):
    before = drawn.value.path
    for name in ("up", "up", "confirm"):
        keys.tap(name)
    keys.hold("down", 900)
    keys.tap("confirm")
    assert len(drawn.value.path) > len(before)
    assert drawn.value.path[:30] == before[:30]


def test_the_path_is_dragged_between_two_presses(pilot, drawn, keys):
    keys.tap("up")
    keys.tap("up")
    start = drawn.view.lens.place(drawn.value.path[5])
    end = start[0] - 128, start[1]
    steer_to(keys, drawn, start)
    keys.tap("confirm")
    steer_to(keys, drawn, end)
    keys.tap("confirm")
    assert min(math.dist(drawn.view.lens.place(at), end) for at in drawn.value.path) < 50


def test_a_knock_on_the_mouse_ends_the_stroke_and_keeps_it(pilot, editor, keys):
    keys.tap("confirm")
    keys.hold("right", 1500)
    pilot.move(trail.wave()[30])
    pilot.wait(400)
    assert not editor.hand.gesture
    assert len(editor.value.path) > 5
    assert {y for _, y in editor.value.path} == {editor.value.path[0][1]}
