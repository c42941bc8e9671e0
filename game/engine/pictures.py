"""Baked art, scaled to the very pixels at which it is drawn."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import cache, lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import smoothscale, smoothscale_by

from game.engine.memory import decoding, make_room
from game.paths import ART

MINIATURE, WIDE = 160, 300  # pixels across
LARGE = 500_000  # pixels
BAND, ENDLESS = 256, 1 << 20  # pixels
HALF = "@half"
SMALL_FRAME = 256  # pixels across, which will do for all but the largest windows
FRAME_CORNER = 0.25  # of a nine-slice picture's side


class Layered(NamedTuple):
    """One picture laid on another. Its place and width are in widths of the one below."""

    below: str
    above: str
    at: tuple[float, float]
    width: float
    angle: float


class _Sheets:
    """Cuts pictures from sheets. Only the last sheet is kept, as one can take 8 MB."""

    def __init__(self) -> None:
        self._open: tuple[str, Surface] | None = None

    def cut_out(
        self, name: str, area: tuple[int, int, int, int], size: tuple[int, int], opaque: bool
    ) -> Surface:
        with decoding:
            picture = _resized(partial(self._piece, name, area), size)
        return picture.convert(Surface((1, 1), 0 if opaque else pygame.SRCALPHA, 32))

    def put_away(self) -> None:
        self._open = None

    def _piece(self, name: str, area: tuple[int, int, int, int]) -> Surface:
        sheet = self._open  # it may be put away meanwhile
        if not sheet or sheet[0] != name:
            sheet = self._open = None
            make_room()
            sheet = self._open = name, pygame.image.load(ART / f"{name}.webp")
        if area[2:] == sheet[1].size:  # there is nothing else on it
            self._open = None
        return sheet[1].subsurface(area)


sheets = _Sheets()  # shared by all threads, so that two are never open together


def _resized(source: Callable[[], Surface], size: tuple[int, int]) -> Surface:
    """A large one is scaled one way at a time, so that no more than two copies of it are held at once."""
    picture = source()
    if max(size[0] * size[1], picture.width * picture.height) <= LARGE:
        return smoothscale(picture, size)
    for step in ((size[0], picture.height), size):
        make_room()
        picture = smoothscale(picture, step) if picture.get_bitsize() == 32 else _in_bands(picture, step)
    return picture


def _in_bands(picture: Surface, size: tuple[int, int]) -> Surface:
    """Scales one way only. Given all of a 24-bit picture, pygame would copy it and the result into 32."""
    result = Surface(size, 0, picture)
    across = size[1] == picture.height
    for start in range(0, picture.height if across else picture.width, BAND):
        band = pygame.Rect(0, start, ENDLESS, BAND) if across else pygame.Rect(start, 0, BAND, ENDLESS)
        into = result.subsurface(band.clip(result.get_rect()))
        smoothscale(picture.subsurface(band.clip(picture.get_rect())), into.size, into)
    return result


def _for_drawing(picture: Surface) -> Surface:
    """This holds the GIL, as decoding and scaling do not, so it is best done once a picture is small."""
    return picture.convert(Surface((1, 1), picture.get_flags() & pygame.SRCALPHA, 32))


def _decoded(name: str, at_least: tuple[int, int]) -> Surface:
    """Art is WebP, or JPEG where it is opaque. The largest pictures have a half-size copy, which may do."""
    path = ART / f"{name}.webp"
    path = path if path.exists() else path.with_suffix(".jpg")
    half = path.with_stem(path.stem + HALF)
    picture = pygame.image.load(half) if half.exists() else None
    if not picture or picture.width < at_least[0] or picture.height < at_least[1]:
        picture = pygame.image.load(path)
    return picture


def scaled(name: str, width: int, turns: int = 0) -> Surface:
    with decoding if width > MINIATURE else nullcontext():  # an icon must not wait
        if width > WIDE:
            make_room()
        picture = _miniature(name) if width <= MINIATURE else _decoded(name, (width, 0))
        picture = smoothscale(picture, (width, max(1, round(picture.height * width / picture.width))))
    return _for_drawing(pygame.transform.rotate(picture, -90 * turns) if turns else picture)


def layered(layers: Layered, width: int) -> Surface:
    """It grows as much below as above for what sticks out, so that its middle stays where it was."""
    below = scaled(layers.below, width)
    twice = scaled(layers.above, max(1, round(2 * width * layers.width)))  # turning blurs
    above = pygame.transform.rotozoom(twice, -layers.angle, 1)
    above = smoothscale(above, (max(1, above.width // 2), max(1, above.height // 2)))
    place = above.get_rect(center=(layers.at[0] * width, layers.at[1] * width))
    margin = max(0, -place.top)
    whole = Surface((width, below.height + 2 * margin), pygame.SRCALPHA)
    whole.blits([(below, (0, margin)), (above, place.move(0, margin))])
    return whole


def covering(name: str, size: tuple[int, int]) -> Surface:
    """The middle of a picture, filling the size whatever its shape."""

    def middle() -> Surface:
        picture = _decoded(name, size)
        return picture.subsurface(pygame.Rect((0, 0), size).fit(picture.get_rect()))

    if size[0] * size[1] > LARGE:
        sheets.put_away()
        make_room()
    return _for_drawing(_resized(middle, size))


def framed(name: str, size: tuple[int, int], corner: int) -> Surface:
    """A nine-slice frame: the corners keep their shape and the rest stretches."""
    source = _frame(name, corner > FRAME_CORNER * SMALL_FRAME)
    result = Surface(size, pygame.SRCALPHA)
    cut = round(source.width * FRAME_CORNER)
    corner = min(corner, size[0] // 2, size[1] // 2)
    for (sx, sw), (x, w) in zip(_thirds(source.width, cut), _thirds(size[0], corner), strict=True):
        for (sy, sh), (y, h) in zip(_thirds(source.height, cut), _thirds(size[1], corner), strict=True):
            if w and h:
                smoothscale(source.subsurface(sx, sy, sw, sh), (w, h), result.subsurface(x, y, w, h))
    return result


@lru_cache(maxsize=16)
def _miniature(name: str) -> Surface:
    """A die or a face is drawn at many small sizes, and is decoded only once for them all."""
    picture = _decoded(name, (MINIATURE, 0))
    return smoothscale(picture, (MINIATURE, max(1, round(picture.height * MINIATURE / picture.width))))


@cache
def _frame(name: str, in_full: bool) -> Surface:
    picture = _decoded(name, (0, 0))
    if not in_full and picture.width > SMALL_FRAME:
        picture = smoothscale_by(picture, SMALL_FRAME / picture.width)
    return _for_drawing(picture)


def open_frames(names: Iterable[str]) -> None:
    """A frame is made in the midst of play, and there is no time then to decode its picture as well."""
    for name in names:
        _frame(name, False)


def _thirds(length: int, end: int) -> tuple[tuple[int, int], ...]:
    return (0, end), (end, length - 2 * end), (length - end, end)
