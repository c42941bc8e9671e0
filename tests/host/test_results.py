"""A result is recorded exactly once, together with the winning move."""

import errno
import shutil

import pytest
from msgspec.structs import replace

from game.catalogue import GAMES, new_host
from game.host.autosave import begin, resume
from game.host.host import Host
from game.rules.players import Player
from game.storage import disk
from game.storage.store import Store
from tests.storage.helpers import kinds, saves, set_aside, start
from tools.soak.games import random_game, steps


def near_the_end(name):
    """People's game, and the move that ends it."""
    host = random_game(name, 3)
    if GAMES[name].has_chapters:  # a team may lose
        host = new_host(name, (Player("tiger", bot="hard"),), 3)
    state, now, due = [(host.state, host.now, host.due) for _ in steps(host)][-2]
    people = tuple(replace(player, bot=None) for player in host.players)
    return Host(
        host.game, state, people, 3, due.at if GAMES[name].has_chapters else max(now, due.at - 1)
    ), due.action


def win(store, name, action):
    autosave = resume(store, GAMES[name].game)
    assert autosave.host.act(action)
    autosave.update()
    store.writer.wait()


def tally(folder):
    fame = Store(folder).family.people
    return {line.games for line in fame}, sum(sum(line.wins.values()) for line in fame)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("way_out", [(), ("pause", "leave")], ids=["close", "save and leave"])
def test_leaving_at_once_after_the_winning_move_keeps_the_win(pilot, home, name, way_out):
    host, action = near_the_end(name)
    pilot.flow.play(host)
    assert pilot.stage.scene.act(action)
    for target in way_out if name != "treasure" else ():
        pilot.click(target)
    pilot.close()
    assert (tally(home), saves(Store(home))) == (({1}, 1), [])


def test_watching_the_victory_and_the_results_counts_it_once(pilot, home):
    host, action = near_the_end("lost-city")
    pilot.flow.play(host)
    pilot.stage.scene.act(action)
    pilot.click("home")
    pilot.close()
    assert tally(home) == ({1}, 1)


@pytest.mark.parametrize("steps_done", range(5))
def test_the_win_counts_once_wherever_the_program_dies(store, folder, monkeypatch, steps_done):
    host, action = near_the_end("lost-city")
    begin(store, host)
    store.close()
    left = iter(range(steps_done))

    def dying(step):
        def maybe(*arguments):
            if next(left, None) is None:
                raise OSError(errno.EIO, "dead")
            step(*arguments)

        return maybe

    with monkeypatch.context() as doomed:
        doomed.setattr(disk, "write", dying(disk.write))
        doomed.setattr(disk, "remove", dying(disk.remove))
        win(Store(folder), "lost-city", action)
    again = Store(folder)
    if saves(again):
        win(again, "lost-city", action)
    assert (tally(folder), saves(Store(folder))) == (({1}, 1), [])
    start(again, "lost-city")
    assert (kinds(again), set_aside(folder)) == ([], [])


def test_a_copy_of_a_finished_game_cannot_be_won_again(store, folder, tmp_path):
    host, action = near_the_end("treasure")
    begin(store, host)
    store.writer.wait()
    shutil.copy(folder / "treasure.json", tmp_path)
    win(store, "treasure", action)
    shutil.copy(tmp_path / "treasure.json", folder)
    assert (saves(Store(folder)), tally(folder)) == ([], ({1}, 1))


def test_two_games_with_one_seed_both_count(store, folder):
    for _ in range(2):
        host, action = near_the_end("treasure")
        begin(store, host)
        win(store, "treasure", action)
    assert tally(folder) == ({2}, 2)
