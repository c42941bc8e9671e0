"""What happened, in the order in which to show it."""

from typing import Literal

from game.rules.lost_city.setup import PileName
from game.rules.lost_city.tracks import Colour, Outcome, StoryCard, Variant, Weapon

# A piece walks for the first two, and is carried for the rest. An errand is the trip to fetch a weapon.
Travel = Literal["roll", "ordered", "raft", "leap", "errand"]
Question = Literal["challenge", "coin", "weapon", "door"]
Deal = Literal["bought", "won", "lost", "discarded"]


class Hand(Variant, frozen=True):
    seat: int


class Post(Variant, frozen=True):
    space: int


class Hoard(Variant, frozen=True):
    pass


class TurnBegan(Variant, frozen=True):
    seat: int


class TurnResumed(Variant, frozen=True):
    """A turn that had passed is this seat's again, for a bought roll or an undo."""

    seat: int


class TurnForfeited(Variant, frozen=True):
    """The seat will miss its next turn."""

    seat: int


class TurnMissed(Variant, frozen=True):
    seat: int


class DieRolled(Variant, frozen=True):
    seat: int
    face: int
    purpose: Literal["move", "challenge"]


class PieceMoved(Variant, frozen=True):
    seat: int
    path: tuple[int, ...]  # from the space left to the space reached; only those two if carried
    why: Travel


class PlacesSwapped(Variant, frozen=True):
    seat: int
    other: int
    spaces: tuple[int, int]  # where each of the two now stands


class RaftClaimed(Variant, frozen=True):
    """The seat may take the raft on its next turn."""

    seat: int


class TokenOwed(Variant, frozen=True):
    seat: int


class TokenMoved(Variant, frozen=True):
    source: int
    target: int


class CoinsMoved(Variant, frozen=True):
    count: int
    source: Hand | Hoard
    target: Hand | Hoard
    why: Deal


class WeaponMoved(Variant, frozen=True):
    weapon: Weapon
    source: Hand | Post
    target: Hand | Post
    why: Deal


class PileShuffled(Variant, frozen=True):
    pile: PileName


class CardDrawn(Variant, frozen=True):
    seat: int
    pile: PileName | Colour
    card: StoryCard


class TrackPlayed(Variant, frozen=True, omit_defaults=True, tag="TrackPlayed"):
    track: int
    heard: bool = False  # before, in this game: it starts at its instruction
    story_only: bool = False  # an ordeal takes the place of its instruction
    dealt_from: PileName | None = None  # for a new card, which may come from a pile that is not its own


class WeaponShown(Variant, frozen=True):
    """The weapon wins the challenge, with no roll or question."""

    seat: int
    weapon: Weapon


class OracleAnswered(Variant, frozen=True):
    seat: int
    question: Question
    yes: bool
    eye: Colour


class ChallengeEnded(Variant, frozen=True):
    seat: int
    track: int
    passed: bool


class NothingHappened(Variant, frozen=True):
    """The outcome changed nothing: there was no weapon to lose, say."""

    seat: int
    outcome: Outcome


class TempleReached(Variant, frozen=True):
    seat: int
    first: bool


class TempleOffered(Variant, frozen=True):
    """The seat may go straight to the Temple."""

    seat: int


class Undone(Variant, frozen=True):
    """The events that follow carry the pieces back."""

    seat: int


class GameWon(Variant, frozen=True):
    seat: int


Event = (
    TurnBegan
    | TurnResumed
    | TurnForfeited
    | TurnMissed
    | DieRolled
    | PieceMoved
    | PlacesSwapped
    | RaftClaimed
    | TokenOwed
    | TokenMoved
    | CoinsMoved
    | WeaponMoved
    | PileShuffled
    | CardDrawn
    | TrackPlayed
    | WeaponShown
    | OracleAnswered
    | ChallengeEnded
    | NothingHappened
    | TempleReached
    | TempleOffered
    | Undone
    | GameWon
)
