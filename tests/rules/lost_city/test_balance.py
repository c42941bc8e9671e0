"""A small seeded sample. docs/developers/balance.md has the figures from a large one."""

from statistics import fmean

import pytest

from game.content.boards import shipped_boards
from game.rules.lost_city import tracks as t
from game.rules.lost_city.odds import odds
from tests.rules.lost_city.balance import duel, four_medium_bots
from tests.rules.lost_city.scenario import small_setup


def test_four_players_take_20_to_30_minutes_and_the_race_matters_but_the_seat_does_not():
    figures = four_medium_bots("lost-city", 200)
    assert 20 <= figures["median minutes"] <= 30
    assert figures["first to arrive wins"] == pytest.approx(0.72, abs=0.06)  # two standard errors
    assert figures["best seat"] <= 1.35


def chance_with_a_coin(track, weapon):
    """Of winning from this track on, with the coin kept for the final Challenge."""
    test = small_setup().tracks[track].instruction
    if isinstance(test, t.NextTrack):
        return chance_with_a_coin(test.track, weapon)
    if t.is_final(test):
        return odds(test, 1 + getattr(test, "rolls", 1))
    passes = 1 if test.weapon == weapon else odds(test)
    easy, hard = (chance_with_a_coin(outcome.track, weapon) for outcome in t.outcomes(test))
    return passes * easy + (1 - passes) * hard


@pytest.mark.parametrize("weapon", t.WEAPONS)
def test_the_first_try_at_the_finale_succeeds_about_two_times_in_three(weapon):
    doors = small_setup().cards.oracle.values()
    assert 0.62 <= fmean(chance_with_a_coin(card.track, weapon) for card in doors) <= 0.69


def test_the_short_trail_takes_at_most_15_minutes():
    assert four_medium_bots("lost-city", 15, shipped_boards()[1])["median minutes"] <= 15


@pytest.mark.parametrize("bot", ["medium", "hard"])
def test_thought_pays(bot):
    assert duel("lost-city", bot, "random", 60) >= 0.68
