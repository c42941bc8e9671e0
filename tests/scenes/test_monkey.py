import pytest

from game.catalogue import GAMES
from tools.soak.monkey import STARTS, sitting


@pytest.mark.parametrize("start", STARTS)
def test_random_input_raises_nothing_and_meets_no_dead_end(home, start):
    events = 800 if start in GAMES else 50
    seen = sitting(start, events, 0, home)
    assert seen.total() == events
    assert start == "title" or next(iter(seen)) != "Title", "the start was not reached"
