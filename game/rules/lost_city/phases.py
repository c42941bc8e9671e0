"""What the game is waiting for. Each phase names the actions that answer it."""

from game.rules.lost_city.setup import PileName
from game.rules.lost_city.tracks import Face, Plain, Tagged


class Starting(Tagged, frozen=True):
    """Roll, TakeRaft or GoToTemple. With a turn to miss, only GoToTemple or Decline."""


class RollingAgain(Tagged, frozen=True):
    """Roll, because a track said so."""


class Moving(Tagged, frozen=True):
    """MoveTo: the roll allows more than one space."""

    face: Face
    bought: bool = False


class OnToken(Tagged, frozen=True):
    """MoveToken, for the token landed on. Its card comes next."""


class Drawing(Tagged, frozen=True):
    """DrawCard."""

    pile: PileName


class Visiting(Tagged, frozen=True):
    """BuyWeapon, Ask for a coin, or Decline, at a Trading Post."""

    bought: bool = False
    asked: bool = False


class Facing(Tagged, frozen=True):
    """Roll or Ask, as the track's challenge demands."""

    track: int
    rolls: tuple[Face, ...] = ()


class Failing(Tagged, frozen=True):
    """BuyRoll or BuyAnswer could still mend this challenge. Decline takes the failure."""

    track: int
    rolls: tuple[Face, ...] = ()


class InOrdeal(Tagged, frozen=True):
    """No action: another game settles this track's challenge."""

    track: int


class Choosing(Tagged, frozen=True):
    """Choose one of two outcomes."""

    options: tuple[Plain, Plain]


class Swapping(Tagged, frozen=True):
    """SwapWith."""


class WinningWeapon(Tagged, frozen=True):
    """TakeWeapon."""


class LosingWeapon(Tagged, frozen=True):
    """GiveUpWeapon."""


class MovingToken(Tagged, frozen=True):
    """MoveToken, for any token: a six is paid for at the end of the turn."""


class Pleading(Tagged, frozen=True):
    """Ask, at the Temple with no weapon."""


class Refused(Tagged, frozen=True):
    """The plea got a NO: BuyAnswer or Decline."""


class Arming(Tagged, frozen=True):
    """BuyWeapon, at the post that the Oracle sent the player to."""


class Bargaining(Tagged, frozen=True):
    """BuyFrom another player, as every post is sold out."""


class Keeping(Tagged, frozen=True):
    """KeepWeapon: only one may go into the Temple."""


class Entering(Tagged, frozen=True):
    """Ask: the eye's colour picks the door."""


class Over(Tagged, frozen=True):
    """The player whose turn it is has won."""


Phase = (
    Starting
    | RollingAgain
    | Moving
    | OnToken
    | Drawing
    | Visiting
    | Facing
    | Failing
    | InOrdeal
    | Choosing
    | Swapping
    | WinningWeapon
    | LosingWeapon
    | MovingToken
    | Pleading
    | Refused
    | Arming
    | Bargaining
    | Keeping
    | Entering
    | Over
)
