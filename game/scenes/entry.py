"""One game, as the menus and the commands know it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol

from game.content.cards.card import OwnCards
from game.content.levels import level_of
from game.content.playing_time import minutes_for
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.host.game import Game
from game.host.host import AnyHost
from game.rules.core import MAX_PLAYERS, MIN_PLAYERS, State
from game.rules.lost_city.board import Board
from game.rules.players import Level, LevelName, Player
from game.rules.problems.blocks import Plan
from game.rules.rescue.campaign import Campaign
from game.scenes.playing import AnyGameScene, Hooks
from game.storage.notes import Moment
from game.ui.stage import Stage

THEN = "then"  # an arrow between the pictures of a rule


@dataclass(frozen=True)
class Choices:
    """What the lobby settles besides the players."""

    first: int = 0
    house_rules: frozenset[str] = frozenset()
    board: Path | None = None  # None: the full trail
    temples: tuple[Plan, ...] = ()  # the family's own, which join the deck
    fresh_temples: tuple[Plan, ...] = ()  # those of them that are new, and come up first
    cards: OwnCards = field(default_factory=OwnCards)  # the family's own, which join the piles
    first_card: int | None = None  # by track: one of them with which the game opens, new or not
    chapter: int | None = None  # None: the family's next
    campaign: Campaign = field(default_factory=Campaign)  # that chapter, as this family comes to it


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...]
    first: int
    seed: int
    house_rules: frozenset[str] = frozenset()

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(map(level_of, self.players))

    @property
    def level_names(self) -> tuple[LevelName, ...]:
        return tuple(player.level for player in self.players)


@dataclass(frozen=True)
class HouseRule:
    """Off until the family switches it on. Its voice line is `house-NAME`."""

    name: str
    label: str
    picture: str
    offered: bool = False  # after the family's first game
    from_envelope: bool = False  # listed once the Rescue has brought it


@dataclass(frozen=True)
class Verdict:
    """How the results put it, in a game that is won or lost together."""

    headline: str
    line: str
    again: str  # on the green button
    icon: str = "icons/replay"


class Replay(Protocol):
    """A game's best moment, shown again in the results."""

    @property
    def done(self) -> bool: ...

    def update(self, ms: float) -> None: ...

    def draw(self, canvas: Canvas, box: Box) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Entry(Generic[State]):
    game: Game[State, Any, Any]
    scene: Callable[[Stage, AnyHost, Hooks], AnyGameScene]
    start: Callable[[Seating, Choices, Stories], State]
    restart: Callable[[Seating, State], State]  # with the same box and board
    rules_pages: dict[
        str, tuple[str, ...]
    ]  # by voice line: pictures, THEN, or card/KIND for a problem's card
    players: range = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    house_rules: tuple[HouseRule, ...] = ()
    replay: Callable[[Stage, AnyHost, Moment], Replay] | None = None
    verdict: Callable[[State], Verdict] | None = None
    has_chapters: bool = False  # one team plays them in turn
    has_problems: bool = False  # levels, sand and snatch keys matter
    red_space_minutes: float | None = None  # for each player; None in a game with no board

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def title(self) -> str:
        return self.game.title

    @property
    def has_board(self) -> bool:
        return self.red_space_minutes is not None

    @property
    def deals_temples(self) -> bool:
        return self.has_problems and not self.has_chapters

    def playing_minutes(self, board: Board, players: int) -> int:
        """To the nearest five."""
        reds = sum(space.kind == "red" for space in board.trail)
        return 5 * round(minutes_for(len(board.trail), reds, players, self.red_space_minutes or 0) / 5)


AnyEntry = Entry[Any]
