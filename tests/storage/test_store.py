import errno
import os
import sys
import threading
from types import SimpleNamespace

import pytest

from game import lull
from game.rules.players import Player
from game.storage import disk
from game.storage.folder import AlreadyOpenError, only_window, user_folder
from game.storage.settings import Settings
from game.storage.store import Store
from tests.storage.helpers import kinds, moment, on_disk, play, resumed, saves, start
from tools.play.desktop import eventually


def test_the_folder_can_be_chosen(monkeypatch, folder):
    monkeypatch.delenv("JUNGLE_EXPEDITION_HOME", raising=False)
    assert user_folder().name == "jungle-expedition"
    monkeypatch.setenv("JUNGLE_EXPEDITION_HOME", str(folder))
    assert user_folder() == folder


def test_a_store_with_no_folder_writes_nothing(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUNGLE_EXPEDITION_HOME", str(tmp_path))
    store = Store(None)
    store.settings.music = 1
    play(store, *start(store), 5)
    store.close()
    assert (saves(store), resumed(store), kinds(store), [*tmp_path.iterdir()]) == ([], None, [], [])


def test_only_what_changed_is_written(store, folder):
    saves(store)
    store.close()
    assert not folder.exists()
    store.family.person_of(Player("frog", "Даша")).wins["treasure"] = 1
    store.close()
    store.family.people[0].wins["treasure"] += 1
    store.close()
    assert Store(folder).family.people[0].wins == {"treasure": 2}
    assert not (folder / "settings.json").exists()


def test_a_change_in_a_frame_is_written_after_it_or_when_waited_for(store, folder):
    with lull.frame():
        store.settings.music = 1
        store.keep()
        assert store.writer.busy and not folder.exists()
    eventually(lambda: not store.writer.busy, "the settings to be written")
    assert Store(folder).settings.music == 1
    with lull.frame():
        store.settings.music = 2
        store.close()
        assert Store(folder).settings.music == 2


def test_settings_saved_again_by_notepad_read_the_same(store, folder):
    store.settings.music = 2
    store.close()
    path = folder / "settings.json"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    again = Store(folder)
    assert (again.settings, kinds(again)) == (Settings(music=2), [])


def test_saves_are_listed_most_recent_first(store, folder):
    treasure, _ = start(store)
    board, _ = start(store, "lost-city", seed=2)
    listed = [
        ("treasure", treasure.players, folder / "treasure.json", False),
        ("lost-city", board.players, folder / "lost-city.json", False),
    ]
    for older, newer in (listed, listed[::-1]):
        os.utime(older[2], (1000, 1000))
        os.utime(newer[2], (2000, 2000))
        assert saves(store) == [newer, older]


def test_a_full_disk_is_reported_once_and_saving_recovers(store, folder, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    host, autosave = start(store)
    before = moment(host)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        store.settings.music = 1
        store.keep()
        for _ in range(5):
            play(store, host, autosave)
        (notice,) = store.take_notices()
        assert notice.kind == "cannot-save" and "No space left" in notice.text
        assert on_disk(folder) == before
    store.close()
    assert (on_disk(folder), Store(folder).settings.music) == (moment(host), 1)


def test_a_folder_that_cannot_be_made_is_reported_once(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "folder")
    store.settings.music = 1
    play(store, *start(store), 5)
    store.close()
    assert (saves(store), kinds(store)) == ([], ["cannot-save"])


def test_a_lock_that_is_never_let_go_is_reported(store, folder, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_WAIT_S", 0)
    with disk.locked(folder):
        start(store)
    assert "Another copy" in store.take_notices()[0].text


def test_a_slow_disk_holds_up_no_frame_and_only_the_latest_moment_is_written(store, folder, monkeypatch):
    host, autosave = start(store)
    free, writes, write = threading.Event(), [], disk.write

    def slow_write(path, content):
        free.wait(30)
        writes.append(path.name)
        write(path, content)

    monkeypatch.setattr(disk, "write", slow_write)
    for _ in range(100):
        host.advance(500)
        autosave.update()
    assert writes == []
    free.set()
    autosave.flush()
    store.close()
    assert writes.count("treasure.json") <= 3
    assert on_disk(folder) == moment(host)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_a_file_is_synced_before_it_is_renamed_and_its_folder_after(tmp_path, monkeypatch):
    path, seen = tmp_path / "file", []
    monkeypatch.setattr(
        disk, "_sync", lambda descriptor: seen.append((os.fstat(descriptor).st_ino, path.exists()))
    )
    disk.write(path, b"content")
    assert seen == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_mac_flushes_the_drives_own_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what))
    )
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    with (tmp_path / "file").open("wb") as file:
        disk._sync(file.fileno())
    assert asked == [51]


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses a file that is open")
@pytest.mark.parametrize("file", ["treasure.json", "treasure.previous.json"])
def test_a_save_that_an_antivirus_holds_for_a_moment_is_waited_for(store, folder, file):
    host, autosave = start(store)
    with (folder / file).open("rb") as held:
        threading.Timer(0.3, held.close).start()
        play(store, host, autosave)
    assert (kinds(store), on_disk(folder)) == ([], moment(host))


def test_a_lasting_failure_is_told_each_time_one_begins_and_is_tried_again(store, folder, monkeypatch):
    def held(source, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(disk, "HELD_WAIT_S", 0)
    host, autosave = start(store)
    for _ in range(2):
        with monkeypatch.context() as holding:
            holding.setattr(disk, "move", held)
            play(store, host, autosave)
            play(store, host, autosave)
        assert kinds(store) == ["cannot-save"]
        store.keep()
        assert (kinds(store), on_disk(folder)) == ([], moment(host))


def test_a_family_that_could_not_be_opened_is_never_saved_over(store, folder, monkeypatch):
    def held(path):
        raise PermissionError(errno.EACCES, "Access is denied")

    store.family.starters["treasure"] = 1
    store.close()
    with monkeypatch.context() as holding:
        holding.setattr(disk, "read", held)
        blind = Store(folder)
    blind.family.starters["grand"] = 1
    blind.close()
    assert Store(folder).family.starters == {"treasure": 1}


def test_one_bad_value_cannot_stop_the_rest_being_saved(store, folder):
    store.family.starters |= {"treasure": 1, "grand": -40}
    store.family.finished.append("abc")
    store.close()
    (notice,) = store.take_notices()
    family = Store(folder).family
    assert "starters.grand" in notice.text and (family.starters, family.finished) == (
        {"treasure": 1},
        ["abc"],
    )


def test_only_one_window_has_the_folder(folder, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_WAIT_S", 0)
    for _ in range(2):
        with only_window(folder), pytest.raises(AlreadyOpenError), only_window(folder):
            pass
