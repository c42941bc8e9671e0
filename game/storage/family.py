"""The people who play on this computer, and what they have done."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.rules.core import MAX_PLAYERS
from game.rules.players import LevelName, Player, free_character
from game.storage.formats import Document, Id, new_id

Count = Annotated[int, Meta(ge=0, le=10**9)]

MOST_FINISHED = 200


class Result(NamedTuple):
    id: str  # of this one game
    game: str
    players: Sequence[Player]
    winners: Sequence[int]
    gold: Sequence[int]  # by seat, if the game has any
    awards: Mapping[int, str] = {}  # by seat


class Records(Struct):
    most_gold: Count = 0
    best_ms: dict[str, Count] = {}  # in practice, by kind of problem


class Person(Struct):
    player: Player  # how they sit down: their id, name, animal, level, sand and key
    lessons: set[str] = set()  # the guide's, that they have had
    games: Count = 0
    wins: dict[str, Count] = {}  # by game
    records: dict[str, Records] = {}  # by level, or "unknown" for those from before levels were noted
    awards: dict[str, Count] = {}  # by deed
    chose_level: bool = False  # until then, a game that needs it asks their age
    runs: dict[str, int] = {}  # by game: wins in a row or, below nought, losses

    @property
    def id(self) -> str:
        return self.player.person

    @property
    def most_gold(self) -> int:
        return max((each.most_gold for each in self.records.values()), default=0)

    def best_ms(self, level: LevelName, kind: str) -> int | None:
        return self.records.get(level, Records()).best_ms.get(kind)

    def count_game(self, game: str, won: bool) -> None:
        run = self.runs.get(game, 0)
        self.games += 1
        self.runs[game] = max(run, 0) + 1 if won else min(run, 0) - 1
        if won:
            self.wins[game] = self.wins.get(game, 0) + 1

    def records_at(self, level: LevelName) -> Records:
        return self.records.setdefault(level, Records())


class Family(Document):
    kind = "family"

    people: list[Person] = field(default_factory=list)
    lineup: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)] = ()  # the last game's
    starters: dict[str, Count] = field(default_factory=dict)  # by game: the seat that started it last
    finished: list[Id] = field(default_factory=list)  # the latest games to be counted, so none counts twice
    house_rules: set[str] = field(default_factory=set)  # those that are switched on
    offered: set[str] = field(default_factory=set)  # house rules that the game has told them of
    heard: dict[int, Count] = field(default_factory=dict)  # by track: how often its story was told in full

    def find(self, player: Player) -> Person | None:
        """By id. A player who has none is known by name or, with no name, by animal."""
        if player.person:
            return next((each for each in self.people if each.id == player.person), None)
        return next((each for each in self.people if _known_as(each.player) == _known_as(player)), None)

    def person_of(self, player: Player) -> Person:
        """A stranger joins the family."""
        return self.find(player) or self.add(player)

    def add(self, player: Player | None = None) -> Person:
        player = player or Player(free_character([each.player for each in self.people]))
        self.people.append(Person(replace(player, bot=None, person=player.person or new_id())))
        return self.people[-1]

    def remove(self, person: Person) -> None:
        self.people.remove(person)
        self.lineup = tuple(player for player in self.lineup if player.person != person.id)

    def identify(self, player: Player) -> Player:
        """With the id and the present name of whoever sits there. A bot's own seat has nobody."""
        if player.bot and not player.person:
            return player
        person = self.person_of(player)
        return replace(player, person=person.id, name=person.player.name)

    def at_their_level(self, player: Player) -> Player:
        person = self.find(player) if player.person else None
        return replace(player, level=person.player.level, sand_s=person.player.sand_s) if person else player

    def record(self, result: Result) -> None:
        if result.id in self.finished:
            return
        self.finished = [*self.finished, result.id][-MOST_FINISHED:]
        players = [self.identify(player) for player in result.players]
        for person in self.people:
            seats = [seat for seat, player in enumerate(players) if player.person == person.id]
            if seats:
                person.count_game(result.game, won=any(seat in result.winners for seat in seats))
            for deed in (result.awards[seat] for seat in seats if seat in result.awards):
                person.awards[deed] = person.awards.get(deed, 0) + 1
            for seat in seats if result.gold else ():
                records = person.records_at(players[seat].level)
                records.most_gold = max(records.most_gold, result.gold[seat])


def _known_as(player: Player) -> tuple[str, str]:
    return ("name", player.name.casefold()) if player.name else ("animal", player.character)
