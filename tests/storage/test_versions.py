import json
import shutil

import pytest
from msgspec.structs import replace

from game.catalogue import GAMES
from game.host.autosave import resume
from game.storage.formats import VERSION
from game.storage.store import SAVED_GAMES, Store
from tests.storage.helpers import kinds, moment, on_disk, play, set_aside, start
from tests.storage.remake_fixtures import FAMILY, FIXTURES, ROBOT, SETTINGS, ZOE

NEWER = json.dumps({"version": VERSION + 1, "anything": "at all"}).encode()


@pytest.fixture(params=range(1, VERSION + 1))
def old_store(request, folder):
    return Store(shutil.copytree(FIXTURES / f"version-{request.param}", folder))


def test_settings_and_family_of_every_version_load(old_store):
    assert (old_store.settings, old_store.family, kinds(old_store)) == (SETTINGS, FAMILY, [])


@pytest.mark.parametrize("name", GAMES)
def test_saves_of_every_version_play_to_the_end(old_store, name):
    assert name in SAVED_GAMES
    host = resume(old_store, GAMES[name])
    assert kinds(old_store) == []
    assert host.players == (ROBOT, ZOE)
    host.reseat(1, replace(ZOE, bot="easy"))
    host.play_out()
    assert host.winners


@pytest.mark.parametrize("file", ["treasure.json", "treasure.previous.json"])
def test_a_newer_save_is_left_alone_and_this_version_saves_beside_it(folder, file):
    folder.mkdir(parents=True)
    (folder / file).write_bytes(NEWER)
    store = Store(folder)
    assert store.saves() == []
    host, autosave = start(store)
    play(store, host, autosave, 5)
    assert on_disk(folder) == moment(host)
    assert store.saves()[0].file == folder / f"treasure.v{VERSION}.json"
    host.play_out()
    autosave.update()
    assert kinds(store) == ["newer"]
    assert {path.name: path.read_bytes() for path in folder.glob("*.json")} == {file: NEWER}
    assert set_aside(folder) == []


def test_newer_settings_are_left_alone_even_if_they_arrive_during_play(store, folder):
    folder.mkdir(parents=True)
    (folder / "settings.json").write_bytes(NEWER)
    store.settings.music = 1
    store.close()
    assert kinds(store) == ["newer"]
    assert (folder / "settings.json").read_bytes() == NEWER
    assert Store(folder).settings.music == 1
