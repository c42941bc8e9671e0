"""A game of Lost City at one moment. Spaces are indices into the board's trail."""

from collections.abc import Mapping
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.core import MAX_PLAYERS, MIN_PLAYERS, chance, shuffled
from game.rules.lost_city.actions import Undoable
from game.rules.lost_city.events import TrackPlayed
from game.rules.lost_city.phases import Phase, Starting
from game.rules.lost_city.setup import COINS, FIRST_TOKENS, STARTING_COINS, PileName, Setup, require
from game.rules.lost_city.tracks import COLOURS, LEGEND_TRACK, WEAPONS, Colour, Pile, StoryCard, Weapon

Count = Annotated[int, Meta(ge=0, lt=2**53)]


class Explorer(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's piece and belongings."""

    space: int = 0
    coins: Count = STARTING_COINS
    weapons: tuple[Weapon, ...] = ()
    misses_turn: bool = False


class Turn(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    invited: bool = False  # may go straight to the Temple
    just_landed: bool = False  # by a whole roll, on a space that has yet to take effect
    bought_roll: bool = False
    bought_answer: bool = False
    tokens_owed: Count = 0
    failed_finale: bool = False


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """Everything that play changes."""

    turn: Turn
    phase: Phase
    explorers: tuple[Explorer, ...]
    temple_coins: Count
    stock: Mapping[int, tuple[Weapon, ...]]  # by the post's space
    piles: Mapping[PileName, tuple[int, ...]]  # indices into Setup.piles, top first; the rest are discards
    eye: Colour
    tokens: tuple[int, ...] = FIRST_TOKENS
    raft_sailed: bool = False
    raft_queue: tuple[int, ...] = ()  # seats that stopped at the Riverside post; the first has the right
    rolls: Count = 0
    questions: Count = 0
    played: tuple[TrackPlayed, ...] = (TrackPlayed(LEGEND_TRACK),)
    turns: Count = 1  # missed ones are not counted
    first_at_temple: int | None = None
    new_cards: tuple[int, ...] = ()  # by track: home-made ones, which come before the top of any pile

    @property
    def explorer(self) -> Explorer:
        """The one whose turn it is."""
        return self.explorers[self.turn.seat]

    @property
    def may_buy_roll(self) -> bool:
        return self.explorer.coins > 0 and not self.turn.bought_roll

    @property
    def may_buy_answer(self) -> bool:
        return self.explorer.coins > 0 and not self.turn.bought_answer

    def on_offer(self, post: int) -> tuple[Weapon, ...]:
        """The post's weapons of kinds that the explorer lacks."""
        return tuple(weapon for weapon in self.stock[post] if weapon not in self.explorer.weapons)


class Checkpoint(Struct, frozen=True, forbid_unknown_fields=True):
    """An action that can be taken back, and the table before it."""

    table: Position
    action: Undoable


class State(Struct, frozen=True, forbid_unknown_fields=True):
    setup: Setup
    seed: int
    table: Position
    now: Count = 0  # the time of the last action
    undo: tuple[Checkpoint, ...] = ()
    lingering: Position | None = None  # a turn that ended on a quiet space, and may yet buy a roll
    listener: int | None = None  # the seat for which the last action played a track, if it did


def new_game(setup: Setup, seats: int, first: int, seed: int, new_cards: tuple[int, ...] = ()) -> State:
    require(MIN_PLAYERS <= seats <= MAX_PLAYERS, f"the game is for {MIN_PLAYERS} to {MAX_PLAYERS}")
    require(first in range(seats), f"there is no seat {first}")
    table = Position(
        turn=Turn(first),
        phase=Starting(),
        explorers=(Explorer(),) * seats,
        temple_coins=COINS - STARTING_COINS * seats,
        stock=dict.fromkeys(setup.posts, WEAPONS),
        piles={name: _order(pile, new_cards, chance(seed, name)) for name, pile in setup.piles.items()},
        eye=chance(seed, "eye").choice(COLOURS),
        new_cards=new_cards,
    )
    return State(setup, seed, table)


def next_card(setup: Setup, table: Position, pile: PileName) -> StoryCard | None:
    """What a draw from the pile would give. None if it must be shuffled first."""
    if table.new_cards:
        return setup.trail_cards[table.new_cards[0]]
    return setup.piles[pile][table.piles[pile][0]] if table.piles[pile] else None


def _order(pile: Pile, new_cards: tuple[int, ...], luck: Random) -> tuple[int, ...]:
    return shuffled([index for index, card in enumerate(pile) if card.track not in new_cards], luck)
