"""Where the window opens: where it was left, and always whole on a screen that exists."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from pygame import Rect

from game.engine.geometry import HEIGHT, WIDTH
from game.engine.sdl import Screen

TITLE_BAR = 38  # at 100%; as tall as the tallest that a common desktop draws
SHARE = 0.94  # of the room on the screen, for a first window
SMALLEST = (480, 270)

Place = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Length = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Placement(msgspec.Struct, frozen=True):
    """The picture without its title bar, as it is when neither maximised nor full screen."""

    x: Place
    y: Place
    w: Length
    h: Length
    maximised: bool = False

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.w, self.h)


def recall(file: Path) -> Placement | None:
    """It is not worth a message: without it, the window opens as it first did."""
    try:
        return msgspec.json.decode(file.read_text("utf-8-sig"), type=Placement)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def remember(file: Path, placement: Placement) -> None:
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(placement))


def choose(last: Placement | None, screens: Sequence[Screen]) -> tuple[Rect, Screen]:
    if last:
        screen = max(screens, key=lambda each: _area(last.rect.clip(each.whole)))
        if last.rect.colliderect(screen.whole):
            room = _room(screen)
            size = min(max(last.w, SMALLEST[0]), room.w), min(max(last.h, SMALLEST[1]), room.h)
            return Rect(last.rect.topleft, size).clamp(room), screen
    return _first(screens[0]), screens[0]


def _first(screen: Screen) -> Rect:
    room = _room(screen)
    scale = min(screen.scaling, SHARE * room.w / WIDTH, SHARE * room.h / HEIGHT)
    return Rect(0, 0, round(WIDTH * scale), round(HEIGHT * scale)).move_to(center=room.center)


def _room(screen: Screen) -> Rect:
    usable, title_bar = screen.usable, round(TITLE_BAR * screen.scaling)
    return Rect(usable.x, usable.y + title_bar, usable.w, usable.h - title_bar)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
