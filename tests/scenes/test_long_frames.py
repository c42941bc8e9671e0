from random import Random

import pytest

from game.catalogue import GAMES, Choices, new_host
from game.content.boards import shipped_boards
from game.rules.players import Player

BOTS = (Player("tiger", bot="medium"), Player("elephant", bot="medium"))


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_ends_however_many_moves_fall_within_a_frame(pilot, game):
    for seed in range(2 if game == "rescue" else 12):  # a chapter has ten times the moves
        luck, host = Random(seed), new_host(game, BOTS, seed, Choices(board=shipped_boards()[1]))
        pilot.flow.play(host, attended=False)
        for _ in range(20_000):
            if not pilot.stage.scenes:
                break
            pilot.step([], luck.choice((3000, 8000, 15_000, 50_000)))
        assert host.winners
