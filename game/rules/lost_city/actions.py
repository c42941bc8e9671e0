"""What a player can do. Only BuyRoll and Undo can come from a player whose turn has passed."""

from game.rules.lost_city.tracks import Plain, Tagged, Weapon


class Roll(Tagged, frozen=True):
    pass


class Ask(Tagged, frozen=True):
    """Drop the ball into the Oracle."""


class DrawCard(Tagged, frozen=True):
    pass


class Decline(Tagged, frozen=True):
    """Leave the post, take the failure, or turn down the Temple and miss the turn."""


class TakeRaft(Tagged, frozen=True):
    pass


class GoToTemple(Tagged, frozen=True):
    pass


class MoveTo(Tagged, frozen=True):
    space: int


class MoveToken(Tagged, frozen=True):
    source: int
    target: int


class BuyRoll(Tagged, frozen=True):
    """Pay a coin and roll."""

    seat: int


class BuyAnswer(Tagged, frozen=True):
    """Pay a coin and ask again."""


class BuyWeapon(Tagged, frozen=True):
    weapon: Weapon


class BuyFrom(Tagged, frozen=True):
    seller: int
    weapon: Weapon


class TakeWeapon(Tagged, frozen=True):
    weapon: Weapon


class GiveUpWeapon(Tagged, frozen=True):
    weapon: Weapon


class KeepWeapon(Tagged, frozen=True):
    weapon: Weapon


class Choose(Tagged, frozen=True):
    outcome: Plain


class SwapWith(Tagged, frozen=True):
    other: int


class Undo(Tagged, frozen=True):
    seat: int


Undoable = BuyWeapon | BuyFrom | MoveToken
Action = (
    Undoable
    | Roll
    | Ask
    | DrawCard
    | Decline
    | TakeRaft
    | GoToTemple
    | MoveTo
    | BuyRoll
    | BuyAnswer
    | TakeWeapon
    | GiveUpWeapon
    | KeepWeapon
    | Choose
    | SwapWith
    | Undo
)
