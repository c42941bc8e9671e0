"""A real window of Windows' Python under Wine, with a title bar and a task bar."""

import json

import pytest
from pygame import Rect

from tools.play.desktop import Desktop, eventually, laptop
from tools.windows.wine import PYTHON, TASK_BAR, install_debian_packages, running_in_wine

WIDTH, HEIGHT = 1920, 1080


@pytest.mark.parametrize("percent", [100, 125, 150, 175, 200])
def test_the_window_fits_is_crisp_and_its_lowest_button_can_be_pressed(home, monkeypatch, percent):
    monkeypatch.delenv("SDL_RENDER_DRIVER")
    install_debian_packages()
    task_bar, probe = TASK_BAR * percent // 100, (PYTHON, "-m", "tests.windows.probe")
    with (
        laptop((WIDTH, HEIGHT), task_bar) as display,
        running_in_wine(probe, display, percent, JUNGLE_EXPEDITION_HOME=f"Z:{home}") as process,
    ):
        desktop = Desktop(display, process)
        pixels, scaling, quit_at = json.loads(process.stdout.readline())
        assert scaling == percent / 100  # a program that Windows stretches is told 100%
        assert desktop.picture.size == tuple(pixels) and desktop.picture.w > 0.75 * WIDTH
        assert Rect(0, 0, WIDTH, HEIGHT - task_bar).contains(desktop.frame)
        eventually(lambda: desktop.click(quit_at) or process.poll() is not None, "it to quit", pause_s=1)
        assert process.returncode == 0
