"""The Lost City's bots play legally, sensibly, at a human pace, and without peeking."""

import pytest
from msgspec.structs import replace

from game.bots.lost_city import plan, view
from game.rules.lost_city import RULES
from game.rules.lost_city import actions as a
from game.rules.lost_city import tracks as t
from game.rules.lost_city.legal import actor
from game.rules.players import BOT_KINDS
from tests.rules.lost_city.random_play import random_game
from tests.rules.lost_city.scenario import LAST_POST, RIVERSIDE, TEMPLE, Game, challenge


@pytest.fixture(scope="module")
def states():
    return [state for seed in range(1, 5) for state, *_ in random_game(seed)]


def choice(game, kind, seat=0):
    move = plan(game.state, seat, kind, 1)
    return move and move.action


@pytest.mark.parametrize("kind", BOT_KINDS)
def test_the_bot_whose_turn_it_is_always_has_a_legal_move_of_its_own_and_never_undoes(states, kind):
    for state in states:
        for seat in range(len(state.table.explorers)):
            move = plan(state, seat, kind, 7)
            assert move or seat != state.table.turn.seat
            if move:
                assert move.action in RULES.legal_actions(state) and actor(state, move.action) == seat
                assert not isinstance(move.action, a.Undo)
                assert 250 < move.at - state.now < 4500


def other_secrets(state):
    def reversed_piles(table):
        return table and replace(table, piles={name: pile[::-1] for name, pile in table.piles.items()})

    table, lingering = reversed_piles(state.table), reversed_piles(state.lingering)
    return replace(state, seed=state.seed + 1, table=table, lingering=lingering)


def test_a_bot_sees_and_chooses_the_same_whatever_is_hidden(states):
    for state in states:
        for seat in (0, 1):
            assert view(state, seat) == view(other_secrets(state), seat)
            assert plan(state, seat, "hard", 7) == plan(other_secrets(state), seat, "hard", 7)


def test_a_child_chooses_as_a_medium_bot_does_but_more_slowly(states):
    for state in states:
        child, medium = (plan(state, state.table.turn.seat, kind, 7) for kind in ("child", "medium"))
        assert child.action == medium.action
        assert child.at - state.now == pytest.approx(1.8 * (medium.at - state.now), abs=2)


@pytest.mark.parametrize("kind", ["medium", "hard"])
class TestAThoughtfulBot:
    def test_gives_up_most_of_a_roll_at_the_last_post_only_if_it_has_no_weapon(self, kind):
        for weapons, space in (((), LAST_POST), (("net",), LAST_POST + 5)):
            game = Game(space=LAST_POST - 1, weapons=weapons)
            game.roll(6)
            assert choice(game, kind) == a.MoveTo(space)

    def test_stops_for_the_raft_and_takes_it(self, kind):
        game = Game(space=RIVERSIDE - 2, weapons=("net",), coins=1)
        game.roll(4)
        game.do(choice(game, kind))
        game.do(choice(game, kind))
        game.pass_turn()
        assert choice(game, kind) == a.TakeRaft()

    def test_keeps_its_last_coin_on_the_trail(self, kind):
        game = Game(coins=1, weapons=("net",))
        game.draw(challenge(t.AskOracle))
        game.ask(False)
        assert choice(game, kind) == a.Decline()

    def test_spends_it_on_the_final_challenge(self, kind):
        game = Game(coins=1, weapons=("machete",))
        game.walk_to(TEMPLE)
        game.reach_final()
        game.ask(False)
        assert choice(game, kind) == a.BuyAnswer()


def test_a_hard_bot_sprints_for_the_temple_before_the_next_bot_can_roll():
    game = Game(weapons=("net",))
    game.walk_to(TEMPLE - 3)
    sprint, next_roll = (plan(game.state, seat, "hard", 1) for seat in (0, 1))
    assert sprint.action == a.BuyRoll(0) and sprint.at < next_roll.at
    assert choice(game, "medium") is None


def test_a_hard_bot_discards_the_weapon_for_the_door_that_the_eye_cannot_show_next():
    game = Game(weapons=("machete", "net"))
    game.walk_to(TEMPLE)
    game.change(eye="green")
    assert choice(game, "hard") == a.KeepWeapon("net")
