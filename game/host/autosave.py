"""Saves a game as it is played, records its result, and brings an unfinished one back."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial, reduce
from operator import or_
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec

from game.host.game import AnyGame
from game.host.host import AnyHost, Host
from game.rules.players import Player
from game.storage.family import Result
from game.storage.formats import Save, encode, new_id
from game.storage.slot import Slot
from game.storage.store import Store

CLOCK_EVERY_MS = 500
LONGEST_WAIT_MS = 10 * 60_000  # no sand runs, and no bot thinks, for this long


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...


class Unfinished(NamedTuple):
    game: str
    players: tuple[Player, ...]
    file: Path
    is_a_try: bool


class Autosave:
    def __init__(self, store: Store, host: AnyHost, slot: Slot[Save] | None, game_id: str) -> None:
        self._store, self.host, self._slot, self._game_id = store, host, slot, game_id
        self._recorded = False
        self._state, self._players, self._now = host.state, host.players, host.now

    def update(self) -> None:
        """Call after every action, and every frame."""
        host = self.host
        changed = host.state is not self._state or host.players != self._players
        if changed or (host.now - self._now >= CLOCK_EVERY_MS and host.game.rules.deadline(host.state)):
            self.flush()

    def flush(self) -> None:
        """Saves this very moment, without waiting for the disk."""
        host, slot = self.host, self._slot
        self._state, self._players, self._now = host.state, host.players, host.now
        if host.over and not self._recorded:
            self._recorded = True
            host.notes.give_awards(len(host.players), [award.deed for award in host.game.awards])
            gold, outcome = host.game.gold(host.state), host.game.outcome(host.state)
            result = Result(
                self._game_id, host.game.name, host.players, host.winners, gold, host.notes.awards, outcome
            )
            self._store.record(result, slot)
        elif slot and not host.over:
            content = snapshot(host, self._game_id, slot.sitting)
            self._store.writer.submit(slot, lambda: slot.write(content()))


def begin(store: Store, host: AnyHost) -> Autosave:
    """Saves a new game. An unfinished one of its kind is set aside."""
    autosave = Autosave(store, host, _slot_for(store, host.game), new_id())
    autosave.flush()
    return autosave


def resume(store: Store, game: AnyGame) -> Autosave | None:
    """The saved game, or else its last good copy, or else None. It carries on in the same save."""
    store.writer.wait()
    slot = _slot_for(store, game)
    save = slot.load() if slot else None
    return Autosave(store, restore(game, save), slot, save.id) if save else None


def unfinished(store: Store, games: Iterable[Named]) -> list[Unfinished]:
    """Most recent first."""
    store.writer.wait()
    found = [
        (slot.written_at(), Unfinished(game.name, save.players, slot.path, save.notes.is_a_try))
        for game in games
        if (slot := store.save_slot(game.name, game.title)) and (save := slot.load())
    ]
    return [each for _, each in sorted(found, key=lambda pair: pair[0], reverse=True)]


def snapshot(host: AnyHost, game_id: str, sitting: str) -> Callable[[], bytes]:
    """This moment as a file, to be encoded later. States never change, so another thread can do that."""
    moment, state = (
        partial(Save, host.game.name, game_id, sitting, host.players, host.seed, host.now),
        host.state,
    )
    notes = deepcopy(host.notes)
    return lambda: encode(moment(msgspec.Raw(msgspec.json.encode(state)), notes))


def restore(game: AnyGame, save: Save) -> AnyHost:
    """Raises ValueError on a save that play could not go on from."""

    def variant(base: type, value: object) -> object:
        return msgspec.convert(
            value, reduce(or_, (each for each in game.variants() if issubclass(each, base)))
        )

    state = msgspec.json.decode(save.state, type=game.state_type, dec_hook=variant)
    game.check(state)
    if game.seats(state) != len(save.players):
        raise ValueError("the players do not match the seats")
    host = Host(game, state, save.players, save.seed, save.now)
    host.notes = notes = save.notes
    noted = [*notes.deeds, *notes.calls, *([notes.best.seat] if notes.best else [])]
    if any(seat not in range(len(save.players)) for seat in noted):
        raise ValueError("a note belongs to nobody")
    if host.over:
        raise ValueError("the game is over")
    deadline = game.rules.deadline(state)
    if (deadline and deadline.at < save.now) or (host.due and host.due.at > save.now + LONGEST_WAIT_MS):
        raise ValueError("the clock does not match the game")
    return host


def _slot_for(store: Store, game: AnyGame) -> Slot[Save] | None:
    return store.save_slot(game.name, game.title, partial(restore, game))
