import math
from itertools import combinations, pairwise

import pytest

from game.content.geometry import away, bearing
from game.content.trails.complete import Playable, complete
from game.content.trails.draft import MOST_SPACES, new_draft
from game.content.trails.pen import Pen, drawn
from tests.content.trails.drafts import COMPASS, SNAKE, nearest_space, playable
from tests.shipped import PERILS, STORIES
from tools.trails.scribbles import check, draw


def test_spaces_appear_under_the_finger_and_stay_there():
    pen, before = Pen(new_draft()), []
    for x in range(130, 1400, 7):
        pen.move((x, 830))
        assert pen.spaces[: len(before)] == before and x - pen.spaces[-1][0] < 120
        before = list(pen.spaces)
    assert pen.lift().path[: len(before)] == before


def test_a_wobbly_line_is_smoothed():
    path = drawn(new_draft(), [(x, 830 + 16 * math.sin(x / 9)) for x in range(130, 1400, 5)]).path
    assert max(abs(bearing(a, b)) for a, b in pairwise(path)) < math.radians(8)


def test_a_first_stroke_brings_the_compass_and_a_later_one_joins_on():
    first = drawn(new_draft(), [(800, 200), (1200, 200)])
    assert first.path[0] == (800, 200)
    second = drawn(first, [(1200, 600), (600, 600)])
    assert second.path[: len(first.path)] == first.path and nearest_space(second, (1190, 400)) < 50


@pytest.mark.parametrize("degrees", [90, 60, 35])
def test_a_path_can_cross_itself(degrees):
    slant = math.radians(degrees)
    end = away((700, 500), slant, 380)
    result = playable(
        drawn(new_draft(), [(100, 500), (1200, 500), (1200, 120), away((700, 500), slant, -380), end])
    )
    assert math.dist(result.draft.path[-1], end) < 80
    assert [space.at for space in result.board.trail] == result.draft.path


def test_a_line_that_goes_back_over_itself_gets_a_lane_of_its_own():
    path = playable(drawn(new_draft(), [(200, 500), (1300, 500), (300, 500)])).draft.path
    assert len(path) > 28 and min(math.dist(a, b) for a, b in combinations(path, 2)) >= 60


def test_an_endless_stroke_stops_at_the_limit():
    rows = [(x, y) for row, y in enumerate(range(900, 0, -80)) for x in (50, 1490)[:: -1 if row % 2 else 1]]
    assert len(playable(drawn(new_draft(), rows)).board.trail) == MOST_SPACES


def test_a_dot_and_a_short_line_get_a_hint_at_the_place_to_draw_from():
    dot = complete(drawn(new_draft(), [COMPASS]), PERILS)
    assert (dot.cause, dot.at) == ("no-path", COMPASS)
    short = complete(drawn(new_draft(), [COMPASS, (600, 830)]), PERILS)
    assert (short.cause, short.at) == ("too-short", short.draft.path[-1])
    playable(drawn(short.draft, SNAKE[1:]))


def test_scribbles_play_or_get_a_hint_and_nine_in_ten_long_ones_play(tmp_path):
    outcomes = [draw(number, PERILS) for number in range(50)]
    for outcome in outcomes:
        check(outcome.result, tmp_path / "scribble.tmx", STORIES)
    long = [isinstance(outcome.result, Playable) for outcome in outcomes if outcome.is_long]
    assert len(long) > 25 and sum(long) >= 0.9 * len(long)
