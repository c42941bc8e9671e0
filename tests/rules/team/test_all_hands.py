import pytest
from msgspec.structs import replace

from game.rules.team.all_hands import COUNT, TIRES_AFTER, AllHands, Hopped, Slipped, Unfooled
from game.rules.team.problem import Terms

TERMS = Terms(("cub", "legend"), 1)
SWING = replace(AllHands.start(TERMS), counted=COUNT)


def jumped(swing, *offsets):
    for seat, offset in sorted(enumerate(offsets), key=lambda jump: jump[1]):
        swing = swing.press(TERMS, seat, SWING.crosses + offset).state
    return swing


@pytest.mark.parametrize(
    ("cub", "legend", "won"),
    [(0, 0, 1), (380, 0, 1), (0, 380, 0), (380, 150, 1), (380, -150, 0), (600, 600, 0)],
)
def test_paws_must_land_together_and_near_the_crossing(cub, legend, won):
    assert jumped(SWING, cub, legend).won == won


def test_one_player_is_not_enough():
    swing = jumped(SWING, 0)
    assert swing.tick(TERMS, swing.due(TERMS)).events == [Slipped()]


def test_fidgeting_is_free_until_she_is_near_and_then_there_is_one_jump():
    assert SWING.press(TERMS, 0, SWING.crosses - 1200) == (SWING, [Hopped(0)])
    assert jumped(jumped(SWING, -700), 0, 0).won == 0


def test_a_team_that_keeps_missing_is_let_off_once():
    swing = jumped(replace(SWING, slips=TIRES_AFTER), -800, 800)
    assert (swing.won, swing.tired) == (1, False)


def test_the_decoy_is_beaten_by_standing_still():
    terms = Terms(("cub",), 1, twists=("decoy",))
    swings = (replace(AllHands.start(terms), counted=COUNT, swings=n) for n in range(4))
    swing = next(swing for swing in swings if swing.decoy(terms))
    assert swing.tick(terms, swing.due(terms)).events == [Unfooled()]
    fooled = swing.press(terms, 0, swing.crosses).state
    assert (fooled.won, fooled.tick(terms, fooled.due(terms)).events) == (0, [Slipped()])
