"""Launch time, idle load and memory of real processes in a real window. Linux only."""

import mmap
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tools.play.desktop import eventually, running, xvfb

LAUNCHES = 21
WATCH_S = 20
HEADER = 4096  # of Xvfb's screen file, with its colour map
A_PICTURE = 16  # different bytes among those sampled; a blank window has three or four


class Program(NamedTuple):
    command: Sequence[str]
    furnish: Callable[[Path], object] = lambda folder: None  # its data folder


def launch_and_idle(
    programs: Mapping[str, Program], size: tuple[int, int], alone_s: float
) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        data = {name: Path(scratch, str(number)) for number, name in enumerate(programs)}
        for name, folder in data.items():
            folder.mkdir()
            programs[name].furnish(folder)
        return _measure(programs, data, size, alone_s)


def _measure(
    programs: Mapping[str, Program], data: Mapping[str, Path], size: tuple[int, int], alone_s: float
) -> dict[str, dict[str, float]]:
    """They take turns, as the machine's own speed drifts."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    seconds: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, program in programs.items():
            with _launched(program, data[name], size) as (_, taken):
                seconds[name].append(taken)
    figures = {name: {"launch_s": round(statistics.median(each), 3)} for name, each in seconds.items()}
    for name, program in programs.items() if alone_s else ():
        with _launched(program, data[name], size) as (process, _):
            time.sleep(alone_s)
            before = _cpu_seconds(process.pid)
            time.sleep(WATCH_S)
            figures[name]["idle_percent"] = round(100 * (_cpu_seconds(process.pid) - before) / WATCH_S, 2)
            figures[name]["peak_mb"] = megabytes(process.pid, "VmHWM")
    return figures


def megabytes(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return round(int(found[1]) / 1024, 1)


@contextmanager
def _launched(
    program: Program, data: Path, size: tuple[int, int]
) -> Iterator[tuple[subprocess.Popen[str], float]]:
    """With the seconds until its first picture."""
    with tempfile.TemporaryDirectory() as folder, xvfb(size, "-fbdir", folder) as display:
        with (Path(folder) / "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        shutil.copytree(data, folder, dirs_exist_ok=True)
        home = {"JUNGLE_EXPEDITION_HOME": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
        start = time.perf_counter()
        with running(*program.command, DISPLAY=display, SDL_AUDIODRIVER="dummy", **home) as process:
            eventually(lambda: len(set(screen[HEADER::4093])) > A_PICTURE, "a picture", 0.004)
            yield process, time.perf_counter() - start


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
