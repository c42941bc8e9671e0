"""The rules as the book gives them, in its order."""

import pytest

from game.rules.lost_city import RULES, new_game
from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from tests.rules.lost_city.scenario import (
    ALL,
    DEATH_RIVER,
    JETTY,
    LAST_POST,
    MIDWAY,
    PIRANHA_FALLS,
    RIVERSIDE,
    TEMPLE,
    Game,
    challenge,
    of,
    small_setup,
)


@pytest.mark.parametrize(("seats", "left"), [(2, 13), (3, 10), (4, 7)])
def test_each_player_starts_at_the_compass_with_three_of_the_nineteen_coins(seats, left):
    table = new_game(small_setup(), seats, 0, 1).table
    assert [(each.space, each.coins, each.weapons) for each in table.explorers] == [(0, 3, ())] * seats
    assert table.temple_coins == left


@pytest.mark.parametrize(("seats", "first"), [(1, 0), (5, 0), (2, 2), (2, -1)])
def test_the_game_is_for_two_to_four_and_one_of_them_starts(seats, first):
    with pytest.raises(ValueError, match=r"2 to 4|no seat"):
        new_game(small_setup(), seats, first, 1)


def test_each_post_has_one_of_each_weapon_and_tokens_lie_on_one_three_five_and_seven():
    table = Game().table
    assert table.stock == {RIVERSIDE: ALL, MIDWAY: ALL, LAST_POST: ALL}
    assert table.tokens == (1, 3, 5, 7)


def test_each_peril_has_four_cards_and_the_twenty_adventures_are_shuffled():
    first, second = (new_game(small_setup(), 2, 0, seed).table.piles for seed in (1, 2))
    assert sorted(first["death-river"]) == [0, 1, 2, 3]
    assert sorted(first["adventures"]) == list(range(20))
    assert first["adventures"] != second["adventures"]


def test_track_one_is_heard_first():
    assert Game().table.played == (e.TrackPlayed(1),)


def test_the_bravest_starts_and_play_goes_round():
    game = Game(3)
    game.state = new_game(small_setup(), 3, 2, 1)
    order = []
    for _ in range(4):
        order.append(game.seat)
        game.pass_turn()
    assert order == [2, 0, 1, 2]


def test_on_a_yellow_space_nothing_happens():
    assert Game().roll(2) == [e.DieRolled(0, 2, "move"), e.PieceMoved(0, (0, 1, 2), "roll"), e.TurnBegan(1)]


@pytest.mark.parametrize(("space", "pile"), [(DEATH_RIVER, "death-river"), (PIRANHA_FALLS, "piranha-falls")])
def test_on_a_red_space_that_perils_top_card_is_drawn_its_track_played_and_the_card_discarded(space, pile):
    game = Game()
    game.walk_to(space)
    top, *rest = game.table.piles[pile]
    card = game.state.setup.cards.perils[pile][top]
    assert game.do(a.DrawCard())[:2] == [e.CardDrawn(0, pile, card), e.TrackPlayed(card.track)]
    assert game.table.piles[pile] == tuple(rest)


def test_on_a_token_the_player_first_moves_that_token_and_then_draws_an_adventure():
    game = Game()
    game.roll(3)
    assert a.DrawCard() not in game.legal
    assert {move.source for move in of(a.MoveToken, game.legal)} == {3}
    game.do(a.MoveToken(3, 20))
    assert game.table.tokens == (1, 20, 5, 7)
    assert of(e.CardDrawn, game.do(a.DrawCard()))[0].pile == "adventures"


@pytest.mark.parametrize(("faces", "space"), [([5], 26), ([1, 5], 26), ([1, 2], 21)])
def test_a_challenge_is_overcome_by_the_right_number_within_its_rolls(faces, space):
    game = Game(coins=0)
    game.draw(challenge(t.RollFaces, faces=(4, 5), rolls=2))
    for face in faces:
        game.roll(face)
    assert (game.me.space, game.seat) == (space, 1)


@pytest.mark.parametrize(("weapons", "space"), [(("machete",), 26), (("net",), 21), ((), 21)])
def test_another_weapon_or_none_at_all_does_not_fight_off_the_crocodile(weapons, space):
    game = Game(weapons=weapons)
    game.draw(challenge(t.OwnWeapon, weapon="machete"))
    assert (game.me.space, game.seat) == (space, 1)


@pytest.mark.parametrize(("yes", "space"), [(True, 26), (False, 21)])
def test_a_challenge_is_overcome_by_a_yes_from_the_oracle(yes, space):
    game = Game(coins=0)
    game.draw(challenge(t.AskOracle))
    game.ask(yes)
    assert game.me.space == space


@pytest.mark.parametrize(
    "test", [challenge(t.AskOracle, weapon="net"), challenge(t.RollTotal, total=12, rolls=2, weapon="net")]
)
def test_the_weapon_named_spares_its_owner_the_roll_or_the_question(test):
    game = Game(weapons=("net",))
    assert e.WeaponShown(0, "net") in game.draw(test)
    assert game.me.space == 26


def test_a_weapon_costs_one_coin_and_only_one_is_bought_on_a_visit():
    game = Game()
    game.walk_to(MIDWAY)
    game.do(a.BuyWeapon("torch"))
    assert (game.me.coins, game.me.weapons, game.seat) == (2, ("torch",), 1)
    assert game.table.stock[MIDWAY] == ("machete", "net")


def test_the_raft_is_free_sails_next_turn_and_lands_at_the_jetty():
    game = Game()
    assert e.RaftClaimed(0) in game.walk_to(RIVERSIDE)
    assert a.TakeRaft() not in game.legal
    game.do(a.Decline())
    game.pass_turn()
    assert game.do(a.TakeRaft()) == [e.PieceMoved(0, (RIVERSIDE, JETTY), "raft"), e.TurnBegan(1)]
    assert game.me.coins == 3


def test_a_coin_moves_a_player_out_of_danger():
    game = Game()
    game.walk_to(DEATH_RIVER)
    game.buy_roll(2)
    assert (game.me.space, game.me.coins, len(game.table.played)) == (DEATH_RIVER + 2, 2, 1)


def test_twelve_in_three_rolls_can_be_made_in_four_for_a_coin():
    game = Game()
    game.draw(challenge(t.RollTotal, total=12, rolls=3))
    for face in (2, 3, 4):
        game.roll(face)
    game.buy_roll(3)
    assert (game.me.space, game.me.coins) == (26, 2)


def test_a_total_needs_no_more_rolls_once_it_is_reached():
    game = Game()
    game.draw(challenge(t.RollTotal, total=9, rolls=3))
    game.roll(5)
    game.roll(4)
    assert game.me.space == 26


def test_only_a_player_with_no_coins_at_all_may_ask_for_one():
    rich, poor = Game(coins=1), Game(coins=0)
    for game in (rich, poor):
        game.walk_to(MIDWAY)
    assert a.Ask() not in rich.legal
    poor.ask(True)
    assert poor.me.coins == 1


def test_nobody_enters_the_temple_without_a_weapon():
    game = Game()
    game.walk_to(TEMPLE)
    assert game.table.phase == p.Pleading()


def test_a_player_with_several_weapons_keeps_one_and_discards_the_rest():
    game = Game(weapons=ALL)
    game.walk_to(TEMPLE)
    assert game.legal == [a.KeepWeapon(weapon) for weapon in ALL]
    game.do(a.KeepWeapon("torch"))
    assert (game.me.weapons, game.table.stock[RIVERSIDE]) == (("torch",), ("machete", "net"))


@pytest.mark.parametrize(("colour", "track"), list(zip(t.COLOURS, range(59, 65), strict=True)))
def test_the_eyes_colour_picks_the_card_whose_track_leads_to_another(colour, track):
    game = Game(weapons=("net",))
    game.walk_to(TEMPLE)
    events = game.enter(colour)
    door, trial, *_ = of(e.TrackPlayed, events)
    assert (of(e.CardDrawn, events)[0].pile, door.track) == (colour, track)
    assert 65 <= trial.track <= 77


def test_the_first_to_overcome_the_final_challenge_wins():
    game = Game(weapons=("machete",))
    game.walk_to(TEMPLE)
    game.reach_final()
    assert RULES.winners(game.state) == ()
    assert game.ask(True)[-1] == e.GameWon(0)
    assert (RULES.winners(game.state), game.legal) == ((0,), [])
