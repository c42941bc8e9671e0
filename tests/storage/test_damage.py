import errno
import json
import os

import pytest
from msgspec.structs import replace

from game.host.autosave import restore, snapshot
from game.storage import disk
from game.storage.formats import MAX_BYTES, Save, decode
from game.storage.settings import Settings
from game.storage.store import Store
from tests.storage.helpers import TREASURE, kinds, moment, on_disk, play, resumed, saves, set_aside, start
from tools.soak.games import random_game, steps

DAMAGE = {
    "empty": lambda good: b"",
    "cut short": lambda good: good[:-9],
    "zeroed": lambda good: bytes(len(good)),
    "not text": lambda good: good.replace(b"tre", b"\xff\xfe\xfd"),
    "one digit": lambda good: good.replace(b'"seed":1', b'"seed":2'),
    "no version": lambda good: good.replace(b'"version":2,', b""),
    "nested": lambda good: good.replace(b'"state":', b'"state":' + b"[" * 100_000),
    "too large": lambda good: good + b" " * MAX_BYTES,
    "a path for a sitting": lambda good: good.replace(b'"sitting":"', b'"sitting":"../'),
    "another game": lambda good: snapshot(random_game("lost-city", 1), "0", "0")(),
}


@pytest.fixture
def earlier(store):
    """The moment in the previous copy."""
    host, autosave = start(store)
    before = moment(host)
    play(store, host, autosave)
    return before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_loads(folder, earlier, damage):
    path = folder / "treasure.json"
    path.write_bytes(bad := DAMAGE[damage](path.read_bytes()))
    store = Store(folder)
    assert [info.file for info in saves(store)] == [path]
    assert moment(resumed(store)) == earlier
    (notice,) = store.take_notices()
    assert (notice.kind, notice.file.read_bytes(), set_aside(folder)) == ("restored", bad, [notice.file])


def test_both_copies_are_set_aside_if_both_are_damaged(store, folder, earlier):
    (folder / "treasure.json").write_text("one")
    (folder / "treasure.previous.json").write_text("two")
    assert (resumed(store), kinds(store)) == (None, ["damaged"])
    assert {path.read_text() for path in set_aside(folder)} == {"one", "two"}


@pytest.mark.parametrize("file", ["treasure.json", "treasure.previous.json"])
def test_saving_never_overwrites_a_file_that_was_damaged_during_play(store, folder, file):
    host, autosave = start(store)
    for damage in ("one", "two"):
        (folder / file).write_text(damage)
        play(store, host, autosave)
    assert sorted(path.read_text() for path in set_aside(folder)) == ["one", "two"]
    assert on_disk(folder) == moment(host)


def test_a_folder_in_place_of_a_file_is_set_aside(folder):
    (folder / "settings.json").mkdir(parents=True)
    store = Store(folder)
    assert (store.settings, kinds(store)) == (Settings(), ["damaged"])


def test_the_good_copy_loads_where_nothing_can_be_mended(folder, earlier, monkeypatch):
    def read_only(folder):
        raise OSError(errno.EROFS, "Read-only file system")

    (folder / "treasure.json").write_text("damaged")
    monkeypatch.setattr(disk, "locked", read_only)
    store = Store(folder)
    assert (moment(resumed(store)), kinds(store)) == (earlier, ["cannot-read"])
    assert (folder / "treasure.json").read_text() == "damaged"


def test_a_file_that_cannot_be_opened_is_left_alone(store, folder, earlier, monkeypatch):
    def forbidden(path):
        raise OSError(errno.EACCES, "Permission denied")

    before = on_disk(folder)
    with monkeypatch.context() as locked_out:
        locked_out.setattr(disk, "read", forbidden)
        assert saves(store) == []
        start(store, seed=2)
    assert {*kinds(store)} == {"cannot-read", "cannot-save"}
    assert on_disk(folder) == before


def test_no_more_than_the_limit_is_read_of_a_huge_file(tmp_path):
    path = tmp_path / "settings.json"
    path.touch()
    os.truncate(path, 20 * MAX_BYTES)
    assert len(disk.read(path)) == MAX_BYTES + 1
    assert kinds(Store(tmp_path)) == ["damaged"]


def test_a_save_may_be_laid_out_afresh_by_an_editor(folder, earlier):
    path, before = folder / "treasure.json", on_disk(folder)
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert (on_disk(folder), set_aside(folder)) == (before, [])


def test_an_impossible_state_never_replaces_a_good_save(store, folder):
    host, autosave = start(store)
    before = moment(host)
    host.state = replace(host.state, pile=())
    autosave.update()
    assert (kinds(store), on_disk(folder)) == (["cannot-save"], before)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda save: replace(save, players=save.players * 2), "seats"),
        (lambda save: replace(save, now=save.now + 200_000), "clock"),
        (lambda save: replace(save, now=0), "clock"),
    ],
)
def test_a_save_must_fit_its_state(change, fault):
    host = random_game("treasure", 1)
    host.now = 10**7
    next(_ for _ in steps(host) if host.state.sand_runs)
    save = decode(snapshot(host, "0", "0")(), Save)
    assert moment(restore(TREASURE, save)) == moment(host)
    with pytest.raises(ValueError, match=fault):
        restore(TREASURE, change(save))
