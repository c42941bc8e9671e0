"""A private sound server, whose outputs and microphones can come and go."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.engine import mixer
from game.engine.mixer import RATE
from tools.play.desktop import eventually, running


class PulseAudio:
    def __init__(self, folder):
        self.folder, self.address = folder, f"unix:{folder}/socket"
        self._running = ExitStack()

    def start(self):
        (self.folder / "socket").unlink(missing_ok=True)
        listen = f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1"
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"), str(self.folder))
        options = (
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--log-target=file:/dev/null",
            "--realtime=no",
            "--high-priority=no",
        )
        self.process = self._running.enter_context(running("pulseaudio", *options, "-L", listen, **homes))
        eventually((self.folder / "socket").exists, "the server")

    def plug_in(self):
        """Returns the file that fills with what the new output plays."""
        subprocess.run(["pactl", "load-module", "module-null-sink"], check=True, capture_output=True)
        heard = self.folder / "heard.raw"
        with heard.open("wb") as out:
            record = ["parec", "-d", "null.monitor", "--latency-msec=20", f"--rate={RATE}", "--format=s16le"]
            recorder = subprocess.Popen(record, stdout=out, stderr=subprocess.DEVNULL)
        self._running.enter_context(recorder)
        self._running.callback(recorder.kill)
        return heard

    def close(self):
        self._running.close()


@pytest.fixture
def server(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("needs Linux")
    if not os.environ.get("JUNGLE_EXPEDITION_NEEDS_X"):
        for program in ("pulseaudio", "pactl", "parec"):
            if not shutil.which(program):
                pytest.skip("needs PulseAudio; .ci/run installs it, and never skips this")
    # Not tmp_path, as a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, closing(PulseAudio(Path(folder))) as server:
        monkeypatch.setenv("PULSE_SERVER", server.address)
        monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
        monkeypatch.setattr(mixer, "RETRY_S", 0.2)
        yield server
