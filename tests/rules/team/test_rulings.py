"""The particular rules of Relay, Crane, Tiptoe and Drums."""

import pytest
from msgspec.structs import replace

from game.host.team import host_alone
from game.rules.players import Player
from game.rules.team import crane, drums, relay, tiptoe
from game.rules.team.attempt import Press
from game.rules.team.problem import Terms


def people(kind, *levels, twists=()):
    return host_alone(kind, Terms(levels, 1, twists=twists), [Player("tiger")] * len(levels))


def wait_until(host, done):
    for _ in range(3000):
        if done(host.state.problem):
            return host.state.problem
        host.advance(10)
    pytest.fail("it never happened")


def happened(host, kind):
    return [event for step in host.take_steps() for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize(("level", "caught"), [("cub", 1), ("scout", 0)])
def test_a_cub_catches_a_gem_that_a_scout_is_too_late_for(level, caught):
    host = people("relay", level)
    throw = wait_until(host, lambda problem: problem.throws).throws[0]
    host.advance(throw.arrives + 300 - host.now)
    host.act(Press(0))
    assert host.state.deeds == (caught,)
    assert len(happened(host, relay.Fumbled)) == 1 - caught


def test_paws_that_closed_too_soon_cannot_catch_and_the_frog_returns_the_gem():
    host = people("relay", "cub")
    throw = wait_until(host, lambda problem: problem.throws).throws[0]
    for at in (throw.arrives - 600, throw.arrives):
        host.advance(at - host.now)
        host.act(Press(0))
    host.advance(400)
    assert host.state.deeds == (0,)
    assert [(each.gem, each.by_frog) for each in host.state.problem.throws] == [(0, True)]


def test_the_mole_heads_in_the_third_block_that_misses_and_it_is_nobodys_deed():
    host, heights = people("crane", "legend"), []
    for _ in range(3):
        host.advance(host.state.problem.vines[0].loaded_at - host.now)
        host.act(Press(0))
        heights.append(sum(host.state.problem.heights))
    assert (heights, host.state.deeds) == ([0, 0, 1], (0,))
    assert [event.into_place for event in happened(host, crane.Bounced)] == [False, False, True]


def test_the_rope_holds_back_whoever_creeps_alone():
    host = people("tiptoe", "cub", "cub")
    host.act(Press(0))
    host.advance(3000)
    assert host.state.problem.steps == (tiptoe.ROPE, 0)


@pytest.mark.parametrize(("level", "misses"), [("cub", 0), ("explorer", 1)])
def test_a_cub_may_freeze_a_moment_after_his_eyes_open(level, misses):
    host = people("tiptoe", level)
    host.act(Press(0))
    wait_until(host, lambda problem: problem.mood == "peeking")
    host.advance(350)
    host.act(Press(0))
    assert host.state.misses == misses


@pytest.mark.parametrize(("safe", "taken", "kept"), [(4, 12, 8), (20, 29, 28)])
def test_a_sneeze_costs_half_the_last_gain_but_never_the_gold(safe, taken, kept):
    terms = Terms(("cub",), 1)
    caught = replace(tiptoe.Tiptoe.start(terms), mood="peeking", creeping=(True,), steps=(taken,), safe=safe)
    assert caught.tick(terms, caught.due(terms)).state.steps == (kept,)


def test_a_wrong_drum_keeps_the_notes_played_and_the_oracle_plays_only_the_rest():
    host = people("drums", "cub", "cub")
    tune = wait_until(host, lambda problem: problem.phase == "playing").tune(host.state.terms)
    host.act(Press(tune[0]))
    host.advance(500)
    host.take_steps()
    host.act(Press(1 - tune[1]))
    assert wait_until(host, lambda problem: problem.phase == "playing").place == 1
    assert tuple(event.drum for event in happened(host, drums.Sounded)) == tune[1:]


def test_drumming_while_the_oracle_plays_costs_nothing():
    host = people("drums", "cub", "cub")
    wait_until(host, lambda problem: problem.heard == 1)
    host.act(Press(0))
    host.act(Press(1))
    assert (host.state.misses, host.state.deeds) == (0, (0, 0))
