import math
from itertools import combinations
from statistics import median

import pytest

from game.content.check import check_map
from game.content.geometry import gap
from game.content.trails.file import map_bytes
from game.content.trails.surprise import LENGTHS, LONGEST, SHORTEST, surprise
from tests.cli.running import assert_fails_in_one_line, run
from tests.shipped import PERILS, STORIES, load_board
from tools.simulate import simulate


@pytest.mark.parametrize("minutes", [SHORTEST, *LENGTHS, LONGEST])
def test_a_surprise_passes_the_check_and_lasts_about_as_long_as_was_asked(tmp_path, minutes):
    made, path = surprise(minutes, 1, PERILS), tmp_path / "surprise.tmx"
    path.write_bytes(map_bytes(made.draft))
    assert "ready to play" in check_map(path, STORIES) and load_board(path) == made.board
    games = simulate("lost-city", ["medium"] * 4, ["explorer"] * 4, 7, 0, path)
    assert median(game["minutes"] for game in games) == pytest.approx(minutes, rel=0.3)


@pytest.mark.parametrize("seed", range(6))
def test_a_surprise_has_no_crossing_and_no_crowding(seed):
    board = surprise(LENGTHS[seed % 3], seed, PERILS).board
    path = [space.at for space in board.trail]
    assert all(gap(at, path[index + 4 :]) > 125 for index, at in enumerate(path))
    assert all(gap(each.at, path) > 0.4 * each.width + 20 for each in board.landmarks)
    assert all(math.dist(a.at, b.at) > 0.4 * (a.width + b.width) for a, b in combinations(board.landmarks, 2))


def test_a_seed_gives_its_own_trail_every_time():
    boards = [surprise(10, seed, PERILS).board for seed in (1, 2, 3, 1)]
    assert boards[0] == boards[3] and len({board.trail for board in boards}) == 3


def test_the_command_makes_the_same_trail_under_the_name_that_it_is_given(home):
    done = run("new-board", "Volcano", "--surprise", "--seed", 5, "--minutes", 12)
    path = home / "boards" / "Volcano.tmx"
    assert done.stdout.strip() == str(path) and (home / "boards" / "pictures" / "zartak.png").is_file()
    assert (load_board(path).title, load_board(path).trail) == (
        "Volcano",
        surprise(12, 5, PERILS).board.trail,
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [(("--surprise", "--minutes", "nan"), "from 8 to 60"), (("--seed", 1), "add --surprise")],
)
def test_the_command_refuses_what_it_cannot_make(home, options, cause):
    assert_fails_in_one_line(run("new-board", "Volcano", *options), cause)
    assert not home.exists()
