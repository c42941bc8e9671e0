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
    starters: dict[str, Count] = {}  # by game: the seat that started it last

    def find(self, player: Player) -> Fame | None:
        who = player.character, player.name
        return next((line for line in self.fame if (line.character, line.name) == who), None)

    def fame_of(self, player: Player) -> Fame:
        if not (line := self.find(player)):
            self.fame.append(line := Fame(player.character, player.name))
        return line

    def remember(self, players: tuple[Player, ...]) -> None:
        self.lineup = players
        self.known |= {player.character: player for player in players if not player.bot}

    def record(self, player: Player, game: str, won: bool, gold: int) -> None:
        line = self.fame_of(player)
        line.games += 1
        line.most_gold = max(line.most_gold, gold)
        if won:
            line.wins[game] = line.wins.get(game, 0) + 1
