import gc
import math
import os
import random

import pytest

# No test needs a display, a sound card or a GPU. Those that want a real window start their own.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_RENDER_DRIVER="software")


def pytest_xdist_auto_num_workers(config):
    """A few named files finish sooner without workers."""
    return 0 if all(".py" in argument for argument in config.args) else None


def pytest_collection_finish():
    """Or each full collection of garbage would walk through every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _quick_pictures(request):
    """Decoding pictures that nobody looks at would take half of the tests' time."""
    from tools.play import quick_pictures

    if request.node.get_closest_marker("real_loading"):
        yield
    else:
        with quick_pictures.remembered(), quick_pictures.made_only_when_drawn():
            yield


@pytest.fixture(autouse=True)
def _never_too_slow_to_smooth(monkeypatch):
    """Or what is drawn would depend on the machine's speed."""
    monkeypatch.setattr("game.engine.software.screen.LONG_PAINT_S", math.inf)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, with a name that has broken other games."""
    folder = tmp_path / "Zoë's données"
    monkeypatch.setenv("JUNGLE_EXPEDITION_HOME", str(folder))
    random.seed(0)
    return folder


@pytest.fixture
def pilot(home):
    from tests.shipped import STORIES
    from tools.play.pilot import Pilot

    pilot = Pilot(folder=home, stories=STORIES.for_family(None))
    yield pilot
    pilot.close()


@pytest.fixture
def known_family(pilot):
    """Two people who have been asked their ages already."""
    family = pilot.store.family
    for person in (family.add(), family.add()):
        person.chose_level = True
    family.lineup = tuple(person.player for person in family.people)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's home" / "jungle expedition"


@pytest.fixture
def store(folder):
    from game.storage.store import Store

    store = Store(folder)
    yield store
    store.close()
