"""Where a hat sits on each picture of an explorer."""

from functools import cache

from msgspec import Struct

from game.content.files import read_data
from game.paths import ART

SPOTS = ART / "hats" / "spots.json"


class HatSpot(Struct, frozen=True, array_like=True):
    """The middle and the width of the hat's picture, in widths of the explorer's."""

    x: float
    y: float
    width: float
    angle: float  # degrees clockwise


@cache
def hat_spots() -> dict[str, dict[str, HatSpot]]:
    """By animal, and then by view."""
    return read_data(SPOTS, dict[str, dict[str, HatSpot]])
