"""Whatever is played, the game goes on to a winner and nothing is gained or lost."""

from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from game.rules.lost_city import RULES, Action, Event, State, check, new_game
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.actions import EndNow
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.state import Explorer, Turn
from tests.rules.lost_city.random_play import MOST_STEPS, random_game, setups
from tests.rules.lost_city.scenario import Game


@pytest.fixture(scope="module")
def steps():
    return [step for seed in range(100) for step in random_game(seed)]


def test_random_games_end_and_use_every_action_event_and_phase(steps):
    assert {type(action) for _, action, _ in steps} == set(get_args(Action)) - {EndNow}
    assert {type(event) for *_, step in steps for event in step.events} == set(get_args(Event))
    assert {type(step.state.table.phase) for *_, step in steps} == set(get_args(p.Phase)) - {p.InOrdeal}


def test_every_track_from_3_to_77_is_reached(steps):
    played = {event.track for *_, step in steps for event in step.events if isinstance(event, e.TrackPlayed)}
    assert played == set(range(3, 78))


def test_the_events_alone_tell_a_screen_where_every_piece_coin_weapon_and_token_went(steps):
    for before, _, (after, events) in steps:
        spaces, purses, racks, tokens = seen(before.table)
        for event in events:
            match event:
                case e.PieceMoved(seat, path):
                    assert spaces[seat] == path[0]
                    spaces[seat] = path[-1]
                case e.PlacesSwapped(seat, other, places):
                    spaces[seat], spaces[other] = places
                case e.CoinsMoved(count, source, target):
                    purses[source] -= count
                    purses[target] += count
                case e.WeaponMoved(weapon, source, target):
                    racks[source].remove(weapon)
                    racks[target].add(weapon)
                case e.TokenMoved(source, target):
                    tokens.remove(source)
                    tokens.add(target)
        assert (spaces, purses, racks, tokens) == seen(after.table)


def seen(table):
    hands = {e.Hand(seat): explorer for seat, explorer in enumerate(table.explorers)}
    purses = {hand: explorer.coins for hand, explorer in hands.items()} | {e.Hoard(): table.temple_coins}
    racks = {hand: set(explorer.weapons) for hand, explorer in hands.items()}
    racks |= {e.Post(post): set(stock) for post, stock in table.stock.items()}
    return [explorer.space for explorer in table.explorers], purses, racks, set(table.tokens)


@pytest.mark.parametrize("seed", range(4))
def test_saving_and_loading_at_every_step_changes_nothing(seed):
    for state, action, step in random_game(seed):
        loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
        assert loaded == state
        assert RULES.apply(loaded, action, step.state.now) == step


def test_an_illegal_action_changes_nothing(steps):
    luck = Random(0)
    for (state, *_), (_, action, _) in zip(luck.sample(steps, 3000), luck.sample(steps, 3000), strict=True):
        if action not in RULES.legal_actions(state):
            after, events = RULES.apply(state, action, 10**6)
            assert after is state and not events


@pytest.mark.parametrize("seed", range(12))
def test_a_family_that_only_ever_takes_the_default_finishes(seed):
    state = new_game(setups()[seed % 4], 2 + seed % 3, 0, seed)
    for now in range(MOST_STEPS):
        if actions := prompted(state.setup, state.table):
            state = RULES.apply(state, actions[0], now).state
    assert RULES.winners(state)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"temple_coins": 14}, "19 coins"),
        ({"explorers": (Explorer(),)}, "number of players"),
        ({"explorers": (Explorer(space=99), Explorer())}, "off the trail"),
        ({"explorers": (Explorer(weapons=("net",)), Explorer())}, "one of each weapon"),
        ({"stock": {}}, "stock"),
        ({"tokens": (1, 1, 5, 7)}, "four tokens"),
        ({"tokens": (0, 3, 5, 7)}, "yellow"),
        ({"piles": {}}, "piles"),
        ({"turn": Turn(2)}, "no seat"),
        ({"played": (e.TrackPlayed(99),)}, "unknown track"),
        ({"raft_queue": (0,)}, "raft"),
        ({"phase": p.Facing(99)}, "no challenge"),
        ({"phase": p.Facing(72)}, "does not fit"),
        ({"phase": p.Drawing("bat-caves")}, "does not fit"),
        ({"phase": p.Visiting()}, "does not fit"),
        ({"phase": p.InOrdeal(3)}, "does not fit"),
        ({"phase": p.Over()}, "does not fit"),
        ({"phase": p.LosingWeapon()}, "nothing can be done"),
    ],
)
def test_check_names_what_is_wrong_with_an_impossible_table(changes, fault):
    game = Game()
    game.change(**changes)
    with pytest.raises(ValueError, match=fault):
        check(game.state)


def test_check_refuses_a_race_that_would_wait_for_ordeals():
    state = Game().state
    with pytest.raises(ValueError, match="another kind of game"):
        check(replace(state, setup=replace(state.setup, ordeals=True)))
