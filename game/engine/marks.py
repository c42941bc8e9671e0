"""What a frame is made of, in pixels."""

from typing import Any

from pygame import SRCALPHA, Surface

Area = tuple[int, int, int, int]  # in pixels


class Ready:
    """A picture as its screen holds it, with what is slow to ask it."""

    __slots__ = ("h", "held", "opaque", "used", "w")

    def __init__(self, picture: Surface, held: Any) -> None:
        self.held = held
        self.used = 0  # the number of the last frame that asked for it
        self.w, self.h = picture.size
        self.opaque = not picture.get_flags() & SRCALPHA


# One picture or one fill: picture, the part of it, place, angle, flips, alpha, tint or colour, and clip.
# It is a plain tuple, as every frame makes and compares hundreds.
Mark = tuple[Ready | None, Area | None, Area, float, bool, bool, int, str, Area]
