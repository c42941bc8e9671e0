from random import Random

import pytest
from msgspec.structs import replace

from game.bots.treasure import plan
from game.catalogue import new_host
from game.rules.core import shuffled
from game.rules.players import Player
from game.rules.problems.adventurer import LandHand
from game.rules.problems.hourglass import Hourglass
from game.rules.problems.mask import PlaceGem
from game.rules.problems.search import TurnTile
from game.rules.problems.table import PressKey
from game.rules.problems.temple import LiftBlock
from game.rules.problems.toss import Catch
from game.rules.treasure import actions
from game.rules.treasure.play import apply, legal_actions
from game.rules.treasure.state import check
from tools.simulate import simulate
from tools.soak.games import steps
from tools.soak.rules import soak

BOTS = (Player("tiger", bot="hard"), Player("frog", bot="easy", level="cub"), Player("llama", bot="random"))


def moments(seed):
    host = new_host("treasure", BOTS, seed)
    for _ in steps(host):
        yield host


def test_random_play_never_sticks_and_conserves_gems_and_cards():
    assert soak("treasure", games=25) > 25


def test_bots_play_conserves_gems_and_cards_and_an_illegal_action_changes_nothing():
    tried = [Catch(), LandHand(), LiftBlock(2), LiftBlock(9), PlaceGem(3, "red"), PressKey(7), TurnTile(10)]
    tried += [kind() for kind in actions.TreasureAction.__subclasses__()]
    for host in moments(1):
        check(host.state)
        for action in set(tried) - set(legal_actions(host.state)):
            assert apply(host.state, action, host.now) == (host.state, ())
    assert host.winners


def test_bots_choose_the_same_whatever_is_hidden_from_them():
    luck = Random(1)
    for host in moments(2):
        state, table = host.state, host.state.table
        unseen = iter(
            shuffled([t for t, seen in zip(table.tiles, table.seen, strict=True) if not seen], luck)
        )
        tiles = tuple(
            tile if seen else next(unseen) for tile, seen in zip(table.tiles, table.seen, strict=True)
        )
        other = replace(
            state,
            seed=luck.randrange(99),
            pile=state.pile[::-1],
            table=replace(table, tiles=tiles),
            expedition=replace(state.expedition, glass=Hourglass(luck.randrange(10**6))),
        )
        for seat, bot in enumerate(BOTS):
            assert plan(other, seat, bot.bot, 5) == plan(state, seat, bot.bot, 5)


@pytest.mark.parametrize(
    ("first", "second", "low", "high"),
    [
        (("hard", "explorer"), ("medium", "explorer"), 0.72, 0.94),
        (("medium", "explorer"), ("easy", "explorer"), 0.8, 0.98),
        (("child", "cub"), ("medium", "explorer"), 0.35, 0.65),
        (("child", "scout"), ("medium", "explorer"), 0.15, 0.5),
    ],
)
def test_better_bots_win_more_and_a_cub_has_a_real_chance(first, second, low, high):
    games, wins = 60, 0
    for seat, seats in enumerate(((first, second), (second, first))):
        bots, levels = zip(*seats, strict=True)
        wins += sum(seat in line["winners"] for line in simulate("treasure", bots, levels, games, seat))
    assert low <= wins / (2 * games) <= high
