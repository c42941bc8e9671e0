"""Who plays each seat, and whose key or gamepad is whose."""

from collections.abc import Sequence

import pygame

from game.engine.input import Input, Key, PadKey
from game.engine.keys import can_bind, label
from game.rules.players import BotKind, Player

# Far apart, and they do not block each other on common laptop keyboards.
DEFAULT_KEYS = (pygame.KSCAN_Q, pygame.KSCAN_C, pygame.KSCAN_M, pygame.KSCAN_P)
KINDS: dict[BotKind | None, str] = {
    None: "Person",
    "easy": "Easy bot",
    "medium": "Medium bot",
    "hard": "Hard bot",
}


def kind_picture(bot: BotKind | None) -> str:
    return "cast/person" if bot is None else f"cast/bot-{bot if bot in KINDS else 'medium'}"


def next_kind(bot: BotKind | None) -> BotKind | None:
    kinds = list(KINDS)
    return kinds[(kinds.index(bot) + 1) % len(kinds)] if bot in kinds else None


def snatch_keys(players: Sequence[Player]) -> list[int]:
    """A different key for every seat: its own if it has one, or else a default that is free."""
    keys: list[int] = []
    for player in players:
        # A change of layout can turn a chosen key into one that cannot be bound.
        keys.append(player.key if player.key and can_bind(player.key) and player.key not in keys else 0)
    for seat, key in enumerate(keys):
        keys[seat] = key or next(free for free in (DEFAULT_KEYS[seat], *DEFAULT_KEYS) if free not in keys)
    return keys


def key_label(players: Sequence[Player], seat: int) -> str:
    """What is printed on a seat's key. A bot has none."""
    return "" if players[seat].bot else label(snatch_keys(players)[seat])


def people(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.bot]


def seat_of(event: Input, players: Sequence[Player]) -> int | None:
    """The person whose snatch button this is. Gamepads go to the people in order."""
    keys = snatch_keys(players)
    for pad, seat in enumerate(people(players)):
        if event in (Key(keys[seat]), PadKey(pad)):
            return seat
    return None
