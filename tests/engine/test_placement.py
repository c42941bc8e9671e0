import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.engine.placement import Placement, choose, recall, remember
from game.engine.sdl import Screen

WINDOWS_TITLE_BAR, WINDOWS_TASK_BAR = 31, 48  # at 100%


def screen(width, height, scaling=1.0, x=0):
    return Screen(Rect(x, 0, width, height), Rect(x, 0, width, height - WINDOWS_TASK_BAR * scaling), scaling)


def fits(rect, on):
    title_bar = WINDOWS_TITLE_BAR * on.scaling
    return on.usable.contains(Rect(rect.x, rect.y - title_bar, rect.w, rect.h + title_bar))


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (1920, 1200), (2256, 1504), (3840, 2160)])
def test_a_first_window_fits_and_is_large(size, scaling):
    rect, on = choose(None, [screen(*size, scaling)])
    assert fits(rect, on) and rect.w / rect.h == pytest.approx(16 / 9, abs=0.01)
    assert rect.w >= min(1920 * scaling, 0.7 * size[0])


def test_a_window_left_on_a_second_screen_opens_there_only_while_it_exists():
    main, second = screen(1920, 1080, 1.5), screen(2560, 1440, x=-2560)
    left = Placement(-2400, 100, 2000, 1200)
    assert choose(left, [main, second]) == (left.rect, second)
    assert choose(left, [main]) == choose(None, [main])


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(-5000, 5000), st.integers(-3000, 3000), st.integers(1, 6000), st.integers(1, 4000))
def test_any_remembered_window_opens_whole_on_one_screen(x, y, w, h):
    assert fits(*choose(Placement(x, y, w, h), [screen(1920, 1080, 1.5), screen(1280, 1024, x=1920)]))


def test_it_is_remembered_in_a_new_folder(folder):
    remember(folder / "window.json", Placement(-5, 40, 800, 450, maximised=True))
    assert recall(folder / "window.json") == Placement(-5, 40, 800, 450, maximised=True)


@pytest.mark.parametrize("content", [b"", b"\xff\x00", b"[]", b'{"x": 0, "y": 0, "w": 1e99, "h": -1}'])
def test_a_damaged_file_is_ignored(tmp_path, content):
    (tmp_path / "window.json").write_bytes(content)
    assert recall(tmp_path / "window.json") is None
