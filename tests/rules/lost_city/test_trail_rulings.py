"""L1, L2, L4, L6 and L9-L11: moving, and what a move sets off."""

import pytest

from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.legal import actor
from tests.rules.lost_city.scenario import (
    ALL,
    DEATH_RIVER,
    GREY_ROCK,
    JETTY,
    LAST_POST,
    MIDWAY,
    PIRANHA_FALLS,
    RIVERSIDE,
    SNAKE_GROVE,
    TEMPLE,
    Game,
    board,
    challenge,
    of,
)
from tests.shipped import STORIES


def test_l1_pieces_may_share_a_space():
    game = Game()
    game.roll(2)
    game.roll(2)
    assert [explorer.space for explorer in game.table.explorers] == [2, 2]


def test_l1_no_exact_roll_is_needed_to_reach_the_temple():
    game = Game(space=TEMPLE - 2)
    assert e.TempleReached(0, first=True) in game.roll(5)
    assert game.me.space == TEMPLE


def test_l2_a_player_may_stop_at_a_post_that_the_roll_passes_or_go_on():
    game = Game(space=MIDWAY - 1)
    game.roll(3)
    assert set(game.legal) == {a.MoveTo(MIDWAY), a.MoveTo(MIDWAY + 2)}
    game.do(a.MoveTo(MIDWAY))
    game.do(a.BuyWeapon("net"))
    assert (game.me.space, game.seat) == (MIDWAY, 1)


@pytest.mark.parametrize(("weapons", "space"), [((), MIDWAY), (("net",), MIDWAY + 2)])
def test_l2_the_default_is_to_stop_only_for_a_first_weapon(weapons, space):
    game = Game(space=MIDWAY - 1, weapons=weapons)
    game.roll(3)
    assert game.prompt[0] == a.MoveTo(space)


def test_l2_a_post_with_nothing_to_offer_asks_nothing():
    game = Game(weapons=ALL)
    assert game.walk_to(MIDWAY)[-1] == e.TurnBegan(1)


def test_l4_only_one_roll_is_bought_in_a_turn():
    game = Game()
    game.walk_to(DEATH_RIVER)
    game.buy_roll(PIRANHA_FALLS - DEATH_RIVER)
    assert game.legal == [a.DrawCard()]


@pytest.mark.parametrize("space", [DEATH_RIVER, 3])
def test_l4_the_roll_is_prompted_on_a_red_space_and_on_a_token(space):
    game = Game()
    game.walk_to(space)
    assert a.BuyRoll(0) in game.prompt[1:]


def test_l4_it_comes_before_the_space_takes_effect():
    game = Game()
    game.roll(3)
    game.do(a.MoveToken(3, 20))
    assert a.BuyRoll(0) not in game.legal


def test_l4_on_a_quiet_space_it_stays_within_reach_without_a_prompt():
    game = Game()
    game.roll(2)
    assert (game.seat, game.prompt, actor(game.state, a.BuyRoll(0))) == (1, [a.Roll()], 0)
    assert game.buy_roll(2)[0] == e.TurnResumed(0)
    assert (game.me.space, game.me.coins, game.seat, game.table.turns) == (4, 2, 1, 2)
    assert game.legal == [a.Roll()]


def test_l4_the_chance_passes_when_the_next_player_acts():
    game = Game()
    game.roll(2)
    game.roll(4)
    assert a.BuyRoll(0) not in game.legal


def test_l4_a_late_roll_costs_the_next_player_one_missed_turn_and_no_more():
    game = Game(3).put(1, misses_turn=True)
    game.roll(2)
    game.buy_roll(2)
    assert (game.seat, game.table.explorers[1].misses_turn) == (2, False)


def test_l4_it_can_follow_a_whole_roll_to_a_post_but_not_a_short_stop():
    whole, short = Game(), Game(space=MIDWAY - 1)
    whole.walk_to(MIDWAY)
    short.roll(2)
    short.do(a.MoveTo(MIDWAY))
    assert a.BuyRoll(0) in whole.legal and a.BuyRoll(0) not in whole.prompt
    assert a.BuyRoll(0) not in short.legal


def test_l4_it_cannot_follow_the_raft_or_be_had_without_a_coin():
    rafter, poor = waiting_for_the_raft(), Game(coins=0)
    rafter.pass_turn()
    rafter.do(a.TakeRaft())
    poor.roll(2)
    assert rafter.legal == poor.legal == [a.Roll()]


@pytest.mark.parametrize(("face", "space"), [(5, 26), (4, 21)])
def test_l4_after_a_failure_it_is_one_more_roll(face, space):
    game = Game()
    game.draw(challenge(t.RollFaces, faces=(5,)))
    game.roll(1)
    assert game.prompt == [a.Decline(), a.BuyRoll(0)]
    game.buy_roll(face)
    assert (game.me.space, game.me.coins, game.seat) == (space, 2, 1)


def test_l4_a_failure_that_no_roll_could_mend_gets_no_prompt():
    game = Game()
    game.draw(challenge(t.RollTotal, total=10, rolls=2))
    game.roll(1)
    game.roll(2)
    assert (game.me.space, game.seat) == (21, 1)


def test_l6_with_no_coins_a_player_may_go_back_towards_the_nearest_post_and_the_space_takes_effect():
    game = Game(coins=0, space=DEATH_RIVER + 2)
    game.roll(2)
    assert game.legal == [a.MoveTo(DEATH_RIVER + 4), a.MoveTo(DEATH_RIVER)]
    game.do(a.MoveTo(DEATH_RIVER))
    assert game.table.phase == p.Drawing("death-river")


def test_l6_they_stop_at_the_post_ask_for_a_coin_and_may_buy_with_it():
    game = Game(coins=0, space=MIDWAY + 1)
    game.roll(4)
    assert game.do(a.MoveTo(MIDWAY)) == [e.PieceMoved(0, (MIDWAY + 1, MIDWAY), "roll")]
    game.ask(True)
    game.do(a.BuyWeapon("net"))
    assert (game.me.coins, game.me.weapons, game.seat) == (0, ("net",), 1)


def test_l6_they_ask_once_a_visit_and_staying_is_another_visit():
    game = Game(coins=0)
    game.walk_to(MIDWAY)
    game.ask(False)
    assert (game.me.coins, game.seat) == (0, 1)
    game.pass_turn()
    game.roll(2)
    game.do(a.MoveTo(MIDWAY))
    assert game.prompt[0] == a.Ask()


def test_l6_a_player_with_a_coin_cannot_go_back():
    game = Game(coins=1, space=MIDWAY + 1)
    game.roll(1)
    assert (game.me.space, game.seat) == (MIDWAY + 2, 1)


def test_l9_a_token_goes_only_to_another_yellow_space_with_no_piece_or_token():
    game = Game().put(1, space=20)
    game.roll(3)
    barred = {0, 1, 3, 5, 7, 20, RIVERSIDE, MIDWAY, LAST_POST, JETTY, GREY_ROCK, TEMPLE}
    barred |= {DEATH_RIVER, PIRANHA_FALLS, SNAKE_GROVE}
    assert {move.target for move in of(a.MoveToken, game.legal)} == set(range(TEMPLE + 1)) - barred


def test_l9_the_suggestion_brings_the_hindmost_token_into_the_players_path():
    game = Game(space=13)
    game.roll(6)
    assert game.prompt[0] == a.MoveToken(1, 25)


def test_l9_a_token_with_nowhere_to_go_stays_put():
    perils = dict.fromkeys((2, 4, 6), "death-river")
    game = Game(setup=STORIES.setup(board(posts=(8,), perils=perils, jetty=9, rock=10, temple=11)))
    game.roll(3)
    assert game.table.phase == p.Drawing("adventures")


def test_l10_a_six_owes_the_move_of_any_token_at_the_end_of_the_turn():
    game = Game()
    assert e.TokenOwed(0) in game.roll(6)
    assert {move.source for move in game.prompt} == {1, 3, 5, 7}
    assert game.do(a.MoveToken(7, 20)) == [e.TokenMoved(7, 20), e.TurnBegan(1)]


def test_l10_every_six_in_a_challenge_owes_one_too():
    game = Game()
    game.draw(challenge(t.RollTotal, total=12, rolls=2))
    game.roll(6)
    game.roll(6)
    for _ in range(2):
        assert game.table.phase == p.MovingToken()
        game.do(game.prompt[0])
    assert game.seat == 1


def test_l10_sixes_in_the_finale_owe_none():
    game = Game(weapons=("net",))
    game.walk_to(TEMPLE)
    game.enter("purple")
    game.roll(6)
    assert game.table.turn.tokens_owed == 0


def waiting_for_the_raft(seats=2):
    game = Game(seats)
    game.walk_to(RIVERSIDE)
    game.do(a.Decline())
    return game


def test_l11_the_first_to_stop_may_take_the_raft_and_it_sails_once():
    game = waiting_for_the_raft()
    game.walk_to(RIVERSIDE)
    game.do(a.Decline())
    assert game.prompt == [a.TakeRaft(), a.Roll()]
    game.do(a.TakeRaft())
    assert game.legal == [a.Roll()]


def test_l11_if_they_decline_the_right_passes_to_the_next_who_stopped():
    game = waiting_for_the_raft()
    game.walk_to(RIVERSIDE)
    game.do(a.Decline())
    assert e.RaftClaimed(1) in game.roll(1)
    assert (game.seat, game.prompt[0]) == (1, a.TakeRaft())


def test_l11_a_player_who_is_moved_away_loses_the_right_and_the_one_put_there_does_not_gain_it():
    game = waiting_for_the_raft()
    game.draw(t.Swap())
    assert (game.table.explorers[1].space, game.table.raft_queue) == (RIVERSIDE, ())


def test_l11_a_player_who_buys_a_roll_has_not_stopped():
    game = Game()
    game.walk_to(RIVERSIDE)
    game.buy_roll(1)
    assert game.table.raft_queue == ()
