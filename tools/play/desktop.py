"""The installed game in a real window under Xvfb, driven by xdotool as a person's hands would."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pygame import Rect

from game.engine.geometry import HEIGHT, WIDTH, Point
from game.engine.window import TITLE

T = TypeVar("T")

GAME = (sys.executable, "-m", "game.cli")
PATIENCE_S = 90
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>{task_bar}</bottom></margins>
</openbox_config>"""


@contextmanager
def running(*command: str, **environment: str) -> Iterator[subprocess.Popen[str]]:
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"} | environment
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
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


def on(display: str, *command: object) -> str:
    """What a program prints, run on this display."""
    env = os.environ | {"DISPLAY": display}
    return subprocess.run([*map(str, command)], env=env, capture_output=True, text=True, check=False).stdout


@contextmanager
def laptop(size: tuple[int, int], task_bar: int = 0) -> Iterator[str]:
    """A display with a window manager, which draws title bars and keeps a strip clear along the bottom."""
    with xvfb(size) as display, tempfile.TemporaryDirectory() as folder:
        settings = Path(folder) / "rc.xml"
        settings.write_text(OPENBOX.format(task_bar=task_bar), encoding="utf-8")
        with running("openbox", "--config-file", str(settings), DISPLAY=display):
            eventually(lambda: "=" in on(display, "xprop", "-root", "_NET_WORKAREA"), "the window manager")
            yield display


class Desktop:
    def __init__(self, display: str, process: subprocess.Popen[str], title: str = TITLE) -> None:
        self.display, self.process = display, process
        self.window = eventually(lambda: self._find(title), "a window")
        self.xdotool("windowfocus", self.window)

    @property
    def picture(self) -> Rect:
        """The window without its frame, in the screen's pixels."""
        told = on(self.display, "xwininfo", "-id", self.window)
        return Rect(*map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", told)))

    @property
    def frame(self) -> Rect:
        """The window with its title bar and borders."""
        left, right, top, bottom = map(int, re.findall(r"\d+", self._property("_NET_FRAME_EXTENTS")))
        x, y, w, h = self.picture
        return Rect(x - left, y - top, left + w + right, top + h + bottom)

    @property
    def states(self) -> list[str]:
        """The window manager's words, such as FULLSCREEN and MAXIMIZED_VERT."""
        return re.findall(r"_NET_WM_STATE_(\w+)", self._property("_NET_WM_STATE"))

    def xdotool(self, *arguments: object) -> str:
        return on(self.display, "xdotool", *arguments)

    def move(self, at: Point) -> None:
        """To a point of the stage."""
        picture = self.picture
        scale = min(picture.w / WIDTH, picture.h / HEIGHT)
        x, y = picture.centerx + (at[0] - WIDTH / 2) * scale, picture.centery + (at[1] - HEIGHT / 2) * scale
        self.xdotool("mousemove", round(x), round(y))

    def click(self, at: Point) -> None:
        self.move(at)
        self.xdotool("click", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.move(start)
        self.xdotool("mousedown", 1, "sleep", 0.1)
        self.move(end)
        self.xdotool("sleep", 0.1, "mouseup", 1)

    def _find(self, title: str) -> str | None:
        if self.process.poll() is not None:
            raise ChildProcessError(f"it ended with status {self.process.returncode}, and showed no window")
        shown = re.search(r"id: (0x\w+).*IsViewable", on(self.display, "xwininfo", "-name", title), re.DOTALL)
        return shown[1] if shown else None

    def _property(self, name: str) -> str:
        return on(self.display, "xprop", "-id", self.window, name)
