from itertools import islice

from game.catalogue import GAMES
from game.host.autosave import begin, resume, unfinished
from game.storage.store import Store
from tools.soak.games import random_game, steps

TREASURE = GAMES["treasure"].game


def moment(host):
    return host and (host.state, host.players, host.seed, host.now)


def kinds(store):
    store.writer.wait()
    return [notice.kind for notice in store.take_notices()]


def saves(store):
    return unfinished(store, [entry.game for entry in GAMES.values()])


def resumed(store, name="treasure"):
    autosave = resume(store, GAMES[name].game)
    return autosave and autosave.host


def start(store, name="treasure", seed=1):
    autosave = begin(store, random_game(name, seed))
    store.writer.wait()
    return autosave.host, autosave


def play(store, host, autosave, actions=1):
    for _ in islice(steps(host), actions):
        autosave.update()
    store.writer.wait()


def on_disk(folder, name="treasure"):
    """The moment that the next launch would continue from."""
    return moment(resumed(Store(folder), name))


def set_aside(folder):
    return sorted((folder / "set-aside").glob("*"))
