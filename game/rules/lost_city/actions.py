"""What a player can do. Only BuyRoll and Undo can come from a player whose turn has passed."""

from game.rules.lost_city.tracks import Plain, Variant, Weapon


class Roll(Variant, frozen=True):
    pass


class Ask(Variant, frozen=True):
    """Drop the ball into the Oracle."""


class DrawCard(Variant, frozen=True):
    pass


class Decline(Variant, frozen=True):
    """Leave the post, take the failure, or turn down the Temple and miss the turn."""


class TakeRaft(Variant, frozen=True):
    pass


class GoToTemple(Variant, frozen=True):
    pass


class MoveTo(Variant, frozen=True):
    space: int


class MoveToken(Variant, frozen=True, tag="MoveToken"):
    source: int
    target: int


class BuyRoll(Variant, frozen=True):
    """Pay a coin and roll."""

    seat: int


class BuyAnswer(Variant, frozen=True):
    """Pay a coin and ask again."""


class BuyWeapon(Variant, frozen=True, tag="BuyWeapon"):
    weapon: Weapon


class BuyFrom(Variant, frozen=True, tag="BuyFrom"):
    seller: int
    weapon: Weapon


class TakeWeapon(Variant, frozen=True):
    weapon: Weapon


class GiveUpWeapon(Variant, frozen=True):
    weapon: Weapon


class KeepWeapon(Variant, frozen=True):
    weapon: Weapon


class Choose(Variant, frozen=True):
    outcome: Plain


class SwapWith(Variant, frozen=True):
    other: int


class EndNow(Variant, frozen=True):
    """The whole table's to choose, at any time. It is no seat's move, so it is never listed as one."""


class Undo(Variant, frozen=True):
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
    | EndNow
)
