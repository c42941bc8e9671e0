from collections import Counter

import pytest

from game.rules.problems.mask import GemBounced, PlaceGem
from game.rules.problems.pieces import TILES
from game.rules.problems.play import TurnCard
from game.rules.problems.search import TurnTile
from game.rules.problems.table import kind_of
from game.rules.problems.toss import Catch, Miss
from game.rules.treasure.actions import DrawGem, FinishRound, PassOn, SetOut, Stop, TakeMoreSand
from tests.rules.treasure.scenario import BOX, TOSS, Game, card


def test_the_box_holds_25_gems_74_cards_and_10_tiles():
    assert Counter(BOX.gems) == {"yellow": 12, "green": 8, "red": 5}
    assert Counter((kind_of(each), each.gold) for each in BOX.cards) == {
        ("toss", 1): 12,
        ("temple", 2): 20,
        ("search", 2): 20,
        ("mask", 3): 12,
        ("adventurer", 1): 10,
    }
    assert len(set(Game().table.tiles)) == 10


def test_each_tile_has_two_cards_and_all_masks_differ():
    assert Counter(each.tile for each in BOX.cards if kind_of(each) == "search") == dict.fromkeys(TILES, 2)
    masks = [each for each in BOX.cards if kind_of(each) == "mask"]
    assert len({mask.gems for mask in masks}) == len({mask.face for mask in masks}) == 12


def test_the_bravest_starts_and_the_next_player_guards_and_then_hunts():
    game = Game(("explorer",) * 3, first=2)
    assert (game.state.hunter, game.state.guardian) == (2, 0)
    game.short_expedition()
    assert (game.state.hunter, game.state.guardian) == (0, 1)


def test_the_sand_starts_with_the_first_gem():
    game = Game()
    game.advance(500_000)
    game.draw("yellow")
    game.advance(59_999)
    assert game.state.phase == "hunting"
    game.advance(1)
    assert game.ending.cause == "sand"


@pytest.mark.parametrize(("gem", "problems"), [("yellow", 0), ("green", 1), ("red", 2)])
def test_a_gems_colour_says_how_many_problems_to_solve(gem, problems):
    game = Game()
    game.draw(gem)
    for _ in range(problems):
        assert not game.act(DrawGem())
        game.turn(TOSS)
        assert not game.act(TurnCard())
        game.act(Catch())
    assert not game.act(TurnCard())
    assert game.act(DrawGem())


def test_a_dropped_gem_is_tossed_again():
    game = Game()
    game.face(TOSS)
    game.act(Miss())
    assert game.table.card == TOSS
    game.act(Catch())
    assert game.state.expedition.solved == (TOSS,)


def test_only_the_right_tile_stays_face_up():
    game = Game()
    game.face(card("search", tile="rope"))
    game.act(TurnTile(game.table.tiles.index("boot")))
    assert game.table.card and not game.table.face_up
    game.act(TurnTile(game.table.tiles.index("rope")))
    assert not game.table.card and game.table.face_up == (game.table.tiles.index("rope"),)


def test_searching_again_for_the_same_tile_is_solved_at_once():
    game, rope = Game(), card("search", tile="rope")
    game.face(rope)
    game.act(TurnTile(game.table.tiles.index("rope")))
    game.face(rope)
    assert game.state.expedition.solved == (rope, rope)


def test_a_mask_takes_its_three_gems_in_any_order_and_a_wrong_one_bounces():
    game, mask = Game(), card("mask", gems=("yellow", "green", "red"))
    game.face(mask)
    game.act(PlaceGem(0, "red"))
    assert game.happened(GemBounced) and len(game.table.bag) == 24
    for socket in (2, 0, 1):
        game.act(PlaceGem(socket, mask.gems[socket]))
    assert game.state.expedition.solved == (mask,)


def test_two_cards_and_three_yellow_gems_win_three_cards():
    game = Game()
    game.draw("yellow", "yellow")
    game.win_a_toss()
    game.draw("yellow")
    game.win_a_toss()
    top = game.state.pile[0]
    game.act(Stop())
    assert game.state.won[0] == (TOSS, TOSS, top)


def test_when_the_sand_runs_out_the_hunter_wins_nothing():
    game = Game()
    game.draw("yellow", "yellow")
    game.win_a_toss()
    game.advance(60_000)
    assert game.state.won[0] == () and game.state.pile[-1] == TOSS and len(game.state.pile) == 74


def test_the_next_hunter_gets_a_full_bag_and_the_same_tiles_covered():
    game = Game()
    tiles = game.table.tiles
    game.face(card("search", tile="rope"))
    game.act(TurnTile(tiles.index("rope")))
    game.act(Stop())
    game.pass_on()
    assert (len(game.table.bag), game.table.face_up, game.table.tiles) == (25, (), tiles)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_game_ends_when_everyone_has_hunted_three_times(seats):
    game = Game(("explorer",) * seats, first=1)
    for _ in range(3 * seats):
        assert not game.winners
        game.short_expedition()
    assert game.winners and game.state.expeditions == (3,) * seats


def test_the_most_gold_wins():
    game = Game()
    game.change(phase="over", won=((TOSS, TOSS), (card("mask"),)))
    assert game.winners == (1,)


@pytest.mark.parametrize(("level", "seconds"), [("cub", 100), ("explorer", 60), ("legend", 45)])
def test_the_sand_follows_the_hunters_level(level, seconds):
    game = Game((level, "explorer"))
    game.draw("yellow")
    game.play_out()
    assert (game.now, game.ending.cause) == (seconds * 1000, "sand")


def test_more_sand_is_offered_after_two_failures_running():
    game = Game()
    for failures in (1, 2):
        game.draw("yellow")
        game.advance(60_000)
        game.pass_on()
        game.draw("yellow")
        game.act(Stop())
        game.act(PassOn())
        assert game.act(TakeMoreSand()) == (failures == 2)
        game.act(SetOut())
    assert [level.sand_ms for level in game.table.levels] == [80_000, 60_000]


@pytest.mark.parametrize(("played", "each"), [(0, 1), (1, 1), (2, 1), (4, 2), (5, 2)])
def test_finishing_the_round_gives_everyone_as_many_expeditions(played, each):
    game = Game(("explorer",) * 3, first=1)
    for _ in range(played):
        game.short_expedition()
    assert game.act(FinishRound())
    for _ in range(3 * each - played):
        game.short_expedition()
    assert game.over
    assert game.state.expeditions == (each,) * 3
