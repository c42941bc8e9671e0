import os
import shutil
import subprocess
import sys

import pytest

X_TOOLS = ("Xvfb", "xdotool", "xwininfo", "openbox", "wmctrl", "setxkbmap")
needs_x = pytest.mark.skipif(
    not os.environ.get("JUNGLE_EXPEDITION_NEEDS_X") and not all(map(shutil.which, X_TOOLS)),
    reason=f"needs {', '.join(X_TOOLS)}; .ci/run installs them, and never skips this",
)


def run(*arguments, module="game.cli", **environment):
    """The command in a process of its own. A variable given as None is unset."""
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=600, check=False)


def assert_fails_in_one_line(done, cause):
    assert done.returncode and not done.stdout
    assert len(done.stderr.splitlines()) == 1 and cause in done.stderr
