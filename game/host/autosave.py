"""Saves a game as it is played, and brings it back."""

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from game.host.host import Game, Host
from game.rules.core import Action, Event, State
from game.storage.formats import Save, encode, parse, sealed
from game.storage.slot import Slot
from game.storage.store import Store

CLOCK_EVERY_MS = 500
LONGEST_WAIT_MS = 10 * 60_000  # no sand runs, and no bot thinks, for this long

# A host that was resumed carries on in its save. Any other is a new game, and sets that save aside.
_slots: WeakKeyDictionary[Host[Any, Any, Any], Slot[Save] | None] = WeakKeyDictionary()


class Autosave:
    def __init__(self, store: Store, host: Host[Any, Any, Any]) -> None:
        self._store, self._host = store, host
        if host not in _slots:
            _slots[host] = _slot_for(store, host.game)
        self.flush()

    def update(self) -> None:
        """Call every frame."""
        host = self._host
        changed = host.state is not self._state or host.players != self._players
        if changed or (host.now - self._now >= CLOCK_EVERY_MS and host.game.rules.deadline(host.state)):
            self.flush()

    def flush(self) -> None:
        """Saves this very moment, without waiting for the disk."""
        host = self._host
        self._state, self._players, self._now = host.state, host.players, host.now
        if slot := _slots[host]:
            content = snapshot(host, slot.sitting)
            self._store.writer.submit(slot, slot.retire if host.winners else lambda: slot.write(content()))


def snapshot(host: Host[Any, Any, Any], sitting: str) -> Callable[[], bytes]:
    """This moment as a file, to be encoded later. States never change, so another thread can do that."""
    moment, state = partial(Save, host.game.name, sitting, host.players, host.seed, host.now), host.state
    return lambda: encode(sealed(moment(msgspec.Raw(msgspec.json.encode(state)))))


def resume(store: Store, game: Game[State, Action, Event]) -> Host[State, Action, Event] | None:
    """The saved game, or else its last good copy, or else None."""
    store.writer.wait()
    slot = _slot_for(store, game)
    save = slot.load() if slot else None
    if save is None:
        return None
    host = restore(game, save)
    _slots[host] = slot
    return host


def restore(game: Game[State, Action, Event], save: Save) -> Host[State, Action, Event]:
    """Raises ValueError on a save that play could not go on from."""
    state = parse(bytes(save.state), game.state_type)
    game.check(state)
    if game.seats(state) != len(save.players):
        raise ValueError("the players do not match the seats")
    host = Host(game, state, save.players, save.seed, save.now)
    if host.winners:
        raise ValueError("the game is over")
    deadline = game.rules.deadline(state)
    if (deadline and deadline.at < save.now) or (host.due and host.due.at > save.now + LONGEST_WAIT_MS):
        raise ValueError("the clock does not match the game")
    return host


def _slot_for(store: Store, game: Game[Any, Any, Any]) -> Slot[Save] | None:
    return store.save_slot(game.name, partial(restore, game))
