"""The game's window under a real window manager."""

import json
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pygame import Rect

from game.engine.window import SETTLE_S
from game.launcher import HEADING
from tests.cli.running import assert_fails_in_one_line, needs_x, run
from tools.play.desktop import Desktop, eventually, laptop, on, running

pytestmark = needs_x
SCREEN, TASK_BAR = (1024, 640), 48
ROOM = Rect(0, 0, SCREEN[0], SCREEN[1] - TASK_BAR)
MAXIMISE = "maximized_vert,maximized_horz"
# The game, touching a file whenever it has looked at its window.
WATCHED_GAME = """
import pathlib, sys
from game import cli
from game.engine.window import Window

def follow(window, real=Window.follow, sign=pathlib.Path(sys.argv.pop())):
    changed = real(window)
    sign.touch()
    return changed

Window.follow = follow
sys.exit(cli.main())
"""


class WatchedDesktop(Desktop):
    def __init__(self, display, process, sign):
        super().__init__(display, process)
        self._sign = sign

    def manage(self, *orders):
        """Each order changes the window's place or size."""
        before = self.picture
        on(self.display, "wmctrl", "-ir", self.window, *orders)
        eventually(lambda: self.picture != before, "the window manager")
        self.settle()

    def settle(self):
        """Until the game has seen the window stand still, however slowly it runs."""
        seen = None
        while seen != self.picture:
            seen = self.picture
            self._await_frames(3)
            time.sleep(SETTLE_S)
            self._await_frames(2)

    def _await_frames(self, count):
        for _ in range(count):
            self._sign.unlink(missing_ok=True)
            eventually(self._sign.exists, "a frame", pause_s=0.01)


@pytest.fixture
def display():
    with laptop(SCREEN, TASK_BAR) as display:
        yield display


@contextmanager
def game_on(display):
    """Ends by the window's close button."""
    with (
        TemporaryDirectory() as folder,
        running(sys.executable, "-c", WATCHED_GAME, f"{folder}/sign", DISPLAY=display) as process,
    ):
        desktop = WatchedDesktop(display, process, Path(folder, "sign"))
        # pygame's own icon is replaced once the title is up.
        eventually(
            lambda: "Icon (32 x 32)" not in on(display, "xprop", "-id", desktop.window, "_NET_WM_ICON"),
            "the title",
        )
        desktop.settle()
        yield desktop
        on(display, "wmctrl", "-ic", desktop.window)
        assert process.wait(60) == 0


def test_the_window_opens_as_it_was_left(display):
    with game_on(display) as desktop:
        assert ROOM.contains(desktop.frame)
        desktop.manage("-e", "0,130,90,700,420")
        left_at = desktop.picture
    with game_on(display) as desktop:
        assert desktop.picture == left_at and left_at.size == (700, 420)
        desktop.manage("-b", f"add,{MAXIMISE}")
    with game_on(display) as desktop:
        eventually(lambda: "MAXIMIZED_VERT" in desktop.states, "it to be maximised")
        desktop.manage("-b", f"remove,{MAXIMISE}")
        assert desktop.picture == left_at


def test_full_screen_follows_the_real_state(display, home):
    with game_on(display) as desktop:
        before = desktop.picture
        desktop.manage("-b", "add,fullscreen")
        desktop.xdotool("key", "F11")
        eventually(lambda: desktop.picture == before, "F11 to leave the desktop's full screen")
        desktop.settle()
        desktop.xdotool("key", "alt+Return")
        eventually(lambda: "FULLSCREEN" in desktop.states, "Alt+Enter to enter it")
        desktop.settle()
        desktop.manage("-b", "remove,fullscreen")
        assert desktop.picture == before
        desktop.xdotool("key", "F11")
        eventually(lambda: "FULLSCREEN" in desktop.states, "F11 to enter it again")
    assert json.loads((home / "settings.json").read_bytes())["fullscreen"]
    with game_on(display) as desktop:
        eventually(lambda: desktop.picture.size == SCREEN, "it to open in full screen")
        desktop.xdotool("key", "F11")
        eventually(lambda: desktop.picture == before, "its place to have been kept")


def test_a_second_window_is_refused_until_the_first_is_closed(display):
    with game_on(display):
        assert_fails_in_one_line(run("play", "treasure"), "already open")
    with game_on(display) as desktop:
        assert desktop.process.poll() is None


def test_a_double_click_that_cannot_open_the_window_gets_a_message_box(display):
    script = (
        "import pygame, sys; from game import launcher\n"
        "def refuse(*args, **options): raise pygame.error('no memory')\n"
        "pygame.Window = refuse; sys.exit(launcher.main())"
    )
    with running(sys.executable, "-c", script, DISPLAY=display) as process:
        box = Desktop(display, process, HEADING)
        eventually(lambda: box.xdotool("key", "Return") or process.poll(), "the box to close", 0.3)
        assert process.returncode == 1
