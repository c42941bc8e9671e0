import pytest

from game.catalogue import GAMES
from tools.soak.rules import soak


@pytest.mark.parametrize("game", GAMES)
def test_the_long_run_of_random_games_works_for_every_game(game):
    assert soak(game, games=2) > 2
