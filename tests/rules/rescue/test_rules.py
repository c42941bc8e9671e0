from itertools import islice, pairwise

import pytest
from msgspec.structs import replace

from game.catalogue import GAMES, Choices, new_host
from game.rules.players import CHARACTERS, Player
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.envelopes import CHAPTERS, ENVELOPES, FIRST_PROBLEMS, unlocked_by
from game.rules.rescue.play import Choose, Sunset
from game.rules.rescue.state import BOLD_MISS_MS, SAFE_MISS_MS, check
from game.rules.team.attempt import Press
from game.rules.team.kinds import KINDS
from tests.shipped import STORIES
from tools.soak.games import steps
from tools.soak.rules import soak


def chapter(number=1, seats=2, bot=None, seed=1, **campaign):
    players = tuple(Player(each, bot=bot) for each in CHARACTERS[:seats])
    return new_host("rescue", players, seed, Choices(campaign=Campaign(number, **campaign)), STORIES)


def solve(host, bold):
    """One stop, by bots."""
    passed, people = host.state.passed, host.players
    assert host.act(Choose(bold))
    for seat, player in enumerate(people):
        host.reseat(seat, replace(player, bot="hard"))
    host.advance(10**7, lambda: host.state.passed == passed)
    for seat, player in enumerate(people):
        host.reseat(seat, player)


def test_the_sun_stands_still_at_a_signpost_and_moves_in_a_problem():
    host = chapter()
    host.advance(10**7)
    assert host.state.spent_ms(host.now) == 0 and not host.act(Press(0)) and not host.act(Sunset())
    solve(host, False)
    spent = host.state.spent_ms(host.now)
    host.advance(10**7)
    assert 0 < spent == host.state.spent_ms(host.now) and host.state.chooser == 1


@pytest.mark.parametrize(("bold", "cost"), [(False, SAFE_MISS_MS), (True, BOLD_MISS_MS)])
def test_a_miss_costs_daylight(bold, cost):
    host = chapter(bot="random")
    host.act(Choose(bold))
    assert not host.act(Choose(bold)) and not host.act(Sunset())
    host.advance(20_000)
    assert host.state.attempt.misses
    assert host.state.spent_ms(host.now) == 20_000 + cost * host.state.attempt.misses


def test_night_falls_on_a_team_that_does_nothing_and_they_keep_what_they_found():
    host = chapter(kept=1)
    solve(host, True)
    host.act(Choose(True))
    host.play_out()
    assert (host.over, host.winners, host.state.outcome) == (True, (), (1, 0, 2))


@pytest.mark.parametrize(
    ("gold_ways", "kept", "stars"), [(0, 0, 1), (1, 0, 1), (2, 0, 2), (4, 0, 3), (1, 3, 3)]
)
def test_treasure_makes_one_to_three_stars(gold_ways, kept, stars):
    host = chapter(kept=kept)
    for stop in range(6):
        solve(host, stop < gold_ways)
    assert (host.winners, host.state.stars) == ((0, 1), stars)


def test_each_lost_try_gives_a_longer_day():
    days = [chapter(12, tries=tries).state.day_ms for tries in range(4)]
    assert all(1.1 * shorter < longer for shorter, longer in pairwise(days))


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_chapter_has_only_what_is_unlocked_and_the_newest_on_both_ways(number):
    unlocked, newest = unlocked_by(range(number)), ENVELOPES.get(number - 1)
    for seed in range(5):
        forks = chapter(number, seed=seed).state.forks
        ways = [way for fork in forks for way in (fork.safe, fork.bold)]
        assert len(forks) == 6 + (number - 1) // 4
        assert all(way.kind in unlocked.problems and set(way.twists) <= set(unlocked.twists) for way in ways)
        assert all(twist in KINDS[way.kind].twists for way in ways for twist in way.twists)
        assert all(fork.safe.spot != fork.bold.spot for fork in forks)
        for gift in (*newest.problems, *newest.twists) if newest else ():
            assert any(
                all(gift in (way.kind, *way.twists) for way in (fork.safe, fork.bold)) for fork in forks[:2]
            )


def test_a_won_chapter_is_played_again_with_other_stops():
    first, again = chapter().state, chapter(won=tuple(CHAPTERS), seed=2).state
    assert {fork.safe.kind for fork in first.forks} == set(FIRST_PROBLEMS)
    assert {fork.safe.kind for fork in again.forks} - set(FIRST_PROBLEMS)


def test_the_envelopes_bring_every_problem():
    assert sorted(unlocked_by(CHAPTERS).problems) == sorted(KINDS)


def test_random_presses_never_stick():
    assert soak("rescue", 20)


@pytest.mark.parametrize("number", CHAPTERS)
def test_mashers_come_to_an_end_in_every_chapter(number):
    host = chapter(number, seats=1 + number % 2, bot="random")
    for _ in islice(steps(host), 0, None, 50):
        check(host.state)
    assert host.over


@pytest.mark.parametrize(
    "damage",
    [{"chosen": ()}, {"chosen": (True,) * 9}, {"earlier_deeds": (0,)}, {"earlier_ms": 10**9}, {"forks": ()}],
)
def test_an_impossible_state_is_refused(damage):
    host = chapter()
    host.act(Choose(False))
    with pytest.raises(ValueError, match=r"match|add up"):
        GAMES["rescue"].game.check(replace(host.state, **damage))
