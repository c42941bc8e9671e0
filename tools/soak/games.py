"""Bots' games with random seats, played one action at a time."""

from collections.abc import Iterator

from game.catalogue import GAMES, new_host
from game.host.host import MOST_STEPS, AnyHost
from game.rules.core import chance
from game.rules.players import BOT_KINDS, CHARACTERS, LEVEL_NAMES, Player


def random_game(name: str, seed: int) -> AnyHost:
    luck = chance(seed, "table")
    characters = luck.sample(CHARACTERS, luck.choice(GAMES[name].players))
    players = (
        Player(each, level=luck.choice(LEVEL_NAMES), bot=luck.choice(BOT_KINDS)) for each in characters
    )
    return new_host(name, tuple(players), seed)


def steps(host: AnyHost) -> Iterator[int]:
    """Plays one due action at a time, and counts them."""
    for count in range(1, MOST_STEPS):
        if not host.due:
            break
        host.now = max(host.now, host.due.at)
        if not host.act(host.due.action):
            raise AssertionError(f"{host.due.action} was due but is not legal")
        yield count
    if not host.over:
        raise AssertionError("the game is stuck")
