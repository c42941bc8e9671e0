from msgspec.structs import replace

from game.rules.team.problem import Terms
from game.rules.team.raft import BUMP_MS, PULL, STROKE_MS, Bumped, Picked, Raft, gap, leg_ms

TERMS = Terms(("cub", "legend"), 1)
RAFT = Raft.start(TERMS)


def paddled(seat, times, terms=TERMS):
    raft = Raft.start(terms)
    for now in times:
        raft = raft.press(terms, seat, now).state
    return raft


def test_a_stroke_pulls_towards_the_paddler_and_a_pair_share_the_work():
    assert [paddled(seat, [0]).place for seat in (0, 1)] == [-PULL, PULL]
    assert paddled(2, [0], Terms(("cub",) * 4, 1)).place == -PULL // 2


def test_hurried_strokes_go_no_further():
    assert paddled(1, range(0, STROKE_MS + 1, 100)).place == paddled(1, [0, STROKE_MS]).place


def test_the_gap_has_bananas_and_the_rocks_bounce_the_raft_into_it_late():
    assert paddled(0, [0, 500]).tick(TERMS, RAFT.arrives).events == [Picked()]
    raft, events = paddled(1, [0]).tick(TERMS, RAFT.arrives)
    assert (events, raft.picked, raft.place) == ([Bumped()], 0, gap(TERMS, 0))
    assert raft.arrives == RAFT.arrives + BUMP_MS + leg_ms(TERMS)


def test_the_gap_is_wider_when_a_cub_must_paddle_to_it():
    rightwards = next(row for row in range(9) if gap(TERMS, row) > 0)
    short = [replace(RAFT, passed=0, place=-40), replace(RAFT, passed=rightwards, place=40)]
    events = [replace(raft, stroked_at=(0, 0)).tick(TERMS, RAFT.arrives).events for raft in short]
    assert events == [[Picked()], [Bumped()]]


def test_no_gap_is_straight_after_another():
    assert all(gap(TERMS, row) != gap(TERMS, row + 1) for row in range(200))
