"""What the game is waiting for. Each phase names the actions that answer it."""

from game.rules.lost_city.setup import PileName
from game.rules.lost_city.tracks import DieFace, Plain, Variant


class Starting(Variant, frozen=True, tag="Starting"):
    """Roll, TakeRaft or GoToTemple. With a turn to miss, only GoToTemple or Decline."""


class RollingAgain(Variant, frozen=True, tag="RollingAgain"):
    """Roll, because a track said so."""


class Moving(Variant, frozen=True, tag="Moving"):
    """MoveTo: the roll allows more than one space."""

    face: DieFace
    bought: bool = False


class OnToken(Variant, frozen=True, tag="OnToken"):
    """MoveToken, for the token landed on. Its card comes next."""


class Drawing(Variant, frozen=True, tag="Drawing"):
    """DrawCard."""

    pile: PileName


class Visiting(Variant, frozen=True, tag="Visiting"):
    """BuyWeapon, Ask for a coin, or Decline, at a Trading Post."""

    bought: bool = False
    asked: bool = False


class Facing(Variant, frozen=True, tag="Facing"):
    """Roll or Ask, as the track's challenge demands."""

    track: int
    rolls: tuple[DieFace, ...] = ()


class Failing(Variant, frozen=True, tag="Failing"):
    """BuyRoll or BuyAnswer could still mend this challenge. Decline takes the failure."""

    track: int
    rolls: tuple[DieFace, ...] = ()


class InOrdeal(Variant, frozen=True, tag="InOrdeal"):
    """No action: another game settles this track's challenge."""

    track: int


class Choosing(Variant, frozen=True, tag="Choosing"):
    """Choose one of two outcomes."""

    options: tuple[Plain, Plain]


class Swapping(Variant, frozen=True, tag="Swapping"):
    """SwapWith."""


class WinningWeapon(Variant, frozen=True, tag="WinningWeapon"):
    """TakeWeapon."""


class LosingWeapon(Variant, frozen=True, tag="LosingWeapon"):
    """GiveUpWeapon."""


class MovingToken(Variant, frozen=True, tag="MovingToken"):
    """MoveToken, for any token: a six is paid for at the end of the turn."""


class Pleading(Variant, frozen=True, tag="Pleading"):
    """Ask, at the Temple with no weapon."""


class Refused(Variant, frozen=True, tag="Refused"):
    """The plea got a NO: BuyAnswer or Decline."""


class Arming(Variant, frozen=True, tag="Arming"):
    """BuyWeapon, at the post that the Oracle sent the player to."""


class Bargaining(Variant, frozen=True, tag="Bargaining"):
    """BuyFrom another player, as every post is sold out."""


class Keeping(Variant, frozen=True, tag="Keeping"):
    """KeepWeapon: only one may go into the Temple."""


class Entering(Variant, frozen=True, tag="Entering"):
    """Ask: the eye's colour picks the door."""


class Over(Variant, frozen=True, tag="Over"):
    """The player whose turn it is has won or, if it was ended early, whoever is furthest along."""

    early: bool = False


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
