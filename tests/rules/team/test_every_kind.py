"""What holds for every team problem."""

from statistics import median

import msgspec
import pytest
from msgspec.structs import replace

from game.host.host import Host
from game.host.team import TEAM_PROBLEM, host_alone
from game.rules.team.attempt import Attempt, Press, Tick, apply, begin, check
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Terms
from tools.team_problems import TEAMS, played, seated

pytestmark = pytest.mark.parametrize("kind", KINDS)
FAMILY = TEAMS["3 trying"]
LEVELS = tuple(level for _, level in FAMILY)


def seconds(kind, team, goes=5):
    return median(played(kind, TEAMS[team], seed).acted_at for seed in range(goes)) / 1000


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_any_team_solves_it_and_everybody_helps(kind, count):
    attempt = played(kind, TEAMS[f"{count} trying"], seed=count, difficulty=1)
    assert attempt.solved
    assert min(attempt.deeds) >= 0.4 * sum(attempt.deeds) / count


def test_it_takes_most_of_a_minute_and_mashing_is_much_slower(kind):
    trying = seconds(kind, "3 trying")
    assert 25 <= trying <= 65
    assert seconds(kind, "3 mashing", goes=3) >= 1.5 * trying


def test_it_goes_on_from_a_save_at_any_moment_as_if_nothing_had_happened(kind):
    host = host_alone(kind, Terms(LEVELS, 7), seated(FAMILY))
    while not host.over and host.now < 300_000:
        host.advance(731)
        saved = msgspec.json.encode(host.state)
        state = msgspec.json.decode(
            saved, type=Attempt, dec_hook=lambda _, value: msgspec.convert(value, KINDS[kind])
        )
        check(state)
        host = Host(TEAM_PROBLEM, state, host.players, host.seed, host.now)
    assert host.state == played(kind, FAMILY, 7)


def test_it_is_not_solved_by_waiting(kind):
    host = host_alone(kind, Terms(LEVELS, 1), [replace(player, bot=None) for player in seated(FAMILY)])
    host.advance(120_000)
    assert not host.over


def test_a_stranger_and_an_early_tick_change_nothing(kind):
    attempt = begin(kind, Terms(LEVELS, 1), 5000)
    assert apply(attempt, Press(3), 5000).state is attempt
    assert apply(attempt, Tick(), 4999).state is attempt
