"""Launch time, idle load and memory of a real process in a real window. Linux only."""

import mmap
import os
import re
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from tools.play.desktop import eventually, running, xvfb

LAUNCHES = 7
SETTLE_S, WATCH_S = 12, 10
HEADER = 4096  # of Xvfb's screen file, with its colour map
A_PICTURE = 16  # different bytes among those sampled; a blank window has three or four


def launch_and_idle(command: Sequence[str], size: tuple[int, int]) -> dict[str, float]:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    seconds = []
    for launch in range(LAUNCHES):
        with tempfile.TemporaryDirectory() as folder, xvfb(size, "-fbdir", folder) as display:
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            home = {"JUNGLE_EXPEDITION_HOME": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
            start = time.perf_counter()
            with running(*command, DISPLAY=display, SDL_AUDIODRIVER="dummy", **home) as process:
                eventually(lambda: len(set(screen[HEADER::1021])) > A_PICTURE, "a picture", 0.004)  # noqa: B023
                seconds.append(time.perf_counter() - start)
                if launch == LAUNCHES - 1:
                    idle, peak = _idle_percent(process.pid), megabytes(process.pid, "VmHWM")
    return {"launch_s": round(statistics.median(seconds), 2), "idle_percent": idle, "peak_mb": peak}


def megabytes(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return round(int(found[1]) / 1024, 1)


def _idle_percent(pid: int) -> float:
    time.sleep(SETTLE_S)
    before = _cpu_seconds(pid)
    time.sleep(WATCH_S)
    return round(100 * (_cpu_seconds(pid) - before) / WATCH_S, 1)


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
