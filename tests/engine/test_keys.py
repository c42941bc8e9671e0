"""Real key presses on real layouts."""

import json
import sys

import pygame
import pytest

from tests.cli.running import needs_x
from tools.play.desktop import Desktop, on, running, xvfb

pytestmark = needs_x
# X's numbers for the keys that a US keyboard has as these.
R, O, CAPS_LOCK, F1 = 27, 32, 66, 67  # noqa: E741


class Keyboard:
    def __init__(self, desktop):
        self.desktop = desktop

    def use(self, *layout):
        on(self.desktop.display, "setxkbmap", "-option", "", *layout)
        return self.press()[1]

    def press(self, *xdotool):
        """The commands that these presses gave, and the labels afterwards."""
        self.desktop.xdotool(*xdotool, "key", F1)
        commands, labels = json.loads(self.desktop.process.stdout.readline())
        return commands, {int(code): label for code, label in labels.items()}


@pytest.fixture(scope="module")
def keyboard():
    """One window for all the tests, so each layout is a change in the middle of a run."""
    probe = (sys.executable, "-m", "tests.engine.key_probe")
    with xvfb((640, 480)) as display, running(*probe, DISPLAY=display) as process:
        desktop = Desktop(display, process)
        desktop.xdotool("key", "shift")  # X gives xdotool's keyboard a layout of its own at its first press
        yield Keyboard(desktop)


@pytest.mark.parametrize(
    ("layout", "turns", "does_not"), [(["us"], R, O), (["us", "dvorak"], O, R), (["ru"], R, O)]
)
def test_the_key_with_an_r_on_it_turns(keyboard, layout, turns, does_not):
    keyboard.use(*layout)
    assert keyboard.press("key", turns)[0] == ["TURN"]
    assert keyboard.press("key", does_not)[0] == []


def test_caps_lock_mapped_to_escape_goes_back(keyboard):
    keyboard.use("us", "-option", "caps:escape")
    assert keyboard.press("key", CAPS_LOCK)[0] == ["BACK"]


@pytest.mark.parametrize(
    ("layout", "key", "label"),
    [
        (["us"], pygame.KSCAN_Q, "Q"),
        (["fr"], pygame.KSCAN_Q, "A"),
        (["ru"], pygame.KSCAN_Q, "Й"),
        (["ge"], pygame.KSCAN_Q, "ქ"),
        (["de"], pygame.KSCAN_MINUS, "ß"),
        (["us", "dvorak"], pygame.KSCAN_R, "P"),
        (["us", "dvorak"], pygame.KSCAN_O, None),
        (["fr"], pygame.KSCAN_LEFTBRACKET, None),
    ],
)
def test_a_key_has_its_true_label_or_cannot_be_bound(keyboard, layout, key, label):
    assert keyboard.use(*layout).get(key) == label


@pytest.mark.parametrize("keys", ["F11", "alt+Return", "ctrl+super+f"])
def test_a_full_screen_shortcut_does_nothing_else(keyboard, keys):
    keyboard.use("us")
    assert keyboard.press("key", keys)[0] == ["FULLSCREEN"]


def test_while_typing_a_held_backspace_repeats_and_a_held_enter_does_not(keyboard):
    keyboard.use("us")
    keyboard.press("key", "F2")
    assert keyboard.press("key", "BackSpace")[0] == ["ERASE"]
    assert keyboard.press("keydown", "BackSpace", "sleep", 1.2, "keyup", "BackSpace")[0].count("ERASE") >= 3
    assert keyboard.press("keydown", "Return", "sleep", 0.8, "keyup", "Return")[0] == ["CONFIRM"]
