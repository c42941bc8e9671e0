"""Installs Wine, Windows' Python and the project's Windows wheels, and runs programs with them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import platformdirs
from filelock import FileLock
from rattler import Subdir

from game.paths import DATA
from tools.conda_python import install_python
from tools.play.desktop import running

VERSION = "3.14"
HOME = platformdirs.user_cache_path("jungle-expedition") / "windows"
PYTHON = HOME / "python" / "python.exe"
SITE = PYTHON.parent / "Lib" / "site-packages"
PREFIX = HOME / "prefix"
TASK_BAR = 48  # Windows 11's, at 100%
DEBIAN = {  # by a program that each brings
    "wine": ("wine", "wine64", "libgl1", "libgl1-mesa-dri"),
    "Xvfb": ("xvfb",),
    "xdotool": ("xdotool",),
    "openbox": ("openbox",),
    "xprop": ("x11-utils",),
}
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEPATH": f"Z:{PYTHON.parent};Z:{PYTHON.parent / 'Library' / 'bin'}",
    # Microsoft's C runtime in place of Wine's. No offers to download .NET, menu entries or crash dialogs.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LC_ALL": "C.UTF-8",  # for file names
    "PYTHONDONTWRITEBYTECODE": "",  # or each start takes seconds longer
}


@contextmanager
def windows(scale_percent: int = 100, display: str | None = None) -> Iterator[dict[str, str]]:
    """Yields the environment for `wine`. One at a time, since all its programs share a scale and display."""
    HOME.mkdir(parents=True, exist_ok=True)
    environment = ENVIRONMENT | ({"DISPLAY": display} if display else {})
    with FileLock(HOME / "lock"):
        install_debian_packages()
        _install_python()
        _install_wheels()
        try:
            _start(scale_percent, os.environ | environment)
            yield environment
        finally:
            for order in ("--kill", "--wait"):
                subprocess.run(["wineserver", order], env=os.environ | environment, check=False)


@contextmanager
def running_in_wine(
    program: Iterable[object], display: str, scale_percent: int, **variables: str
) -> Iterator[subprocess.Popen[str]]:
    with windows(scale_percent, display) as environment:
        # Its errors join its output, since Wine can print only to a pipe.
        command = ("sh", "-c", ': | wine "$@" 2>&1', "sh", *map(str, program))
        with running(*command, **environment, **variables) as process:
            yield process


def install_debian_packages() -> None:
    missing = [name for program, names in DEBIAN.items() if not shutil.which(program) for name in names]
    if not missing:
        return
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid():
        apt.insert(0, "sudo")
    _note(f"installing {' '.join(missing)}")
    _quietly(*apt, "update")
    _quietly(*apt, "install", "--no-install-recommends", *missing)


def _install_python() -> None:
    finished = SITE / "sitecustomize.py"
    if finished.exists():
        return
    _note(f"installing Windows' Python {VERSION} in {HOME}")
    install_python(VERSION, PYTHON.parent, Subdir("win-64"))
    # Wine 8 has no code behind these two. Python falls back on older calls when they are absent.
    (PYTHON.parent / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    finished.write_text("import _winapi\n\ndel _winapi.CopyFile2\n", encoding="utf-8")


def _install_wheels() -> None:
    project, installed = DATA / "pyproject.toml", HOME / "pyproject.toml"
    if installed.exists() and installed.read_bytes() == project.read_bytes():
        return
    target = ("--python-platform", "windows", "--python-version", VERSION, "--target", str(SITE))
    groups = [f"--group={project}:{group}" for group in ("test", "package")]
    _quietly("uv", "pip", "install", "--quiet", *target, "--requirements", str(project), *groups)
    shutil.copy(project, installed)


def _start(scale_percent: int, environment: dict[str, str]) -> None:
    def wine(*command: str) -> None:
        # Wine's services outlive the command, and would hold a pipe open.
        nowhere = subprocess.DEVNULL
        subprocess.run(
            ["wine", *command], env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True
        )

    wine("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f")
    dpi = str(96 * scale_percent // 100)
    wine("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")


def _quietly(*command: str) -> None:
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)


def _note(words: str) -> None:
    print(words, file=sys.stderr, flush=True)
