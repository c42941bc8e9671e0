import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from game.catalogue import GAMES, TREASURE, new_host
from game.host.autosave import Autosave, restore, resume, snapshot
from game.rules.players import Player
from game.rules.treasure.actions import DrawGem, SetOut
from game.storage.formats import Save, decode
from game.storage.store import Store
from tests.storage.helpers import kinds, moment, on_disk, play, set_aside, start
from tools.soak.saves import random_game, steps


@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_at_every_step_gives_the_same_game(name):
    unbroken, host = random_game(name, 1), random_game(name, 1)
    for _ in steps(unbroken):
        host = restore(host.game, decode(snapshot(host, "0")(), Save))
        next(steps(host))
        assert moment(host) == moment(unbroken)
        assert host.take_steps() == unbroken.take_steps()
    assert host.winners


def test_the_clock_is_saved_twice_a_second_while_the_sand_runs(store, folder):
    host = new_host("treasure", (Player("tiger"), Player("frog")), 1)
    autosave = Autosave(store, host)

    def saved_clock_after(ms):
        host.advance(ms)
        autosave.update()
        store.writer.wait()
        return resume(Store(folder), TREASURE).now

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
    assert (store.saves(), kinds(store), [*folder.rglob("*.json")]) == ([], [], [])


def test_a_resumed_game_carries_on_in_its_own_save(store, folder):
    play(store, *start(store), 5)
    host = resume(store, TREASURE)
    host.advance(20_000)
    for _ in range(2):
        play(store, host, Autosave(store, host), 5)
    assert (on_disk(folder), kinds(store), set_aside(folder)) == (moment(host), [], [])


def test_a_new_game_keeps_the_unfinished_one_whole(store, folder):
    old, autosave = start(store)
    play(store, old, autosave, 20)
    resume(store, TREASURE)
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


@pytest.mark.parametrize("same_game", [False, True])
def test_two_copies_at_once_both_keep_their_games(folder, same_game):
    first, second = Store(folder), Store(folder)
    one, _ = start(first)
    two = resume(second, TREASURE) if same_game else random_game("treasure", 2)

    def run(store, host, actions):
        autosave = Autosave(store, host)
        for action in range(actions):
            store.settings.music = action % 10
            store.keep()
            play(store, host, autosave)
        return kinds(store)

    with ThreadPoolExecutor() as pool:
        told = [kind for each in pool.map(run, (first, second), (one, two), (10, 13)) for kind in each]
    assert told in (["replaced"], ["replaced"] * 2)
    files = [folder / "treasure.json", *set_aside(folder)]
    kept = [moment(restore(TREASURE, decode(path.read_bytes(), Save))) for path in files]
    assert moment(one) in kept and moment(two) in kept
    assert len(files) <= 3
