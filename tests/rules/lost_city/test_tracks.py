"""The shipped cards and tracks, their sentences, and files that are wrong."""

import re
import shutil
from typing import get_args

import pytest

from game.content.files import ContentError
from game.content.stories import load_stories
from game.paths import LEVELS
from game.rules.lost_city import tracks as t
from game.rules.lost_city.odds import odds
from game.rules.lost_city.wording import sentence
from tests.rules.lost_city.scenario import board, challenge
from tests.shipped import PERILS, STORIES

TRACKS, CARDS = STORIES.tracks, STORIES.cards


def test_the_cards_play_tracks_3_to_64_in_order_and_the_rest_lie_inside_the_temple():
    perils = [card for peril in PERILS for card in CARDS.perils[peril]]
    cards = [*perils, *CARDS.adventures, *(CARDS.oracle[colour] for colour in t.COLOURS)]
    assert (len(perils), len(CARDS.adventures)) == (36, 20)
    assert [card.track for card in cards] == list(range(3, 65))
    assert list(TRACKS) == list(range(3, 78))
    assert len({track.title for track in TRACKS.values()}) == 75


@pytest.mark.parametrize("peril", PERILS)
def test_each_perils_four_cards_mix_the_challenges(peril):
    tracks = [TRACKS[card.track] for card in CARDS.perils[peril]]
    assert len({type(track.instruction) for track in tracks}) >= 3


def test_every_kind_of_challenge_and_outcome_is_used():
    used = [track.instruction for track in TRACKS.values()]
    used += [outcome for instruction in used for outcome in t.outcomes(instruction)]
    assert set(map(type, used)) == set(get_args(t.Instruction))


def test_l14_a_door_is_named_by_its_colour_and_a_symbol_of_its_own():
    symbols = dict(zip(t.COLOURS, ("flame", "wave", "leaf", "star", "moon", "feather"), strict=True))
    for colour, card in CARDS.oracle.items():
        assert f"{colour} {symbols[colour]}" in TRACKS[card.track].title.lower()


def winning_odds(outcome):
    if not isinstance(outcome, t.NextTrack):
        return float(outcome == t.WinGame())
    test = TRACKS[outcome.track].instruction
    return odds(test) * winning_odds(test.success) + (1 - odds(test)) * winning_odds(test.failure)


@pytest.mark.parametrize("number", range(65, 72))
def test_a_trials_easy_path_really_is_easier(number):
    trial = TRACKS[number].instruction
    assert "easy path" in sentence(trial, TRACKS)
    assert winning_odds(trial.success) > winning_odds(trial.failure)


def test_every_sentence_is_short_and_has_no_figures():
    for track in TRACKS.values():
        said = sentence(track.instruction, TRACKS)
        assert re.fullmatch(r"[A-Z][A-Za-z ,.?]+\.", said) and len(said.split()) <= 23, said


@pytest.mark.parametrize(
    ("instruction", "said"),
    [
        (t.Move(-1), "Go back one space."),
        (t.Either((t.Coins(2), t.GoTo("grey-rock"))), "Either take two coins or go to the Grey Rock."),
        (t.NextTrack(65), "Step inside, and face the Rolling Boulder."),
        (challenge(t.OwnWeapon, weapon="net"), "Do you have a net? If you do, go forward two spaces."),
        (
            challenge(t.AskOracle),
            "Ask the Oracle. If it says yes, go forward two spaces. If not, go back three",
        ),
        (challenge(t.AskOracle, weapon="torch"), "Show a torch, or get a yes from the Oracle. If you do,"),
        (challenge(t.RollFaces, faces=(2, 4, 6)), "Roll a two, a four or a six. If you do,"),
        (challenge(t.RollFaces, faces=(6,), rolls=3), "Roll a six in three tries."),
        (challenge(t.RollTotal, total=12, rolls=3), "Roll three times and score twelve or more."),
    ],
)
def test_the_sentence_says_what_the_data_says(instruction, said):
    assert sentence(instruction, TRACKS).startswith(said)


@pytest.mark.parametrize(
    ("test", "chance"),
    [
        (challenge(t.RollFaces, faces=(5, 6), rolls=2), 5 / 9),
        (challenge(t.RollTotal, total=12, rolls=3), 3 / 8),
        (challenge(t.AskOracle), 1 / 2),
        (challenge(t.OwnWeapon, weapon="net"), 0),
    ],
)
def test_the_odds_of_a_challenge(test, chance):
    assert odds(test) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("cards", "track = 39", "track = 99", "there is no track 99"),
        ("cards", "track = 39", "track = 39, coins = 1", "unknown field `coins`"),
        ("cards", "track = 3,", "track = 40,", "track 40 is a peril, and needs a challenge"),
        ("cards", "track = 39", "track = 72", "track 72 has an outcome that belongs in the Temple"),
        ("cards", "track = 59", "track = 40", "track 40 is in the Temple"),
        ("cards", "\nred =", "\n# red =", "no red card"),
        ("tracks", "number = 4\n", "number = 3\n", "track 3 is there twice"),
        ("tracks", "instruction.track = 65", "instruction.track = 59", "track 59 leads back to itself"),
        ("tracks", "faces = [4, 5, 6]", "faces = [7]", "<= 6"),
        ("tracks", '"machete"', '"spoon"', "spoon"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, file, right, wrong, cause):
    path = shutil.copytree(LEVELS / "lost-city", tmp_path / "levels" / "lost-city") / f"{file}.toml"
    path.write_text(path.read_text().replace(right, wrong, 1))
    with pytest.raises(ContentError, match=cause):
        load_stories(tmp_path)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"posts": ()}, "post"), ({"rock": 3}, "tokens"), ({"rock": 0}, "compass"), ({"jetty": 22}, "jetty")],
)
def test_a_board_that_cannot_be_played_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        STORIES.setup(board(**changes))
