"""The people who play on this computer, and what they have done."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.rules.core import MAX_PLAYERS
from game.rules.players import LevelName, Player, free_character
from game.rules.rescue.envelopes import CHAPTERS, MOST_STARS, Gifts, Outcome, unlocked_by
from game.storage.formats import Document, Id, new_id
from game.storage.stickers import chapter as chapter_sticker
from game.storage.stickers import story as story_sticker

Count = Annotated[int, Meta(ge=0, le=10**9)]
Chapter = Annotated[int, Meta(ge=CHAPTERS[0], le=CHAPTERS[-1])]
Stars = Annotated[int, Meta(ge=1, le=MOST_STARS)]

MOST_FINISHED = 200


class Result(NamedTuple):
    id: str  # of this one game
    game: str
    players: Sequence[Player]
    winners: Sequence[int]
    gold: Sequence[int]  # by seat, if the game has any
    awards: Mapping[int, str] = {}  # by seat
    outcome: Outcome | None = None  # of a chapter of the Rescue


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
    def all_wins(self) -> int:
        return sum(self.wins.values())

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
    heard: dict[str, Count] = field(
        default_factory=dict
    )  # how often each telling of a story was heard in full
    chapters: dict[Chapter, Stars] = field(default_factory=dict)  # of the Rescue: those won, at their best
    tries: dict[Chapter, Count] = field(default_factory=dict)  # lost in a row
    kept: dict[Chapter, Count] = field(default_factory=dict)  # treasure found on those tries
    unopened: set[Chapter] = field(default_factory=set)  # won, but left before the envelope was opened
    opened: bool = False  # a parent has opened every chapter and envelope
    stickers: set[str] = field(default_factory=set)  # all that they have earned
    loose: list[str] = field(default_factory=list)  # those of them that are still to be stuck in
    leaves_own_out: bool = False  # games are dealt without the family's own cards and temples
    temples_dealt: set[str] = field(default_factory=set)  # their own that are new no more, by sticker

    @property
    def unlocked(self) -> Gifts:
        """The problems, twists and hats that the Rescue's envelopes have brought."""
        return unlocked_by(CHAPTERS if self.opened else self.chapters)

    @property
    def next_chapter(self) -> int:
        """The first that is not won yet, or else the last."""
        return next((number for number in CHAPTERS if number not in self.chapters), CHAPTERS[-1])

    def may_play(self, chapter: int) -> bool:
        return self.opened or chapter <= self.next_chapter or chapter in self.chapters

    def met(self, tracks: Iterable[int]) -> set[int]:
        """Those of the tracks that would give nothing away."""
        return {track for track in tracks if self.opened or story_sticker(track) in self.stickers}

    def earn(self, sticker: str) -> None:
        if sticker not in self.stickers:
            self.stickers.add(sticker)
            self.loose.append(sticker)

    def find(self, player: Player) -> Person | None:
        """By id. A player who has none is known by name or, with no name, by animal."""
        if player.person:
            return next((each for each in self.people if each.id == player.person), None)
        return next((each for each in self.people if _known_as(each.player) == _known_as(player)), None)

    def last_to_play(self) -> Person:
        """Whoever had the first seat in the last game, or else anybody."""
        last = next(filter(None, (self.find(player) for player in self.lineup if player.person)), None)
        return last or (self.people[0] if self.people else self.add())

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
        if result.outcome:
            self._count_try(result.outcome)
            if result.outcome.stars and not all(player.bot for player in result.players):
                self.earn(chapter_sticker(result.outcome.chapter))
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

    def _count_try(self, outcome: Outcome) -> None:
        chapter = outcome.chapter
        if outcome.stars:
            if chapter not in self.chapters:
                self.unopened.add(chapter)
            self.chapters[chapter] = max(outcome.stars, self.chapters.get(chapter, 0))
            self.tries.pop(chapter, None)
            self.kept.pop(chapter, None)
        else:
            self.tries[chapter] = self.tries.get(chapter, 0) + 1
            self.kept[chapter] = outcome.treasure


def _known_as(player: Player) -> tuple[str, str]:
    return ("name", player.name.casefold()) if player.name else ("animal", player.character)
