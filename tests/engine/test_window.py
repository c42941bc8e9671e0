import os
import sys
from pathlib import Path

import pytest

from game.engine.window import Window


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere SDL falls back by itself")
@pytest.mark.parametrize(("devices", "driver"), [([], "software"), ([Path("renderD128")], None)])
def test_with_no_gpu_the_window_draws_in_software(monkeypatch, devices, driver):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr(Path, "glob", lambda *args: iter(devices))
    window = Window((640, 360))
    assert os.environ.get("SDL_RENDER_DRIVER") == driver and window.pixels == (640, 360)
    window.close()
