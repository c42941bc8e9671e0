"""The kinds of picture that can be drawn: what each is cached under, and how it is made."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from pygame import Surface

from game.engine import pictures
from game.engine.geometry import Box
from game.engine.textures import Make


class Sprite(NamedTuple):
    name: str
    width: float
    turns: int = 0


class Frame(NamedTuple):
    name: str
    box: Box
    corner: float = 48


class Backdrop(NamedTuple):
    name: str


class Painting(NamedTuple):
    key: Hashable
    paint: Callable[[], Surface]


class Panel(NamedTuple):
    """A picture that is painted to fit, given its size in pixels."""

    key: Hashable
    w: float
    h: float
    paint: Callable[[tuple[int, int]], Surface]


class Cutout(Struct, frozen=True, cache_hash=True):
    """One of the many pictures on a sheet, cut at a size."""

    sheet: str
    area: tuple[int, int, int, int]
    w: float
    h: float
    opaque: bool = False


class Costumes(NamedTuple):
    sprites: Mapping[str, pictures.Layered]  # drawn in place of the sprite of that name
    hats: Mapping[str, str]  # by puppet


Picture = Sprite | Frame | Backdrop | Painting | Panel | Cutout  # as it will be drawn, for loading ahead


class Recipes:
    """For one size of window."""

    def __init__(self) -> None:
        self.costumes = Costumes({}, {})
        self._scale, self._window_pixels = 1.0, (0, 0)

    def resize(self, scale: float, window_pixels: tuple[int, int]) -> None:
        self._scale, self._window_pixels = scale, window_pixels

    def px(self, length: float) -> int:
        return round(length * self._scale) or 1

    def sprite_key(self, name: str, width: float, turns: int) -> Hashable:
        return self.costumes.sprites.get(name, name), round(width * self._scale) or 1, turns

    def frame_key(self, name: str, box: Box, corner: float) -> Hashable:
        return name, self.px(box.w), self.px(box.h), corner

    def key(self, picture: Picture) -> Hashable:
        match picture:
            case Sprite():
                return self.sprite_key(*picture)
            case Frame():
                return self.frame_key(*picture)
            case Panel():
                return picture.key, (self.px(picture.w), self.px(picture.h))
            case Painting():
                return picture.key
        return picture

    def maker(self, picture: Picture) -> Make:
        """At this window's size."""
        px = self.px
        match picture:
            case Sprite(name, width) if name in self.costumes.sprites:
                return partial(pictures.layered, self.costumes.sprites[name], px(width))
            case Sprite(name, width, turns):
                return partial(pictures.scaled, name, px(width), turns)
            case Frame(name, box, corner):
                return partial(pictures.framed, name, (px(box.w), px(box.h)), px(corner))
            case Cutout(sheet, area, w, h, opaque):
                return partial(pictures.sheets.cut_out, sheet, area, (px(w), px(h)), opaque)
            case Panel(_, w, h, paint):
                return partial(paint, (px(w), px(h)))
            case Backdrop(name):
                return partial(pictures.covering, name, self._window_pixels)
            case Painting(_, whole):
                return whole
