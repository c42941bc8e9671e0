"""Random play, saving, and the Grand Expedition's bots."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots.grand import plan
from game.catalogue import GAMES
from game.host.host import Host
from game.rules.grand import RULES, check
from game.rules.grand.actions import BuySand
from game.rules.lost_city.actions import Decline
from game.rules.players import BOT_KINDS, Player
from game.rules.problems.temple import Temple
from tests.rules.grand.expedition import CROCODILE, Expedition, random_game, start
from tests.rules.lost_city.scenario import small_setup


@pytest.fixture(scope="module")
def steps():
    return [step for seed in range(8) for step in random_game(seed)]


def test_random_games_end_and_pass_through_every_stage_of_an_ordeal(steps):
    assert {state.ordeal.phase for state, *_ in steps if state.ordeal} == {"ready", "running", "out-of-sand"}
    assert sum(bool(RULES.winners(step.state)) for *_, step in steps) == 8


def test_an_illegal_action_changes_nothing(steps):
    luck = Random(0)
    for state, _, now, _ in luck.sample(steps, 600):
        action, due = luck.choice(steps)[1], RULES.deadline(state)
        if action not in RULES.legal_actions(state) and not (due and due.at <= now):
            after, events = RULES.apply(state, action, now)
            assert after is state and not events


def other_secrets(state):
    """Another seed, other cards to come, and the tiles that have never shown in another order."""
    table, ordeal = state.table, state.ordeal
    covered = [tile for tile, seen in zip(table.tiles, table.seen, strict=True) if not seen]
    tiles = tuple(tile if seen else covered.pop() for tile, seen in zip(table.tiles, table.seen, strict=True))
    ordeal = ordeal and replace(ordeal, cards=state.box.cards[: len(ordeal.cards)])
    return replace(state, race=replace(state.race, seed=-1), table=replace(table, tiles=tiles), ordeal=ordeal)


def test_a_bot_chooses_the_same_whatever_is_hidden(steps):
    for state, *_ in steps[::3]:
        for seat in (0, 1):
            assert plan(state, seat, "hard", 7) == plan(other_secrets(state), seat, "hard", 7)


@pytest.mark.parametrize("kind", BOT_KINDS)
def test_bots_of_every_kind_finish_a_game_even_on_the_least_sand(kind):
    players = (Player("tiger", bot=kind), Player("frog", bot=kind))
    state = start(small_setup(), ("legend", "legend"), 3)
    levels = tuple(replace(level, sand_ms=20_000) for level in state.table.levels)
    host = Host(GAMES["grand"].game, replace(state, table=replace(state.table, levels=levels)), players, 3)
    host.play_out()
    assert host.winners


@pytest.mark.parametrize(("coins", "choice"), [(1, Decline()), (2, BuySand())])
def test_a_bot_buys_sand_on_the_trail_but_not_with_its_last_coin(coins, choice):
    game = Expedition(coins=coins)
    game.meet_peril(CROCODILE)
    game.face(Temple)
    game.run_out()
    assert plan(game.state, 0, "medium", 1).action == choice


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda state: replace(state, ordeal=None), "missing"),
        (lambda state: replace(state, ordeal=replace(state.ordeal, track=4)), "not the race's"),
        (lambda state: replace(state, ordeal=replace(state.ordeal, cards=())), "cards are wrong"),
        (lambda state: replace(state, table=replace(state.table, hunter=1)), "another player's"),
        (lambda state: replace(state, table=replace(state.table, bag=())), "gems"),
        (lambda state: replace(state, box=replace(state.box, cards=())), "a temple and a mask"),
        (lambda state: replace(state, failures=()), "seats"),
    ],
)
def test_check_names_what_is_wrong(spoil, fault):
    game = Expedition()
    game.meet_peril(CROCODILE)
    with pytest.raises(ValueError, match=fault):
        check(spoil(game.state))
