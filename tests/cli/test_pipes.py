import pytest

from tests.cli.running import assert_fails_in_one_line, run


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_pipes_carry_utf8_whatever_the_locale(home, encoding):
    made = run("new-board", "Даша", PYTHONIOENCODING=encoding)
    assert made.stdout == f"{home / 'boards' / 'Даша.tmx'}\n"
    assert_fails_in_one_line(run("Даша", module="tools.simulate", PYTHONIOENCODING=encoding), "Даша")
