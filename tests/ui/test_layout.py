from game.engine.geometry import Box
from game.ui.layout import FILL, above, anchored, below, columns, grid, left_of, right_of, rows

BOX = Box(100, 50, 400, 200)


def test_fills_share_what_fixed_sizes_and_gaps_leave():
    assert [(box.x, box.w) for box in columns(BOX, FILL, 60, FILL, gap=10)] == [
        (100, 160),
        (270, 60),
        (340, 160),
    ]


def test_fixed_sizes_are_centred_as_a_group():
    assert rows(BOX, 40, 50, gap=10) == [Box(100, 100, 400, 40), Box(100, 150, 400, 50)]


def test_a_grid_is_in_reading_order():
    assert [box[:2] for box in grid(BOX, 2, 2)] == [(100, 50), (300, 50), (100, 150), (300, 150)]


def test_anchors_keep_their_margin():
    assert anchored(BOX, "bottom-right", 40, 20, margin=5) == Box(455, 225, 40, 20)
    assert anchored(BOX, "top", FILL, 20, margin=5) == Box(105, 55, 390, 20)


def test_neighbours_share_a_side():
    assert (below(BOX, 9, 1), above(BOX, 9, 1)) == (Box(100, 251, 400, 9), Box(100, 40, 400, 9))
    assert (right_of(BOX, 9, 1), left_of(BOX, 9, 1)) == (Box(501, 50, 9, 200), Box(90, 50, 9, 200))
