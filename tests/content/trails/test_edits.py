import math
from random import Random

import pytest

from game.content.geometry import gap, walk
from game.content.trails import edits
from game.content.trails.complete import Playable, complete
from game.content.trails.draft import POST, RIVER, ROCK, TEMPLE, new_draft
from game.content.trails.pen import drawn
from game.content.trails.surprise import surprise
from game.rules.lost_city.board import HUTS
from tests.content.trails.drafts import COMPASS, SNAKE, find, nearest_space, playable, snake, stamp, where
from tests.shipped import PERILS, STORIES
from tools.trails.scribbles import check, fiddle

DRAFT = snake()
UNUSED = next(peril for peril in PERILS if not where(DRAFT, peril))
USED = next(space.peril for space in DRAFT.spaces if space.peril)


def after(edit, *arguments, draft=DRAFT):
    return playable(edit(draft, *arguments)).draft


def test_a_bare_line_is_given_all_that_the_rules_need_and_some_scenery():
    STORIES.setup(playable(DRAFT).board)
    assert {TEMPLE, ROCK, RIVER, "riverside-post", "camp"} <= {each.kind for each in DRAFT.stamps}
    assert all(each.supplied for each in DRAFT.stamps) and playable(DRAFT).draft == DRAFT


def test_an_animal_changes_nothing_else():
    changed = after(edits.add_stamp, "monkey", (1450, 80))
    assert (changed.spaces, changed.raft) == (DRAFT.spaces, DRAFT.raft)
    assert all(each in changed.stamps for each in DRAFT.stamps if math.dist(each.at, (1450, 80)) > 200)


def test_drawing_on_moves_the_temple_and_leaves_what_is_far_from_it():
    short = playable(drawn(new_draft(), SNAKE[:5])).draft
    longer = playable(drawn(short, SNAKE[5:])).draft
    assert longer.spaces[:20] == short.spaces[:20] and longer.raft == short.raft
    assert math.dist(stamp(longer, TEMPLE).at, longer.path[-1]) < 220
    assert where(longer, "red")[-1] > len(short.spaces)


def test_a_peril_dropped_on_the_path_steps_aside_and_gets_red_spaces_there():
    at = DRAFT.path[where(DRAFT, "yellow")[-10]]
    changed = after(edits.add_stamp, UNUSED, at)
    assert nearest_space(changed, stamp(changed, UNUSED).at) > 70
    assert gap(at, [changed.path[index] for index in where(changed, UNUSED)]) < 150


def test_stamping_a_peril_again_moves_it_and_its_red_spaces():
    changed = after(edits.add_stamp, USED, (700, 80))
    assert [each.supplied for each in changed.stamps if each.kind == USED] == [False]
    assert all(changed.path[index][1] < 260 for index in where(changed, USED))


def test_a_peril_that_is_rubbed_out_stays_out_unless_it_was_the_last():
    draft = DRAFT
    while len(perils := [each.kind for each in draft.stamps if each.is_peril]) > 1:
        draft = after(edits.remove_stamp, find(draft, perils[0]), draft=draft)
        assert [each.kind for each in draft.stamps if each.is_peril] == perils[1:]
    assert where(after(edits.remove_stamp, find(draft, perils[0]), draft=draft), "red")


def test_there_are_never_more_than_three_posts_and_each_is_by_its_hut():
    draft = DRAFT
    for at in ((700, 680), (900, 380), (400, 80), (1000, 80), (1450, 300)):
        draft = after(edits.add_stamp, POST, at, draft=draft)
    huts = [each.at for each in draft.stamps if each.kind in HUTS]
    assert len(huts) == 3 and all(gap(draft.path[index], huts) < 220 for index in where(draft, "post"))


def test_the_raft_follows_the_first_post():
    draft = after(edits.remove_stamp, find(DRAFT, "riverside-post"))
    assert where(DRAFT, "jetty") < where(draft, "post")[:1] < where(draft, "jetty")
    assert math.dist(draft.raft[0], draft.path[where(draft, "post")[0]]) < 120


def test_the_path_goes_on_to_a_temple_or_ends_at_one_that_is_dropped_on_it():
    further = after(edits.add_stamp, TEMPLE, (1400, 330))
    assert len(further.spaces) > len(DRAFT.spaces) and math.dist(further.path[-1], (1400, 330)) < 220
    assert after(edits.add_stamp, TEMPLE, DRAFT.path[30]).path == DRAFT.path[:31]


def test_a_river_flows_through_its_stamp_from_edge_to_edge_and_bends():
    draft = after(edits.add_stamp, RIVER, (400, 360))
    line = draft.stamps[-1].line
    assert draft.depth(line[0]) < 0 and draft.depth(line[-1]) < 0 and gap((400, 360), walk(line, 10)) < 44
    bent = after(edits.move_stamp, len(draft.stamps) - 1, (400, 360), (560, 400), draft=draft)
    assert gap((560, 400), walk(bent.stamps[-1].line, 10)) < 60


def test_dragging_the_path_adds_spaces_and_leaves_the_rest():
    x, y = DRAFT.path[-6]
    draft = after(edits.move_space, len(DRAFT.spaces) - 6, (x, y + 190))
    assert len(draft.spaces) > len(DRAFT.spaces) and nearest_space(draft, (x, y + 190)) < 50
    assert draft.spaces[:40] == DRAFT.spaces[:40]


def test_a_long_surprise_whose_spaces_are_close_can_be_drawn_across():
    draft = surprise(30, 2, PERILS).draft
    crossed = playable(drawn(draft, [draft.path[-1], (draft.size[0] / 2, draft.size[1] / 2), draft.path[0]]))
    assert len(crossed.board.trail) > len(draft.spaces) + 8


def test_what_is_under_the_finger_is_found():
    assert (
        edits.space_at(DRAFT, (COMPASS[0] + 20, COMPASS[1])) == 0
        and edits.space_at(DRAFT, (700, 360)) is None
    )
    assert edits.stamp_at(DRAFT, stamp(DRAFT, TEMPLE).at) == find(DRAFT, TEMPLE)


def test_rubbing_out_the_whole_path_keeps_only_the_childs_stamps():
    hint = complete(edits.cut(after(edits.add_stamp, UNUSED, (700, 360)), 0), PERILS)
    assert hint.cause == "no-path" and [each.kind for each in hint.draft.stamps] == [UNUSED]
    assert where(playable(drawn(hint.draft, SNAKE)).draft, UNUSED)


def test_more_perils_than_a_short_trail_can_hold_ask_for_a_longer_one():
    draft = drawn(new_draft(), [COMPASS, (1250, 830)])
    for number, peril in enumerate(PERILS):
        draft = edits.add_stamp(draft, peril, (150 + 150 * number, 660 if number % 2 else 360))
    hint = complete(draft, PERILS)
    assert hint.cause == "too-short"
    assert all(where(playable(drawn(hint.draft, SNAKE[1:])).draft, peril) for peril in PERILS)


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_leave_a_trail_that_is_settled_and_saves_as_itself(tmp_path, seed):
    chance, draft = Random(seed), DRAFT
    for _ in range(15):
        result = complete(fiddle(draft, chance, PERILS), PERILS)
        check(result, tmp_path / "trail.tmx", STORIES)
        draft = result.draft
        if isinstance(result, Playable):
            assert complete(draft, PERILS) == result
