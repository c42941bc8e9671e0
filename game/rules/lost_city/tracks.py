"""The cards, and what their tracks tell a player to do."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.rules.lost_city.board import Peril

Weapon = Literal["machete", "torch", "net"]
Colour = Literal["red", "blue", "green", "yellow", "purple", "white"]
Place = Literal["jetty", "grey-rock", "nearest-post"]

WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES = range(1, 7)
LEGEND_TRACK = 1

DieFace = Annotated[int, Meta(ge=1, le=6)]
Rolls = Annotated[int, Meta(ge=1, le=3)]


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A member of a union. One that is stored has a `tag`: its `type` in a file, which never changes."""


class Safe(Variant, frozen=True, tag="Safe"):
    """Nothing happens."""


class Move(Variant, frozen=True, tag="Move"):
    by: Annotated[int, Meta(ge=-12, le=12)]  # backwards if negative


class GoTo(Variant, frozen=True, tag="GoTo"):
    place: Place


class Coins(Variant, frozen=True, tag="Coins"):
    by: Annotated[int, Meta(ge=-3, le=3)]  # lost if negative


class WinWeapon(Variant, frozen=True, tag="WinWeapon"):
    pass


class LoseWeapon(Variant, frozen=True, tag="LoseWeapon"):
    pass


class MissTurn(Variant, frozen=True, tag="MissTurn"):
    pass


class RollAgain(Variant, frozen=True, tag="RollAgain"):
    pass


class Swap(Variant, frozen=True, tag="Swap"):
    pass


Plain = Safe | Move | GoTo | Coins | WinWeapon | LoseWeapon | MissTurn | RollAgain | Swap


class Either(Variant, frozen=True, tag="Either"):
    """The player chooses."""

    options: tuple[Plain, Plain]


class NextTrack(Variant, frozen=True, tag="NextTrack"):
    track: int


class WinGame(Variant, frozen=True, tag="WinGame"):
    pass


class TryAgain(Variant, frozen=True, tag="TryAgain"):
    """The final Challenge is failed."""


Outcome = Plain | Either | NextTrack | WinGame | TryAgain


class _Challenge(Variant, frozen=True, kw_only=True):
    success: Outcome
    failure: Outcome
    weapon: Weapon | None = None  # its owner succeeds at once


class RollFaces(_Challenge, frozen=True, tag="RollFaces"):
    faces: Annotated[tuple[DieFace, ...], Meta(min_length=1, max_length=5)]
    rolls: Rolls = 1


class RollTotal(_Challenge, frozen=True, tag="RollTotal"):
    total: Annotated[int, Meta(ge=2, le=18)]
    rolls: Rolls


class AskOracle(_Challenge, frozen=True, tag="AskOracle"):
    pass


class OwnWeapon(_Challenge, frozen=True, kw_only=True, tag="OwnWeapon"):
    weapon: Weapon


Challenge = RollFaces | RollTotal | AskOracle | OwnWeapon
Instruction = Challenge | Outcome


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    title: str
    instruction: Instruction
    problems: tuple[str, ...] = ()  # the kinds that suit its story, for a game that sets an ordeal


Tracks = dict[int, Track]


class StoryCard(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    track: int


Pile = Annotated[tuple[StoryCard, ...], Meta(min_length=1)]


class Cards(Struct, frozen=True, forbid_unknown_fields=True):
    perils: dict[Peril, Pile]
    adventures: Pile
    oracle: dict[Colour, StoryCard]


def outcomes(instruction: Instruction) -> tuple[Outcome, ...]:
    if isinstance(instruction, Challenge):
        return instruction.success, instruction.failure
    return (instruction,)


def is_final(instruction: Instruction) -> bool:
    """Whether this is a final Challenge, the only kind that wins the game."""
    return isinstance(instruction, Challenge) and isinstance(instruction.success, WinGame)
