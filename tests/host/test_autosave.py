import shutil

import pytest
from msgspec.structs import replace

from game.catalogue import GAMES, new_host
from game.host.autosave import begin, restore, resume, snapshot
from game.rules.players import Player
from game.rules.treasure.actions import DrawGem, SetOut
from game.storage.formats import Save, decode
from game.storage.store import Store
from tests.storage.helpers import TREASURE, kinds, moment, on_disk, play, resumed, saves, set_aside, start
from tools.soak.games import random_game, steps


@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_at_every_step_gives_the_same_game(name):
    unbroken, host = random_game(name, 1), random_game(name, 1)
    for _ in steps(unbroken):
        host = restore(host.game, decode(snapshot(host, "0", "0")(), Save))
        next(steps(host))
        assert moment(host) == moment(unbroken)
        assert host.take_steps() == unbroken.take_steps()
    assert host.over


def test_the_clock_is_saved_twice_a_second_while_the_sand_runs(store, folder):
    host = new_host("treasure", (Player("tiger"), Player("frog")), 1)
    autosave = begin(store, host)

    def saved_clock_after(ms):
        host.advance(ms)
        autosave.update()
        store.writer.wait()
        return resumed(Store(folder)).now

    assert saved_clock_after(5000) == 0
    assert host.act(SetOut()) and host.act(DrawGem())
    assert [saved_clock_after(ms) for ms in (0, 499, 1, 7)] == [5000, 5000, 5500, 5500]
    autosave.flush()
    assert saved_clock_after(0) == 5507


def test_a_change_of_players_is_saved(store, folder):
    host, autosave = start(store)
    host.reseat(0, replace(host.players[0], bot=None))
    autosave.update()
    store.close()
    assert on_disk(folder) == moment(host)


def test_a_finished_game_leaves_no_save(store, folder):
    host, autosave = start(store)
    host.play_out()
    autosave.update()
    autosave.flush()
    assert (saves(store), kinds(store), [*folder.rglob("treasure*")]) == ([], [], [])


def test_a_resumed_game_carries_on_in_its_own_save(store, folder):
    play(store, *start(store), 5)
    for _ in range(2):
        autosave = resume(store, TREASURE)
        play(store, host := autosave.host, autosave, 5)
    assert (on_disk(folder), kinds(store), set_aside(folder)) == (moment(host), [], [])


def test_a_new_game_keeps_the_unfinished_one_whole(store, folder):
    old, autosave = start(store)
    play(store, old, autosave, 20)
    resumed(store)
    new, _ = start(store)
    (notice,) = store.take_notices()
    assert (notice.kind, on_disk(folder)) == ("replaced", moment(new))
    shutil.copy(notice.file, folder / "treasure.json")
    assert on_disk(folder) == moment(old)


def test_finishing_a_game_spares_the_save_of_another_copy(store, folder):
    host, autosave = start(store)
    other, _ = start(Store(folder), seed=2)
    host.play_out()
    autosave.update()
    store.close()
    assert on_disk(folder) == moment(other)
