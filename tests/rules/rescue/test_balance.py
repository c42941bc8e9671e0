"""Small samples with wide margins. docs/developers/balance.md has the figures."""

from statistics import median

import pytest

from game.content.rescue import load_pars
from game.rules.team.kinds import KINDS
from tools.pars import par_s
from tools.simulate import simulate

FAMILY = ["child", "easy", "medium"], ["cub", "scout", "explorer"]


def played(team, chapter, games):
    return list(simulate("rescue", *team, games, 0, chapter=chapter))


def won(lines):
    return len([line for line in lines if line["winners"]]) / len(lines)


@pytest.mark.parametrize(("chapter", "games", "least", "most"), [(1, 6, 0.8, 1), (12, 16, 0.2, 0.8)])
def test_a_family_wins_often_enough_and_all_are_needed(chapter, games, least, most):
    lines = played(FAMILY, chapter, games)
    deeds = [sum(each) for each in zip(*(line["deeds"] for line in lines), strict=True)]
    assert least <= won(lines) <= most
    assert 6 <= median(line["minutes"] for line in lines) <= 12
    assert min(deeds) >= sum(deeds) / 5


def test_trying_alone_beats_mashing_together():
    assert won(played((["random"] * 3, FAMILY[1]), 4, 3)) == 0
    assert won(played((["child"], ["cub"]), 4, 8)) >= 0.5


@pytest.mark.parametrize("kind", KINDS)
def test_the_pars_are_up_to_date(kind):
    assert par_s(kind, 3, 0, goes=6) == pytest.approx(load_pars()[kind][2][0], rel=0.2)
