"""The table on which problems are posed, and what it asks of a problem."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, Timed
from game.rules.players import Level
from game.rules.problems.pieces import TILES, Gem, Tile
from game.rules.problems.skill import Solver

FLIP_MS = 110  # from turning a card to its face showing
DEAF_MS = 200  # nobody reacts this quickly, so an earlier press was not a reaction
MAX_VINES = 2

Twist = Literal["wind", "wobble", "decoy", "darkness", "monkey"]  # from the Rescue's envelopes
TWISTS: tuple[Twist, ...] = get_args(Twist)


class ProblemAction(Struct, frozen=True):
    pass


class ProblemEvent(Struct, frozen=True):
    pass


class Card:
    """A problem as it lies in the pile. Each kind is a frozen Struct, whose `tag` names it in a save."""

    __slots__ = ()

    @property
    @abstractmethod
    def gold(self) -> int: ...

    @abstractmethod
    def pose(self, table: "Table") -> "Played":
        """Puts its Problem on the table, with any events that follow at once."""

    def check(self) -> None:
        """Raises ValueError if it could never be solved."""


class Problem:
    """A turned card, and how far it has got. Each kind is a frozen Struct with its card's `tag`."""

    __slots__ = ()
    for_everyone: ClassVar[bool] = False  # played by every seat's key; otherwise a key is a false start

    @property
    @abstractmethod
    def card(self) -> Card: ...

    @abstractmethod
    def legal_actions(self, table: "Table") -> Sequence[ProblemAction]: ...

    @abstractmethod
    def play(self, table: "Table", action: ProblemAction, now: int) -> "Played":
        """An action that it does not take gives back the same table and no events."""

    @abstractmethod
    def suggest(self, table: "Table", solver: Solver) -> tuple[ProblemAction, int] | None:
        """What a bot does next, and how many milliseconds a medium one takes over it."""

    def deadline(self) -> Timed[ProblemAction] | None:
        return None

    def halted(self) -> "Problem":
        """With nothing on its way, for when the sand stands."""
        return self

    def check(self, table: "Table") -> None:
        """Raises ValueError if play could not have led here, or cannot go on."""


class Contents(Struct, frozen=True, forbid_unknown_fields=True):
    """What the box holds."""

    gems: tuple[Gem, ...]
    cards: tuple[Card, ...]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """The pieces that stay from one card to the next, and the problem that is being solved."""

    levels: tuple[Level, ...]  # by seat
    hunter: int
    bag: tuple[Gem, ...]
    tiles: tuple[Tile, ...]
    vines: tuple[int, ...]  # by seat
    seen: tuple[int, ...]  # by place: the number of the card at which that tile last showed, or 0
    face_up: tuple[int, ...] = ()
    used_gems: tuple[Gem, ...] = ()  # out of the bag until the table is cleared
    twists: tuple[Twist, ...] = ()

    problem: Problem | None = None
    cards_posed: int = 0
    shown_at: int = 0
    false_starters: tuple[int, ...] = ()  # on this card

    # The hunter's moves pace the bots, whatever the other players press meanwhile.
    moves: int = 0
    moved_at: int = 0

    @property
    def card(self) -> Card | None:
        return self.problem.card if self.problem else None

    @property
    def for_everyone(self) -> bool:
        return self.problem is not None and self.problem.for_everyone

    @property
    def level(self) -> Level:
        return self.levels[self.hunter]

    @property
    def seats(self) -> range:
        return range(len(self.levels))


Played = Step[Table, ProblemEvent]


class PressKey(ProblemAction, frozen=True):
    """A player's own key."""

    seat: int


class Solved(ProblemEvent, frozen=True):
    card: Card
    seat: int  # the hunter, or whoever won a problem that is for everyone


def kind_of(card: Card | type[Card]) -> str:
    return str(card.__struct_config__.tag)  # type: ignore[union-attr]


def lay_table(levels: tuple[Level, ...], hunter: int, bag: tuple[Gem, ...], tiles: tuple[Tile, ...]) -> Table:
    return Table(levels, hunter, bag, tiles, vines=(0,) * len(levels), seen=(0,) * len(tiles))


def cleared(table: Table, hunter: int, bag: tuple[Gem, ...]) -> Table:
    """Ready for the next hunter: a full bag and every tile covered, each still in its place."""
    return replace(table, hunter=hunter, bag=bag, face_up=(), used_gems=(), problem=None)


def moved(table: Table, now: int) -> Table:
    return replace(table, moves=table.moves + 1, moved_at=now)


def solved(table: Table, card: Card, *events: ProblemEvent) -> Played:
    """By the hunter, after these events."""
    return Step(replace(table, problem=None), [*events, Solved(card, table.hunter)])


def check_table(table: Table) -> None:
    """Raises ValueError on a table that play could not have led to."""
    counts = (table.cards_posed, table.moves, table.shown_at, table.moved_at)
    if not all(0 <= count < 2**53 for count in counts):
        raise ValueError("a count or a time is out of range")
    if sorted(table.tiles) != sorted(TILES) or len(table.seen) != len(TILES):
        raise ValueError("the tiles are not the ten of the box")
    if not all(0 <= seen <= table.cards_posed for seen in table.seen):
        raise ValueError("a tile was seen at a card that is still to come")
    if Counter(table.face_up) - Counter(place for place, seen in enumerate(table.seen) if seen):
        raise ValueError("a tile is face up that was never turned")
    if len(table.vines) != len(table.levels) or not all(0 <= vines <= MAX_VINES for vines in table.vines):
        raise ValueError("the vines do not match the hands")
    if any(seat not in table.seats for seat in (table.hunter, *table.false_starters)):
        raise ValueError("a hand belongs to nobody")
    if table.problem:
        table.problem.card.check()
        table.problem.check(table)
