"""Who has played, and what they have done."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.core import MAX_PLAYERS
from game.rules.players import Character, Player

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Fame(Struct):
    """One person's line in the hall of fame."""

    character: Character
    name: str
    games: Count = 0
    wins: dict[str, Count] = {}  # by game
    most_gold: Count = 0
    best_ms: dict[str, Count] = {}  # in practice, by kind of problem


class Family(Struct):
    lineup: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)] = ()  # the last game's
    known: dict[Character, Player] = {}  # everyone who has played, so a character brings its player back
    fame: list[Fame] = []

    def fame_of(self, player: Player) -> Fame:
        for line in self.fame:
            if (line.character, line.name) == (player.character, player.name):
                return line
        self.fame.append(Fame(player.character, player.name))
        return self.fame[-1]
