"""L3, L5, L7, L8, L12 and L14: what cards, tracks and the Oracle do."""

from collections import Counter
from itertools import pairwise

import pytest

from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.play import Play
from tests.rules.lost_city.scenario import (
    ALL,
    DEATH_RIVER,
    GREY_ROCK,
    JETTY,
    LAST_POST,
    MIDWAY,
    RIVERSIDE,
    SNAKE_GROVE,
    TEMPLE,
    Game,
    challenge,
    of,
)


def test_l3_a_player_holds_at_most_one_of_each_kind():
    game = Game(weapons=("torch",))
    game.walk_to(MIDWAY)
    assert of(a.BuyWeapon, game.legal) == [a.BuyWeapon("machete"), a.BuyWeapon("net")]


def test_l3_use_does_not_spend_a_weapon():
    game = Game(weapons=("net",))
    game.draw(challenge(t.OwnWeapon, weapon="net"))
    assert game.me.weapons == ("net",)


def test_l3_the_owner_picks_which_is_lost_and_it_returns_to_the_nearest_post_that_lacks_it():
    game = Game(weapons=("torch", "net"))
    game.draw(t.LoseWeapon())
    assert game.legal == [a.GiveUpWeapon("torch"), a.GiveUpWeapon("net")]
    assert game.do(a.GiveUpWeapon("net"))[0] == e.WeaponMoved("net", e.Hand(0), e.Post(RIVERSIDE), "lost")


def test_l3_an_only_weapon_is_lost_without_a_prompt():
    game = Game(weapons=("net",))
    game.draw(t.LoseWeapon())
    assert (game.me.weapons, game.seat) == ((), 1)


@pytest.mark.parametrize(("at", "post"), [(29, MIDWAY), (31, LAST_POST), (32, LAST_POST)])
def test_l3_a_weapon_won_comes_from_the_nearest_post_and_ties_go_forwards(at, post):
    game = Game()
    game.draw(t.WinWeapon(), at)
    assert game.do(a.TakeWeapon("net"))[0] == e.WeaponMoved("net", e.Post(post), e.Hand(0), "won")


def test_l3_a_post_with_only_kinds_that_the_winner_has_is_passed_over():
    game = Game(weapons=("machete", "torch")).put(1, weapons=("net",))
    assert e.WeaponMoved("net", e.Post(MIDWAY), e.Hand(0), "won") in game.draw(t.WinWeapon(), at=10)


@pytest.mark.parametrize(("weapons", "outcome"), [(ALL, t.WinWeapon()), ((), t.LoseWeapon())])
def test_l3_with_no_weapon_to_win_or_lose_nothing_happens(weapons, outcome):
    assert Game(weapons=weapons).draw(outcome)[-2:] == [e.NothingHappened(0, outcome), e.TurnBegan(1)]


@pytest.mark.parametrize(("yes", "space"), [(True, 26), (False, 21)])
def test_l5_once_a_turn_a_coin_buys_a_second_answer(yes, space):
    game = Game()
    game.draw(challenge(t.AskOracle))
    game.ask(False)
    game.ask(yes, a.BuyAnswer())
    assert (game.me.space, game.me.coins, game.seat) == (space, 2, 1)


def test_l5_an_answer_can_be_bought_in_the_same_turn_as_a_roll():
    game = Game()
    game.walk_to(DEATH_RIVER - 1)
    game.buy_roll(1)
    game.change(piles={**game.table.piles, "death-river": (3,)})
    game.do(a.DrawCard())
    game.ask(False)
    assert a.BuyAnswer() in game.legal


def test_l7_a_player_pays_what_they_have_and_it_goes_to_the_temple():
    game = Game(coins=1)
    assert e.CoinsMoved(1, e.Hand(0), e.Hoard(), "lost") in game.draw(t.Coins(-2))
    assert (game.me.coins, game.table.temple_coins) == (0, 16)


def test_l7_the_temple_gives_what_it_has():
    game = Game().put(1, coins=15)
    game.draw(t.Coins(2))
    assert (game.me.coins, game.table.temple_coins) == (4, 0)


def test_l7_an_empty_temple_is_not_asked_for_a_coin():
    game = Game(coins=0).put(1, coins=19)
    assert game.walk_to(MIDWAY)[-1] == e.TurnBegan(1)


@pytest.mark.parametrize(("at", "space"), [(24, SNAKE_GROVE), (24, MIDWAY), (10, 7)])
def test_l8_an_ordered_move_sets_off_no_peril_post_or_token(at, space):
    game = Game()
    game.draw(t.Move(space - at), at)
    assert (game.me.space, game.legal, game.seat) == (space, [a.Roll()], 1)


@pytest.mark.parametrize(("at", "by", "space"), [(2, -5, 0), (TEMPLE - 3, 5, TEMPLE - 1)])
def test_l8_it_stops_at_the_compass_and_at_the_space_before_the_temple(at, by, space):
    game = Game()
    game.draw(t.Move(by), at)
    assert game.me.space == space


@pytest.mark.parametrize(
    ("place", "space"), [("jetty", JETTY), ("grey-rock", GREY_ROCK), ("nearest-post", MIDWAY)]
)
def test_l8_a_track_can_send_a_player_to_a_named_place(place, space):
    game = Game()
    (*_, moved) = of(e.PieceMoved, game.draw(t.GoTo(place)))
    assert (moved.why, moved.path[0], moved.path[-1], game.me.space) == ("ordered", 24, space, space)


def test_l8_roll_again_is_an_ordinary_move():
    game = Game()
    game.draw(t.RollAgain(), at=SNAKE_GROVE - 2)
    game.roll(2)
    assert game.table.phase == p.Drawing("snake-grove")


def test_l8_the_player_picks_whom_to_swap_with_but_never_anyone_at_the_temple():
    game = Game(4).put(1, space=4).put(2, space=TEMPLE).put(3, space=SNAKE_GROVE)
    game.draw(t.Swap())
    assert game.legal == [a.SwapWith(3), a.SwapWith(1)]
    assert game.do(a.SwapWith(3)) == [e.PlacesSwapped(0, 3, (SNAKE_GROVE, 24)), e.TurnBegan(1)]
    assert [explorer.space for explorer in game.table.explorers] == [SNAKE_GROVE, 4, TEMPLE, 24]


def test_l8_with_nobody_to_swap_with_nothing_happens():
    assert e.NothingHappened(0, t.Swap()) in Game().put(1, space=TEMPLE).draw(t.Swap())


def test_l8_a_missed_turn_is_one_turn_and_they_do_not_stack():
    game = Game(misses_turn=True)
    game.change(phase=p.RollingAgain())
    game.draw(t.MissTurn())
    assert game.pass_turn()[-2:] == [e.TurnMissed(0), e.TurnBegan(1)]
    assert game.pass_turn()[-1] == e.TurnBegan(0)


def test_l8_the_player_chooses_between_two_outcomes_and_the_default_goes_furthest():
    game = Game()
    game.draw(t.Either((t.GoTo("grey-rock"), t.Coins(1))))
    assert game.legal == [a.Choose(t.Coins(1)), a.Choose(t.GoTo("grey-rock"))]
    game.do(a.Choose(t.GoTo("grey-rock")))
    assert (game.me.space, game.me.coins) == (GREY_ROCK, 3)


def test_l12_the_discards_of_an_empty_pile_are_shuffled_into_a_new_one():
    game = Game()
    game.change(piles={**game.table.piles, "death-river": ()})
    game.walk_to(DEATH_RIVER)
    assert game.do(a.DrawCard())[0] == e.PileShuffled("death-river")
    assert len(game.table.piles["death-river"]) == 3


def test_a_track_already_heard_in_this_game_says_so():
    game = Game()
    first, second = (of(e.TrackPlayed, game.draw(t.Safe(), at))[0] for at in (24, 28))
    assert (first.heard, second.heard) == (False, True)
    assert game.table.played[1:] == (first, second)


def test_l14_yes_and_no_are_equally_likely_and_the_eye_always_changes_to_another_colour():
    play = Play(Game().state)
    yeses = sum(play.ask("coin") for _ in range(2000))
    eyes = [event.eye for event in play.events]
    assert 930 < yeses < 1070
    assert all(before != after for before, after in pairwise(eyes))
    assert all(280 < Counter(eyes)[colour] < 390 for colour in t.COLOURS)
