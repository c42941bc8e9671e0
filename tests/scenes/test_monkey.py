import pytest

from tools.soak.monkey import sitting


@pytest.mark.parametrize("seed", range(3))
def test_random_input_raises_nothing_and_meets_no_dead_end(home, seed):
    seen = sitting(4000, seed, home)
    assert seen.total() == 4000 and len(seen) >= 3
