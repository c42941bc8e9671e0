from game.rules.problems.adventurer import Grab
from game.rules.problems.mask import PlaceGem
from game.rules.problems.table import PressKey
from game.rules.problems.toss import Catch
from game.rules.treasure.actions import Stop
from game.rules.treasure.state import check
from tests.rules.treasure.scenario import ADVENTURER, TOSS, Game, card

TWO_REDS = card("mask", gems=("red", "red", "yellow"))


def fill(game, mask):
    for socket, gem in enumerate(mask.gems):
        assert game.act(PlaceGem(socket, gem))


def test_t1_the_hunter_stops_only_between_gems():
    game = Game()
    assert not game.act(Stop())
    game.draw("red")
    for _ in range(2):
        assert not game.act(Stop())
        game.turn(TOSS)
        assert not game.act(Stop())
        game.act(Catch())
    assert game.act(Stop())


def test_t2_a_snatched_card_is_banked_at_once_and_solves_the_problem():
    game = Game()
    game.draw("red")
    game.turn(ADVENTURER)
    game.act(Grab(0))
    game.turn(ADVENTURER)
    game.advance(250)
    game.act(PressKey(1))
    game.advance(500)
    assert game.state.between_gems
    game.advance(60_000)
    assert not game.ending.safe and game.state.won == ((ADVENTURER,), (ADVENTURER,))


def test_t3_gems_on_a_mask_earn_nothing_and_stay_out_of_the_bag():
    game, mask = Game(), card("mask", gems=("yellow",) * 3)
    game.face(mask)
    fill(game, mask)
    assert game.state.expedition.gems == ("green",) and game.table.bag.count("yellow") == 9
    game.act(Stop())
    assert game.state.won[0] == (mask,)


def test_t4_a_mask_whose_gems_are_not_in_the_bag_fails_the_expedition():
    game = Game()
    for _ in range(4):
        game.draw("red")
        for _ in range(2):
            game.turn(TOSS)
            game.act(Catch())
    game.face(TWO_REDS)
    assert (game.ending.cause, game.ending.missing, game.state.won[0]) == ("mask", "red", ())


def test_t5_solved_and_unsolved_cards_go_under_the_pile_but_snatched_ones_do_not():
    game = Game()
    game.win_a_toss()
    game.face(ADVENTURER)
    game.act(Grab(0))
    game.face(TWO_REDS)
    game.advance(60_000)
    assert game.state.pile[-2:] == (TOSS, TWO_REDS) and len(game.state.pile) == 73


def test_t6_an_empty_bag_brings_the_hunter_home_once_the_last_problem_is_solved():
    game = Game()
    game.draw(*["yellow"] * 12)
    for gem in ["red"] * 5 + ["green"] * 8:
        game.draw(gem)
        for _ in range(game.state.expedition.owed):
            toss = TOSS in game.state.pile
            game.turn(TOSS if toss else ADVENTURER)
            assert not game.ending
            game.act(Catch() if toss else Grab(0))
    assert game.ending.cause == "bag-empty" and len(game.state.won[0]) == 18 + 6


def test_t7_an_empty_pile_is_dealt_afresh():
    game = Game()
    game.change(won=((), game.state.pile[1:]), pile=game.state.pile[:1])
    game.draw(*["yellow"] * 4)
    game.act(Stop())
    assert len(game.state.won[0]) == 2 and len(game.state.pile) == 73
    check(game.state)


def test_t8_stop_counts_only_before_the_last_grain():
    for wait, safe in ((59_999, True), (60_000, False)):
        game = Game()
        game.draw("yellow")
        game.advance(wait)
        game.act(Stop())
        assert game.ending.safe == safe


def test_t8_a_hand_counts_only_if_it_lands_before_the_last_grain():
    for sent, won in ((59_499, (ADVENTURER,)), (59_500, ())):
        game = Game()
        game.face(ADVENTURER)
        game.advance(sent - game.now)
        game.act(PressKey(1))
        game.advance(1000)
        assert game.state.won[1] == won


def test_t9_a_draw_in_gold_goes_to_the_most_cards_and_is_then_shared():
    game = Game(("explorer",) * 3)
    game.change(phase="over", won=((card("mask"),), (TOSS,) * 3, (TOSS,)))
    assert game.winners == (1,)
    game.change(won=((TOSS,) * 3, (card("mask"),), (ADVENTURER,) * 3))
    assert game.winners == (0, 2)


def test_t10_younger_players_count_cards_and_share_a_draw():
    game = Game(("cub",) * 3, younger=True)
    game.change(phase="over", won=((card("mask"),), (TOSS, TOSS), (TOSS, card("temple"))))
    assert game.winners == (1, 2)
