from contextlib import closing

import pytest

from tests.scenes.cd_player.family import open_player
from tools.play.pilot import Pilot


@pytest.fixture
def home(tmp_path):
    return tmp_path / "données"


@pytest.fixture
def pilot(home):
    """In the CD player, at the story that the tests tell."""
    with closing(Pilot(folder=home)) as pilot:
        open_player(pilot)
        yield pilot
