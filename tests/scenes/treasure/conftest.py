import pytest

from game.rules.players import Player
from tools.play.treasure import a_card, with_card

TWO = (Player("tiger"), Player("frog"))


@pytest.fixture
def facing(pilot):
    def face(kind, players=TWO, number=0):
        pilot.store.settings.lessons = False
        scene = with_card(pilot, players, a_card(kind, number))
        pilot.click("pile")
        pilot.wait(50)
        return scene

    return face
