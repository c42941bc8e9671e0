"""What happened, in the order in which to show it."""

from typing import Literal

from game.rules.lost_city.setup import PileName
from game.rules.lost_city.tracks import Card, Colour, Outcome, Tagged, Weapon

# A piece walks for the first two, and is carried for the rest. An errand is the trip to fetch a weapon.
Travel = Literal["roll", "ordered", "raft", "leap", "errand"]
Question = Literal["challenge", "coin", "weapon", "door"]
Deal = Literal["bought", "won", "lost", "discarded"]


class Hand(Tagged, frozen=True):
    seat: int


class Post(Tagged, frozen=True):
    space: int


class Temple(Tagged, frozen=True):
    pass


class TurnBegan(Tagged, frozen=True):
    seat: int


class TurnResumed(Tagged, frozen=True):
    """A turn that had passed is this seat's again, for a bought roll or an undo."""

    seat: int


class TurnForfeited(Tagged, frozen=True):
    """The seat will miss its next turn."""

    seat: int


class TurnMissed(Tagged, frozen=True):
    seat: int


class DieRolled(Tagged, frozen=True):
    seat: int
    face: int
    purpose: Literal["move", "challenge"]


class PieceMoved(Tagged, frozen=True):
    seat: int
    path: tuple[int, ...]  # from the space left to the space reached; only those two if carried
    why: Travel


class PlacesSwapped(Tagged, frozen=True):
    seat: int
    other: int
    spaces: tuple[int, int]  # where each of the two now stands


class RaftClaimed(Tagged, frozen=True):
    """The seat may take the raft on its next turn."""

    seat: int


class TokenOwed(Tagged, frozen=True):
    seat: int


class TokenMoved(Tagged, frozen=True):
    source: int
    target: int


class CoinsMoved(Tagged, frozen=True):
    count: int
    source: Hand | Temple
    target: Hand | Temple
    why: Deal


class WeaponMoved(Tagged, frozen=True):
    weapon: Weapon
    source: Hand | Post
    target: Hand | Post
    why: Deal


class PileShuffled(Tagged, frozen=True):
    pile: PileName


class CardDrawn(Tagged, frozen=True):
    seat: int
    pile: PileName | Colour
    card: Card


class TrackPlayed(Tagged, frozen=True, omit_defaults=True):
    track: int
    heard: bool = False  # before, in this game: it starts at its instruction
    story_only: bool = False  # an ordeal takes the place of its instruction


class WeaponShown(Tagged, frozen=True):
    """The weapon wins the challenge, with no roll or question."""

    seat: int
    weapon: Weapon


class OracleAnswered(Tagged, frozen=True):
    seat: int
    question: Question
    yes: bool
    eye: Colour


class ChallengeEnded(Tagged, frozen=True):
    seat: int
    track: int
    passed: bool


class NothingHappened(Tagged, frozen=True):
    """The outcome changed nothing: there was no weapon to lose, say."""

    seat: int
    outcome: Outcome


class TempleReached(Tagged, frozen=True):
    seat: int
    first: bool


class TempleOffered(Tagged, frozen=True):
    """The seat may go straight to the Temple."""

    seat: int


class Undone(Tagged, frozen=True):
    """The events that follow carry the pieces back."""

    seat: int


class GameWon(Tagged, frozen=True):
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
