import sys

import pygame
import pytest

from game import app, launcher
from game.engine.window import NoWindowError


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda heading, words, kind: shown.append(words))
    monkeypatch.setattr(sys, "argv", ["Jungle Expedition"])
    return shown


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (NoWindowError("cannot open a window: no memory"), "Cannot open a window: no memory"),
        (KeyError("title"), "Something went wrong: KeyError('title'). The details are in {log}"),
    ],
)
def test_a_failed_start_is_told_in_a_box(boxes, home, monkeypatch, error, words):
    def fail(*args):
        raise error

    monkeypatch.setattr(app, "run_from_title", fail)
    monkeypatch.setattr(sys, "stderr", None)
    assert launcher.main() == 1 and boxes == [words.format(log=home / "errors.log")]


def test_a_good_run_shows_no_box(boxes, monkeypatch):
    monkeypatch.setattr(app, "run_from_title", lambda *args: print("a warning", file=sys.stderr))
    assert launcher.main() == 0 and not boxes


def test_a_command_in_a_terminal_fails_there(boxes, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["Jungle Expedition", "play", "treasure", "--bots", "4"])
    assert launcher.main() == 1 and not boxes and "not 5" in capsys.readouterr().err
