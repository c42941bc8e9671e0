"""The installed game in a real window under Xvfb, driven by xdotool as a person's hands would."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.engine.geometry import WIDTH, Point

T = TypeVar("T")

GAME = (sys.executable, "-m", "game.cli")
PATIENCE_S = 90


@contextmanager
def running(*command: str, **environment: str) -> Iterator[subprocess.Popen[str]]:
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"} | environment
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def xvfb(size: tuple[int, int], *options: str) -> Iterator[str]:
    """Yields the name of a new display."""
    screen = f"{size[0]}x{size[1]}x24"
    with running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen, *options) as server:
        assert server.stdout
        yield f":{server.stdout.readline().strip()}"


def eventually(look: Callable[[], T | None], what: str, pause_s: float = 0.05) -> T:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(pause_s)
    return found


class Desktop:
    def __init__(self, display: str, process: subprocess.Popen[str]) -> None:
        self._env = os.environ | {"DISPLAY": display}
        found = eventually(lambda: self.xdotool("search", "--onlyvisible", "--pid", process.pid), "a window")
        self._window = found.split()[0]
        self.xdotool("windowfocus", self._window)

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._env, capture_output=True, text=True, check=False).stdout

    def move(self, at: Point) -> None:
        """To a point of the stage. The window must be 16:9."""
        geometry = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self._window).split()
        )
        scale = int(geometry["WIDTH"]) / WIDTH
        self.xdotool("mousemove", "--window", self._window, round(at[0] * scale), round(at[1] * scale))

    def click(self, at: Point) -> None:
        self.move(at)
        self.xdotool("click", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.move(start)
        self.xdotool("mousedown", 1, "sleep", 0.1)
        self.move(end)
        self.xdotool("sleep", 0.1, "mouseup", 1)
