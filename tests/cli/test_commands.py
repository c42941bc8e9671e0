import json
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

from game import VERSION
from game.catalogue import GAMES
from game.content.boards import shipped_boards
from game.paths import DATA
from tests.cli.running import assert_fails_in_one_line, run
from tests.shipped import load_board
from tools.simulate import simulate

SHORT = shipped_boards()[1]


def test_version_and_help():
    assert run("--version").stdout == f"jungle-expedition {VERSION}\n"
    assert all(command in run("--help").stdout for command in ("play", "demo", "tracks", "saves", "check"))


def test_tracks_lists_all_77():
    tracks = json.loads(run("tracks", "--json").stdout)
    assert [track["number"] for track in tracks] == list(range(1, 78))
    assert Counter(track["kind"] for track in tracks) == {
        "intro": 1,
        "music": 1,
        "peril": 36,
        "adventure": 20,
        "finale": 19,
    }
    assert all(Path(track["file"]).is_file() and track["seconds"] and track["title"] for track in tracks)
    assert [track["number"] for track in tracks if not track["transcript"]] == [2]


def test_check_passes_the_shipped_content():
    assert run("check").stdout.startswith("all is well: 74 cards, 2 boards, ")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (
            "levels/treasure/box.toml",
            "toss = 12",
            "tos = 12",
            "box.toml: Object contains unknown field `tos`",
        ),
        ("levels/lost-city/cards.toml", "track = 39", "track = 99", "track 99"),
        ("audio/tracks.json", '"instruction":"Roll', '"instruction":"Toss', "no longer match its rule"),
        ("audio/tracks/40.ogg", None, None, "track 40 is missing"),
    ],
)
def test_check_names_broken_content(tmp_path, monkeypatch, file, old, new, cause):
    for folder in ("game", "levels", "audio"):
        shutil.copytree(DATA / folder, tmp_path / folder, ignore=shutil.ignore_patterns("sources"))
    broken = tmp_path / file
    if old:
        broken.write_text(broken.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    else:
        broken.unlink()
    monkeypatch.chdir(tmp_path)
    assert_fails_in_one_line(run("check"), cause)


@pytest.mark.parametrize("kind", ["board", "temple"])
def test_a_starter_map_is_copied_once_and_passes_the_check(home, kind):
    path = Path(run(f"new-{kind}", "Our garden").stdout.strip())
    assert path == home / f"{kind}s" / "Our garden.tmx" and run("check", path).returncode == 0
    assert_fails_in_one_line(run(f"new-{kind}", "Our garden.tmx"), "there already")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "invalid choice: 'chess'"),
        ("play treasure --bots 4", "2 to 4 players, bots included, not 5"),
        ("play treasure --player Ann --bots 0", "not 1"),
        ("play treasure --board x.tmx", "no board"),
        ("play lost-city --board nowhere.tmx", "nowhere.tmx: "),
        ("demo grand --speed 0", "'0' is not a number above 0"),
        ("demo grand --speed nan", "'nan' is not a number above 0"),
        ("demo grand --seed x", "invalid int value"),
        ("check README.md", "not Tiled's XML"),
        ("new-board ../x", "a name has"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, cause):
    assert_fails_in_one_line(run(*arguments.split()), cause)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("treasure --players 5", "2 to 4"),
        ("treasure --players 2 --bots hard", "one name for each of 2"),
        ("grand --players 2 --levels cub,ace", "'ace' is not one of"),
        ("grand --games 0", "at least 1"),
        ("grand --chapter 2", "has no chapters"),
        ("rescue --chapter 13", "invalid choice"),
    ],
)
def test_a_bad_argument_to_the_simulator_gets_one_line(arguments, cause):
    assert_fails_in_one_line(run(*arguments.split(), module="tools.simulate"), cause)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line_and_harms_no_save():
    nothing = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    assert_fails_in_one_line(run("play", "treasure", **nothing), "no display")
    assert run("saves", "--json").stdout == "[]\n"


def test_plain_pygame_gets_the_cure(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    assert_fails_in_one_line(run(PYTHONPATH=str(tmp_path)), "pip install pygame-ce")


@pytest.mark.parametrize("game", GAMES)
def test_simulate_prints_the_same_result_lines_for_the_same_seed(game):
    arguments = (
        game,
        "--players",
        3,
        "--games",
        2,
        "--seed",
        4,
        "--bots",
        "child,hard,random",
        "--levels",
        "cub,legend,cub",
    )
    printed = run(*arguments, module="tools.simulate").stdout
    own_keys = {"treasure": {"gold", "cards", "expeditions"}, "rescue": {"chapter", "stars", "deeds"}}
    keys = own_keys.get(game, {"tracks", "first_at_temple", "turns"})
    assert [set(json.loads(line)) for line in printed.splitlines()] == [{"winners", "minutes", *keys}] * 2
    assert run(*arguments, module="tools.simulate").stdout == printed


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_plays_to_the_end_with_no_audio_device_and_saves_nothing(home, game):
    board = ("--board", SHORT) if GAMES[game].has_board else ()
    done = run(
        "demo", game, "--bots", 2, "--seed", 1, "--speed", 5000, *board, SDL_AUDIODRIVER="no-such-driver"
    )
    assert json.loads(done.stdout)["winners"] and not done.stderr and not home.exists()


@pytest.mark.parametrize("game", ["lost-city", "grand"])
@pytest.mark.parametrize("board", shipped_boards(), ids=lambda path: path.stem)
def test_the_playing_time_in_the_lobby_is_near_the_simulated_one(game, board):
    minutes = sorted(
        line["minutes"] for line in simulate(game, ["medium"] * 4, ["explorer"] * 4, 21, 0, board)
    )
    assert GAMES[game].playing_minutes(load_board(board), 4) == pytest.approx(minutes[10], abs=5)
