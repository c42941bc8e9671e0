import os
import random

import pytest

# No test needs a display, a sound card or a GPU. Those that want a real window start their own.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_RENDER_DRIVER="software")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, with a name that has broken other games."""
    folder = tmp_path / "Zoë's données"
    monkeypatch.setenv("JUNGLE_EXPEDITION_HOME", str(folder))
    random.seed(0)
    return folder


@pytest.fixture
def pilot(home):
    from tools.play.pilot import Pilot

    pilot = Pilot(folder=home)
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
