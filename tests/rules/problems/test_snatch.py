from random import Random

import pytest

from game.rules.problems.adventurer import Grab
from game.rules.problems.table import PressKey
from game.rules.problems.toss import Catch
from game.rules.treasure.actions import Stop
from tests.rules.treasure.scenario import ADVENTURER, TOSS, Game

FOUR = ("explorer",) * 4


def race(levels=FOUR, false_starts=()):
    game = Game(levels)
    game.face(TOSS)
    game.advance(200)
    for seat in false_starts:
        assert game.act(PressKey(seat))
    game.act(Catch())
    game.face(ADVENTURER)
    game.advance(200)
    return game


def journey(game, seat):
    game.act(PressKey(seat))
    return game.table.problem.reaches[-1].lands_at - game.now


def snatcher(game):
    game.advance(2000)
    return [seat for seat, won in enumerate(game.state.won) if won]


@pytest.mark.parametrize(("level", "reach"), [("cub", 800), ("explorer", 500), ("legend", 400)])
def test_a_key_sends_a_hand_that_lands_after_the_hunters_reach(level, reach):
    assert journey(race((level, level)), 1) == reach


def test_a_grab_lands_at_once_and_beats_a_hand_on_its_way():
    game = race()
    game.act(PressKey(1))
    game.advance(499)
    game.act(Grab(0))
    assert snatcher(game) == [0]


def test_a_player_has_one_hand():
    game = race()
    game.act(PressKey(0))
    assert not game.act(Grab(0)) and not game.act(PressKey(0))


def test_of_hands_that_land_together_the_first_sent_wins():
    game = race()
    for seat in (2, 1, 3):
        game.act(PressKey(seat))
    assert snatcher(game) == [2]


def test_if_nobody_snatches_the_sand_runs_on():
    game = race()
    game.play_out()
    assert game.ending.cause == "sand" and game.state.pile[-1] == ADVENTURER


@pytest.mark.parametrize("card", [TOSS, ADVENTURER])
def test_keys_are_ignored_with_no_card_and_in_a_cards_first_200_ms(card):
    game = Game()
    game.draw("green")
    assert not game.act(PressKey(1))
    game.turn(card)
    game.advance(199)
    assert not game.act(PressKey(1))
    game.advance(1)
    assert game.act(PressKey(1))


@pytest.mark.parametrize(("false_starts", "ms"), [(1, 800), (2, 1100), (5, 1100)])
def test_each_vine_delays_the_next_snatch_and_there_are_two_at_most(false_starts, ms):
    assert journey(race(false_starts=[1] * false_starts), 1) == ms


def test_a_vine_delays_the_hunters_grab_too():
    game = race(false_starts=[0])
    game.act(Grab(0))
    assert game.table.problem.reaches[0].lands_at - game.now == 300


def test_any_snatch_clears_all_vines():
    game = race(false_starts=[1, 2, 2])
    game.act(Grab(0))
    assert game.table.vines == (0, 0, 0, 0)


@pytest.mark.parametrize(("false_starts", "extra_s"), [([0, 0], 0), ([1, 2], 2), ([1] * 9, 5)])
def test_anothers_false_start_gives_the_hunter_a_second_five_at_most(false_starts, extra_s):
    game = race(false_starts=false_starts)
    game.act(Grab(0))
    game.advance(1000)
    game.act(Stop())
    assert game.ending.sand_left_ms == 60_000 + extra_s * 1000 - game.now


def test_others_land_170_ms_behind_a_cub_whose_first_vine_is_forgiven():
    game = race(("explorer", "cub", "legend"), false_starts=[1])
    assert [journey(game, seat) for seat in range(3)] == [670, 500, 670]


@pytest.mark.parametrize("cheat", ["guess", "mash"])
def test_guessing_or_mashing_loses_to_watching(cheat):
    """Seat 1 presses blind at every card, at the best moment or eight times a second. Seat 2 reacts."""
    luck, wins = Random(1), [0, 0, 0]
    for _ in range(120):
        game = Game(FOUR[:3])
        for _ in range(8):
            adventurer = luck.random() < 10 / 74
            game.face(ADVENTURER if adventurer else TOSS)
            blind = [200] if cheat == "guess" else range(luck.randrange(125), 1500, 125)
            presses = [(at, 1) for at in blind] + [(round(luck.gauss(400, 70)), 2)] * adventurer
            for at, seat in sorted(presses):
                game.advance(max(0, game.table.shown_at + at - game.now))
                game.act(PressKey(seat))
            game.advance(1500)
            game.act(Catch())
        wins = [before + len(won) for before, won in zip(wins, game.state.won, strict=True)]
    assert wins[2] > 1.5 * wins[1] > 0
