import json
import shutil
import tarfile
from collections import Counter
from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from game.catalogue import GAMES
from game.storage.migrations import VERSION
from game.storage.store import Store
from tests.storage.helpers import kinds, moment, on_disk, play, resumed, saves, set_aside, start
from tests.storage.remake_fixtures import FAMILY, FIXTURES, ROBOT, SETTINGS, ZOE
from tools.soak.games import steps

NEWER = json.dumps({"version": VERSION + 1, "anything": "at all"}).encode()
FIRST_SAVED_BY = {"rescue": 2}
SAVES = [(version, name) for name in GAMES for version in range(FIRST_SAVED_BY.get(name, 1), VERSION + 1)]


@pytest.fixture(params=range(1, VERSION + 1))
def old_store(request, folder):
    return Store(shutil.copytree(FIXTURES / f"version-{request.param}", folder))


def test_settings_and_family_of_every_version_load(old_store):
    assert (old_store.settings, old_store.family, kinds(old_store)) == (SETTINGS, FAMILY, [])


@pytest.mark.parametrize(("version", "name"), SAVES)
def test_saves_of_every_version_play_to_the_end(folder, version, name):
    old_store = Store(shutil.copytree(FIXTURES / f"version-{version}", folder))
    host = resumed(old_store, name)
    assert kinds(old_store) == []
    assert host.players == (ROBOT, ZOE)
    host.reseat(1, replace(ZOE, bot="easy"))
    host.play_out()
    assert host.winners


def every_phase():
    """A save from every phase of every game, as version 1 wrote it."""
    with tarfile.open(FIXTURES / "version-1-phases.tar.xz") as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


@pytest.mark.parametrize("file", PHASES := every_phase())
def test_a_version_1_save_from_any_phase_opens_whole_and_plays_on(pilot, home, file):
    name, old = file.split("/")[0], json.loads(PHASES[file])
    home.mkdir(parents=True, exist_ok=True)
    (home / f"{name}.json").write_bytes(PHASES[file])
    host = resumed(pilot.store, name)
    assert (host.seed, host.now, len(host.players)) == (old["seed"], old["now"], len(old["players"]))
    assert lost_values(old["state"], msgspec.to_builtins(host.state)) <= spare_values(old["state"])
    if "bargaining" not in file and "buy-from" not in file:  # those come from a trail with no pictures
        pilot.flow.resume(name)
        pilot.step([], 2500)
        pilot.picture()
    for _ in islice(steps(host), 20):
        host.game.check(host.state)
    assert kinds(pilot.store) == []


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else None
    return Counter([value]) if parts is None else sum(map(leaves, parts), Counter())


def lost_values(old, new):
    return leaves(old) - leaves(new)


def spare_values(state):
    """What version 1 kept of a problem that was not on the table, and the stories' still pictures."""
    table = state["table"]
    used = {"temple": "site", "mask": "sockets"}.get((table.get("card") or {}).get("type"))
    tracks = state.get("race", state).get("setup", {}).get("tracks", {})
    unused = [table[field] for field in ("site", "sockets") if field in table and field != used]
    return leaves(unused) + leaves([track["picture"] for track in tracks.values()])


@pytest.mark.parametrize("file", ["treasure.json", "treasure.previous.json"])
def test_a_newer_save_is_left_alone_and_this_version_saves_beside_it(folder, file):
    folder.mkdir(parents=True)
    (folder / file).write_bytes(NEWER)
    store = Store(folder)
    assert saves(store) == []
    host, autosave = start(store)
    play(store, host, autosave, 5)
    assert on_disk(folder) == moment(host)
    assert saves(store)[0].file == folder / f"treasure.v{VERSION}.json"
    host.play_out()
    autosave.update()
    assert kinds(store) == ["newer"]
    assert {path.name: path.read_bytes() for path in folder.glob("treasure*")} == {file: NEWER}
    assert set_aside(folder) == []


def test_newer_settings_are_left_alone_even_if_they_arrive_during_play(store, folder):
    folder.mkdir(parents=True)
    (folder / "settings.json").write_bytes(NEWER)
    store.settings.music = 1
    store.close()
    assert kinds(store) == ["newer"]
    assert (folder / "settings.json").read_bytes() == NEWER
    assert Store(folder).settings.music == 1
