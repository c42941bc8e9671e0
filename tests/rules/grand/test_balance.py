"""A small seeded sample. docs/developers/balance.md has the figures from a large one."""

from tests.rules.lost_city.balance import duel, four_medium_bots
from tools.simulate import simulate


def test_four_players_take_25_to_40_minutes():
    assert 25 <= four_medium_bots("grand", 9)["median minutes"] <= 40


def test_a_child_at_cub_is_a_match_for_a_medium_bot_at_explorer():
    assert 0.35 <= duel("grand", "child", "medium", 40) <= 0.65


def test_a_child_at_scout_has_a_fair_chance_against_a_medium_bot_at_explorer():
    lines = list(simulate("grand", ["child", "medium"], ["scout", "explorer"], 40, 0))
    assert 0.15 <= sum(0 in line["winners"] for line in lines) / len(lines) <= 0.5
