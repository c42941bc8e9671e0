"""The Grand Expedition's own rules."""

import pytest
from msgspec.structs import replace

from game.rules.grand import RULES
from game.rules.grand.actions import BuySand
from game.rules.grand.events import OrdealSet, SandRanOut, SandStarted
from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.hourglass import LastGrain
from game.rules.problems.mask import Mask
from game.rules.problems.play import TurnCard
from game.rules.problems.search import Search
from game.rules.problems.table import PressKey, kind_of
from game.rules.problems.temple import Temple
from game.rules.problems.toss import Catch, Toss
from tests.rules.grand.expedition import CROCODILE, PIRANHAS, Expedition
from tests.rules.lost_city.random_play import setups
from tests.rules.lost_city.scenario import JETTY, TEMPLE, of, small_setup
from tests.shipped import STORIES


def at_the_crocodile(**terms):
    game = Expedition(**terms)
    game.meet_peril(CROCODILE)
    return game


def test_on_a_red_space_the_track_tells_only_its_story_and_an_ordeal_follows():
    game = Expedition()
    _, played, ordeal = game.meet_peril(CROCODILE)
    assert played == e.TrackPlayed(3, story_only=True)
    assert ordeal == OrdealSet(0, 2, game.ordeal.sand_ms, spared=None)


def test_an_adventure_keeps_its_instruction():
    game = Expedition()
    game.walk_to(3)
    game.do(game.legal[0])
    assert not of(e.TrackPlayed, game.do(a.DrawCard()))[0].story_only
    assert game.ordeal is None


@pytest.mark.parametrize(("space", "problems"), [(11, 1), (15, 2), (24, 2), (29, 3), (71, 3)])
def test_there_are_more_problems_as_the_trail_goes_on_and_no_two_alike(space, problems):
    game = Expedition(setup=setups()[0])
    game.meet_peril(space)
    assert len(game.ordeal.cards) == len(set(map(type, game.ordeal.cards))) == problems
    assert problems < 3 or Temple in map(type, game.ordeal.cards)


def test_the_sand_waits_for_the_first_card():
    game = at_the_crocodile()
    assert (game.legal, RULES.deadline(game.state)) == ([TurnCard()], None)
    last_grain = 90_000 + game.ordeal.sand_ms
    assert game.do(TurnCard(), 90_000)[0] == SandStarted(last_grain)
    assert RULES.deadline(game.state) == (last_grain, LastGrain())


def test_the_hourglass_is_set_by_the_players_level():
    cub, explorer, legend = (at_the_crocodile(level=name).ordeal for name in ("cub", "explorer", "legend"))
    assert cub.cards == explorer.cards == legend.cards
    assert (cub.sand_ms, explorer.sand_ms) == (15_000, 9_000)
    assert legend.sand_ms == pytest.approx(0.75 * explorer.sand_ms, abs=1)


def test_success_has_the_cards_own_outcome():
    game = Expedition()
    game.meet_peril(PIRANHAS)
    assert e.ChallengeEnded(0, 7, passed=True) in game.solve()
    assert (game.me.space, game.legal) == (JETTY, [a.Roll()])


def test_failure_has_the_cards_own_outcome():
    game = at_the_crocodile(coins=0)
    game.do(TurnCard())
    assert game.run_out()[:2] == [SandRanOut(), e.ChallengeEnded(0, 3, passed=False)]
    assert (game.me.space, game.ordeal, game.state.table.card) == (CROCODILE - 5, None, None)


def test_a_move_counts_only_before_the_last_grain():
    game = at_the_crocodile()
    game.face(Toss)
    last = game.ordeal.glass.last_grain
    assert RULES.apply(game.state, Catch(), last - 1).state.ordeal is None
    assert RULES.apply(game.state, Catch(), last).state is game.state
    assert RULES.apply(game.state, LastGrain(), last - 1).state is game.state


def test_the_weapon_that_the_card_names_spares_the_longest_problem_and_another_weapon_none():
    armed, other = Expedition(weapons=("machete",)), at_the_crocodile(weapons=("net",))
    *_, shown, ordeal = armed.meet_peril(CROCODILE)
    assert shown == e.WeaponShown(0, "machete")
    assert {*armed.ordeal.cards, ordeal.spared} == set(other.ordeal.cards)
    assert ordeal.problems == 1 and armed.ordeal.sand_ms < other.ordeal.sand_ms / 2


def test_if_the_only_problem_is_spared_the_peril_is_passed_at_once():
    game = Expedition(setup=setups()[0], weapons=("machete",))
    assert e.ChallengeEnded(0, 3, passed=True) in game.meet_peril(CROCODILE)


def test_a_coin_buys_more_sand_once_and_the_problem_goes_on_where_it_was():
    game = at_the_crocodile()
    game.face(Temple)
    game.run_out()
    assert (game.legal, RULES.deadline(game.state)) == ([BuySand(), a.Decline()], None)
    card = game.state.table.card
    game.do(BuySand(), 60_000)
    assert (game.me.coins, game.state.table.card) == (2, card)
    assert game.ordeal.glass.last_grain > game.now
    assert e.ChallengeEnded(0, 3, passed=False) in game.run_out()


def test_no_problem_can_be_solved_while_the_player_weighs_up_buying_sand():
    game = at_the_crocodile()
    game.face(Toss)
    game.run_out()
    assert RULES.apply(game.state, Catch(), game.now).state is game.state
    assert e.ChallengeEnded(0, 3, passed=False) in game.do(a.Decline())
    assert game.me.coins == 3


def test_the_tiles_stay_put_but_are_covered_again_and_the_gems_go_back():
    game = at_the_crocodile()
    before = game.state.table
    game.face(Search, Mask)
    game.solve()
    after = game.state.table
    assert (after.tiles, after.face_up, after.bag) == (before.tiles, (), before.bag)
    assert any(after.seen)


def test_whoever_snatches_the_adventurer_takes_a_coin_and_the_problem_counts_as_solved():
    game = at_the_crocodile()
    game.face(Adventurer)
    game.do(PressKey(1), 400)
    events = game.run_out()
    assert e.CoinsMoved(1, e.Hoard(), e.Hand(1), "won") in events
    assert e.ChallengeEnded(0, 3, passed=True) in events


def test_another_players_false_start_gives_a_second_of_sand_five_at_most():
    game = at_the_crocodile()
    game.face(Temple)
    last = game.ordeal.glass.last_grain
    game.do(PressKey(0), 400)
    assert game.ordeal.glass.last_grain == last
    for _ in range(7):
        game.do(PressKey(1), 10)
    assert game.ordeal.glass.last_grain == last + 5000


def test_the_final_challenge_is_a_temple_and_a_mask_and_wins_the_game():
    game = Expedition(weapons=("machete",))
    played = of(e.TrackPlayed, game.meet_final("green"))
    assert [track.story_only for track in played] == [False, False, True]
    assert list(map(type, game.ordeal.cards)) == [Temple, Mask]
    game.solve()
    assert RULES.winners(game.state) == (0,)


def test_the_hard_path_has_less_sand():
    easy, hard = Expedition(weapons=("torch",)), Expedition(weapons=("net",), coins=0)
    easy.meet_final("purple")
    hard.meet_final("purple")
    hard.arrange(lambda game: game.load("rolls", lambda play: play.roll("move") == 1))
    hard.do(a.Roll())
    assert hard.ordeal.sand_ms < easy.ordeal.sand_ms


def test_a_failed_final_challenge_invites_the_next_player_and_the_next_try_has_more_sand():
    game = Expedition(weapons=("machete",), coins=0)
    game.meet_final("green")
    first_glass = game.ordeal.sand_ms
    game.do(TurnCard())
    assert e.TempleOffered(1) in game.run_out()
    game.walk_to(20)
    assert game.me.space == TEMPLE
    game.enter("green")
    assert game.ordeal.sand_ms > first_glass


def test_the_time_spent_on_ordeals_is_kept():
    game = at_the_crocodile(coins=0)
    glass = game.ordeal.sand_ms
    game.do(TurnCard(), 4000)
    game.run_out()
    assert game.state.ordeal_ms == 4000 + glass


@pytest.mark.parametrize("seed", range(4))
def test_an_ordeal_starts_with_the_problems_that_suit_its_story(seed):
    setup = small_setup()
    tracks = {number: replace(track, problems=("mask", "toss")) for number, track in setup.tracks.items()}
    game = Expedition(setup=replace(setup, tracks=tracks), seed=seed)
    game.meet_peril(CROCODILE)
    assert [kind_of(card) for card in game.ordeal.cards] == ["mask", "toss"]


def test_every_peril_names_two_problems_that_the_box_holds():
    kinds = {kind_of(card) for card in Expedition().state.box.cards}
    for card in sum(STORIES.cards.perils.values(), ()):
        assert len(kinds & set(STORIES.tracks[card.track].problems)) == 2, card
