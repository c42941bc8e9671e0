"""A microphone that changes or goes."""

import subprocess
from contextlib import closing

import pytest

from game.engine.mixer import RATE
from game.narration import microphone
from game.narration.microphone import Microphone
from tests.engine.pulseaudio import server  # noqa: F401
from tools.play.desktop import eventually


def test_time_is_counted_in_samples_whatever_the_size_of_a_chunk(monkeypatch):
    """After a change of device, Windows sends 441 samples at a time."""

    def chunks(work):
        eventually(lambda: listening and listening[0]._recording, "the recording to start")
        yield from [bytes(2 * 441)] * 100 * seconds

    monkeypatch.setattr(microphone, "run_in_process", chunks)
    monkeypatch.setattr(microphone, "MOST_BYTES", 2 * 18 * RATE)
    for seconds in (10, 19):
        listening = []
        listening.append(Microphone())
        listening[0].record()
        eventually(lambda: listening[0].gone, "the last chunk")  # noqa: B023
        assert (listening[0].seconds, listening[0].full) == (min(seconds, 18), seconds > 18)


@pytest.mark.parametrize("loss", ["unplugged", "the server stops"])
def test_a_lost_microphone_is_noticed_and_what_it_heard_is_kept(server, loss):  # noqa: F811
    server.start()
    server.plug_in()  # speakers, whose own sound PulseAudio would record instead
    subprocess.run(["pactl", "load-module", "module-sine-source"], check=True, capture_output=True)
    subprocess.run(["pactl", "set-default-source", "sine_input"], check=True)
    with closing(Microphone()) as listening:
        listening.record()
        eventually(lambda: listening.seconds > 0.3, "the microphone")
        assert listening.level > 0.5 and not listening.gone
        if loss == "unplugged":
            subprocess.run(["pactl", "unload-module", "module-sine-source"], check=True)
        else:
            server.close()
        eventually(lambda: listening.gone, "the loss to be noticed")
        assert any(listening.close())
