"""Whose key or gamepad is whose."""

from collections.abc import Sequence

import pygame

from game.engine.input import Input, Key, PadKey
from game.rules.players import Player

# Far apart, and they do not block each other on common laptop keyboards.
DEFAULT_KEYS = (pygame.KSCAN_Q, pygame.KSCAN_C, pygame.KSCAN_M, pygame.KSCAN_P)


def snatch_keys(players: Sequence[Player]) -> list[int]:
    """A different key for every seat: its own if it has one, or else a default that is free."""
    keys = [
        player.key * all(player.key != other.key for other in players[:seat])
        for seat, player in enumerate(players)
    ]
    for seat, key in enumerate(keys):
        keys[seat] = key or next(free for free in (DEFAULT_KEYS[seat], *DEFAULT_KEYS) if free not in keys)
    return keys


def people(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.bot]


def seat_of(event: Input, players: Sequence[Player]) -> int | None:
    """The person whose snatch button this is. Gamepads go to the people in order."""
    keys = snatch_keys(players)
    for pad, seat in enumerate(people(players)):
        if event in (Key(keys[seat]), PadKey(pad)):
            return seat
    return None
