from itertools import islice

from game.catalogue import GAMES
from game.host.autosave import Autosave, resume
from game.storage.store import Store
from tools.soak.saves import random_game, steps


def moment(host):
    return host and (host.state, host.players, host.seed, host.now)


def kinds(store):
    store.writer.wait()
    return [notice.kind for notice in store.take_notices()]


def start(store, name="treasure", seed=1):
    host = random_game(name, seed)
    autosave = Autosave(store, host)
    store.writer.wait()
    return host, autosave


def play(store, host, autosave, actions=1):
    for _ in islice(steps(host), actions):
        autosave.update()
    store.writer.wait()


def on_disk(folder, name="treasure"):
    """The moment that the next launch would continue from."""
    return moment(resume(Store(folder), GAMES[name]))


def set_aside(folder):
    return sorted((folder / "set-aside").glob("*"))
