"""The cards, and what their tracks tell a player to do."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.rules.lost_city.board import Peril

Weapon = Literal["machete", "torch", "net"]
Colour = Literal["red", "blue", "green", "yellow", "purple", "white"]
Place = Literal["jetty", "grey-rock", "nearest-post"]

WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
COLOURS: tuple[Colour, ...] = get_args(Colour)
SYMBOLS: dict[Colour, str] = {
    "red": "flame",
    "blue": "wave",
    "green": "leaf",
    "yellow": "star",
    "purple": "moon",
    "white": "feather",
}
FACES = range(1, 7)
LEGEND_TRACK = 1

Face = Annotated[int, Meta(ge=1, le=6)]
Rolls = Annotated[int, Meta(ge=1, le=3)]


class Tagged(Struct, frozen=True, forbid_unknown_fields=True, tag=True):
    """A member of a union. In a file, `type` holds the name of its class."""


class Safe(Tagged, frozen=True):
    """Nothing happens."""


class Move(Tagged, frozen=True):
    by: Annotated[int, Meta(ge=-12, le=12)]  # backwards if negative


class GoTo(Tagged, frozen=True):
    place: Place


class Coins(Tagged, frozen=True):
    by: Annotated[int, Meta(ge=-3, le=3)]  # lost if negative


class WinWeapon(Tagged, frozen=True):
    pass


class LoseWeapon(Tagged, frozen=True):
    pass


class MissTurn(Tagged, frozen=True):
    pass


class RollAgain(Tagged, frozen=True):
    pass


class Swap(Tagged, frozen=True):
    pass


Plain = Safe | Move | GoTo | Coins | WinWeapon | LoseWeapon | MissTurn | RollAgain | Swap


class Either(Tagged, frozen=True):
    """The player chooses."""

    options: tuple[Plain, Plain]


class NextTrack(Tagged, frozen=True):
    track: int


class WinGame(Tagged, frozen=True):
    pass


class TryAgain(Tagged, frozen=True):
    """The final Challenge is failed."""


Outcome = Plain | Either | NextTrack | WinGame | TryAgain


class _Challenge(Tagged, frozen=True, kw_only=True):
    success: Outcome
    failure: Outcome
    weapon: Weapon | None = None  # its owner succeeds at once


class RollFaces(_Challenge, frozen=True):
    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=5)]
    rolls: Rolls = 1


class RollTotal(_Challenge, frozen=True):
    total: Annotated[int, Meta(ge=2, le=18)]
    rolls: Rolls


class AskOracle(_Challenge, frozen=True):
    pass


class OwnWeapon(_Challenge, frozen=True, kw_only=True):
    weapon: Weapon


Challenge = RollFaces | RollTotal | AskOracle | OwnWeapon
Instruction = Challenge | Outcome


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    title: str
    picture: str
    instruction: Instruction


Tracks = dict[int, Track]


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    track: int


Pile = Annotated[tuple[Card, ...], Meta(min_length=1)]


class Cards(Struct, frozen=True, forbid_unknown_fields=True):
    perils: dict[Peril, Pile]
    adventures: Pile
    oracle: dict[Colour, Card]


def outcomes(instruction: Instruction) -> tuple[Outcome, ...]:
    if isinstance(instruction, Challenge):
        return instruction.success, instruction.failure
    return (instruction,)


def is_final(instruction: Instruction) -> bool:
    """Whether this is a final Challenge, the only kind that wins the game."""
    return isinstance(instruction, Challenge) and isinstance(instruction.success, WinGame)
