"""L13, L15 and L16: the Temple and the finale."""

import pytest

from game.rules.lost_city import RULES
from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.odds import odds, weapon_hints
from tests.rules.lost_city.scenario import (
    ALL,
    LAST_POST,
    MIDWAY,
    RIVERSIDE,
    TEMPLE,
    Game,
    board,
    of,
    small_setup,
)
from tests.shipped import STORIES


def at_the_temple(game):
    game.walk_to(TEMPLE)
    return game


@pytest.mark.parametrize(("coins", "left"), [(3, 2), (0, 0)])
def test_l13_on_yes_they_go_to_the_nearest_post_pay_if_they_can_and_walk_back(coins, left):
    game = at_the_temple(Game(coins=coins))
    assert e.PieceMoved(0, (TEMPLE, LAST_POST), "errand") in game.ask(True)
    game.do(a.BuyWeapon("net"))
    game.pass_turn()
    assert (game.me.weapons, game.me.coins, game.me.space) == (("net",), left, LAST_POST)
    assert game.prompt == [a.Roll()]


def test_l13_a_sold_out_post_is_passed_over():
    game = Game().put(1, weapons=ALL)
    game.change(stock={RIVERSIDE: ALL, MIDWAY: ALL, LAST_POST: ()})
    at_the_temple(game).ask(True)
    assert game.me.space == MIDWAY


@pytest.mark.parametrize(("coins", "paid"), [(3, 1), (0, 0)])
def test_l13_with_no_stock_a_chosen_player_with_three_must_sell_and_the_buyer_enters_at_once(coins, paid):
    game = Game(4, coins=coins).put(1, weapons=ALL).put(2, weapons=ALL).put(3, weapons=ALL)
    at_the_temple(game).ask(True)
    assert len(game.legal) == 9
    game.do(a.BuyFrom(2, "torch"))
    seller = game.table.explorers[2]
    assert (seller.weapons, seller.coins, game.me.coins) == (("machete", "net"), 3 + paid, coins - paid)
    assert (game.me.weapons, game.table.phase) == (("torch",), p.Entering())


def test_l13_on_a_trail_with_fewer_posts_whoever_has_most_weapons_sells():
    game = Game(3, STORIES.setup(board(posts=(RIVERSIDE,))))
    game.put(1, weapons=("net",)).put(2, weapons=("machete", "torch"))
    at_the_temple(game).ask(True)
    assert game.legal == [a.BuyFrom(2, "machete"), a.BuyFrom(2, "torch")]


def test_l13_on_no_they_wait_and_ask_again_next_turn():
    game = at_the_temple(Game())
    game.ask(False)
    assert e.TempleOffered(1) not in game.do(a.Decline())
    game.pass_turn()
    assert (game.me.space, game.prompt) == (TEMPLE, [a.Ask()])


def test_l13_and_l5_a_coin_buys_one_second_plea():
    game = at_the_temple(Game())
    game.ask(False)
    game.ask(False, a.BuyAnswer())
    assert (game.me.coins, game.seat) == (2, 1)


def test_l15_the_finale_starts_on_arrival():
    game = at_the_temple(Game(weapons=("net",)))
    assert (game.seat, game.table.phase, game.table.first_at_temple) == (0, p.Entering(), 0)


def test_l15_a_failed_trial_only_leads_to_a_harder_final_challenge():
    chances = []
    for face in (5, 1):
        game = at_the_temple(Game(weapons=("net",), coins=0))
        game.enter("purple")
        game.roll(face)
        final = game.state.setup.tracks[game.table.phase.track].instruction
        assert t.is_final(final) and game.seat == 0 and not RULES.winners(game.state)
        chances.append(odds(final))
    assert chances[0] > chances[1]


@pytest.mark.parametrize("weapon", ALL)
@pytest.mark.parametrize("colour", t.COLOURS)
def test_l15_the_weapon_kept_passes_just_the_trials_that_its_hint_names(weapon, colour):
    hinted = [hint.door for hint in weapon_hints(small_setup())[weapon]]
    events = at_the_temple(Game(weapons=(weapon,))).enter(colour)
    assert len(hinted) == 2
    assert (e.WeaponShown(0, weapon) in events) == (colour in hinted)


def after_a_failure(seats=3, **next_player):
    game = at_the_temple(Game(seats, weapons=("machete",)).put(1, **next_player))
    game.fail_final()
    return game


def test_l16_the_player_stays_at_the_temple_and_tries_again_next_turn():
    game = after_a_failure(seats=2)
    game.pass_turn()
    assert (game.seat, game.me.space, game.table.phase) == (0, TEMPLE, p.Entering())


def test_l16_the_next_player_may_go_straight_to_the_temple_instead_of_rolling():
    game = after_a_failure(weapons=("net",))
    assert game.legal == [a.GoToTemple(), a.Roll()]
    assert game.do(a.GoToTemple()) == [e.PieceMoved(1, (0, TEMPLE), "leap"), e.TempleReached(1, first=False)]
    assert (game.table.phase, game.table.first_at_temple) == (p.Entering(), 0)


def test_l16_going_cancels_a_missed_turn():
    game = after_a_failure(misses_turn=True)
    assert game.legal == [a.GoToTemple(), a.Decline()]
    game.do(a.GoToTemple())
    assert not game.table.explorers[1].misses_turn


def test_l16_staying_does_not_and_the_offer_goes_no_further():
    game = after_a_failure(misses_turn=True)
    assert game.do(a.Decline()) == [e.TurnMissed(1), e.TurnBegan(2)]
    assert game.legal == [a.Roll()]


def test_l16_l13_still_applies_and_a_refused_plea_makes_no_new_offer():
    game = after_a_failure(coins=0)
    game.do(a.GoToTemple())
    assert game.table.phase == p.Pleading()
    game.ask(False)
    assert (game.seat, game.legal) == (2, [a.Roll()])


def test_l16_another_failure_makes_a_new_offer():
    game = after_a_failure(weapons=("machete",))
    game.do(a.GoToTemple())
    assert of(e.TempleOffered, game.fail_final()) == [e.TempleOffered(2)]


def test_l16_the_offer_outlasts_the_token_move_owed_for_the_six_that_arrived():
    game = Game(weapons=("machete",), space=TEMPLE - 6)
    game.roll(6)
    game.fail_final()
    assert e.TempleOffered(1) in game.do(game.prompt[0])
