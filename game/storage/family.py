"""Who has played, and what they have done."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.rules.core import MAX_PLAYERS
from game.rules.players import Character, Player
from game.storage.formats import Document, Id

Count = Annotated[int, Meta(ge=0, le=10**9)]


MOST_FINISHED = 200


class Result(NamedTuple):
    id: str  # of this one game
    game: str
    players: Sequence[Player]
    winners: Sequence[int]
    gold: Sequence[int]  # by seat, if the game has any


class Fame(Struct):
    """One person's line in the hall of fame."""

    character: Character
    name: str
    games: Count = 0
    wins: dict[str, Count] = field(default_factory=dict)  # by game
    most_gold: Count = 0
    best_ms: dict[str, Count] = field(default_factory=dict)  # in practice, by kind of problem


class Family(Document):
    kind = "family"

    lineup: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)] = ()  # the last game's
    known: dict[Character, Player] = field(
        default_factory=dict
    )  # everyone who has played, so a character brings its player back
    fame: list[Fame] = field(default_factory=list)
    starters: dict[str, Count] = field(default_factory=dict)  # by game: the seat that started it last
    finished: list[Id] = field(
        default_factory=list
    )  # the latest games to be counted, so that none counts twice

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

    def record(self, result: Result) -> None:
        if result.id in self.finished:
            return
        self.finished = [*self.finished, result.id][-MOST_FINISHED:]
        for seat, player in enumerate(result.players):
            if player.bot:
                continue
            line = self.fame_of(player)
            line.games += 1
            if result.gold:
                line.most_gold = max(line.most_gold, result.gold[seat])
            if seat in result.winners:
                line.wins[result.game] = line.wins.get(result.game, 0) + 1
