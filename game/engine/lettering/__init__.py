"""Fits words into a box, and draws them.

SDL draws plain lines. Any other goes through `shaping` and `glyphs`, which are loaded only then.
"""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.engine.lettering.typefaces import Typeface as Typeface
from game.engine.lettering.typefaces import typeface_file
from game.letters import letters, visible

Align = Literal["left", "centre", "right"]

SHARE_ON_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}  # of the room to spare
SMALLEST = 26  # design units
LEADING = 1.14
NARROWEST = 0.58  # a line that is still too long is condensed, down to this share of its width
_MEASURE = 100  # words are measured at one size, so that lines break alike in every window
_SIZES_KEPT = 12  # of each typeface, at 100 kB each
_OVERHANG = 0.4  # in ems: room round a shaped line, for stacked accents and long tails
# What both typefaces have: ASCII, nearly all of Latin-1, and dashes, quotes, a bullet and an ellipsis.
_PLAIN = re.compile("[ -~\xa1-\xac\xb0-\xff\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026]*")

_fonts: dict[Typeface, dict[int, pygame.Font]] = {"display": {}, "text": {}}  # by size, the latest last


class Style(NamedTuple):
    size: float
    colour: str
    face: Typeface = "display"
    edge: str | None = None  # an outline, for words that lie on a picture


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float
    width: float
    whole: bool  # False: too long even at the smallest size, and cut short

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=1024)
def fit(text: str, face: Typeface, size: float, width: float, height: float) -> Fitted:
    """The largest size, up to the one asked for, at which the text fits."""
    text = "\n".join(line if _is_plain(line) else visible(line) for line in text.split("\n"))
    while size > SMALLEST:
        lines = _wrap(text, face, size, width)
        widest = max(measure(line, face, size) for line in lines)
        if widest <= width and len(lines) <= int(height / (size * LEADING)):
            return Fitted(lines, size, widest, whole=True)
        size = max(SMALLEST, size - 2)
    return _squeeze(text, face, size, width, max(1, int(height / (size * LEADING))))


def measure(line: str, face: Typeface, size: float) -> float:
    """The line's width."""
    if _is_plain(line):
        return _font(face, _MEASURE).size(line)[0] * size / _MEASURE
    from game.engine.lettering import shaping

    return shaping.shape(line, face).width * size


def can_draw(line: str) -> bool:
    """Whether the game's fonts and the laptop's have every letter between them."""
    if _is_plain(line):
        return True
    from game.engine.lettering import shaping

    return not shaping.missing_letters(visible(line))


def render(fitted: Fitted, style: Style, align: Align, scale: float) -> Surface:
    em = max(1, round(fitted.size * scale))
    rim = max(1, round(fitted.size * scale / 14)) if style.edge else 0
    margin = 0 if all(map(_is_plain, fitted.lines)) else round(em * _OVERHANG)
    step = fitted.size * LEADING * scale
    lines = [_draw_line(line, style, em, margin) for line in fitted.lines]
    width = max(line.width for line in lines)
    height = round(step * (len(lines) - 1)) + _font(style.face, em).size("Hg")[1] + 2 * margin
    result = Surface((width + 2 * rim + 1, height + 2 * rim), pygame.SRCALPHA)
    # Clear pixels take the colour of the letters' edge, or scaling would leave a dark fringe.
    result.fill((*pygame.Color(style.edge or style.colour)[:3], 0))
    places = [
        pygame.Vector2(rim + (width - line.width) * SHARE_ON_LEFT[align], rim + number * step)
        for number, line in enumerate(lines)
    ]
    if style.edge:
        for line, place in zip(lines, places, strict=True):
            shadow = _silhouette(line, style.edge)
            for degrees in range(0, 360, 30):
                result.blit(shadow, round(place + pygame.Vector2(rim, 0).rotate(degrees)))
    result.blits([(line, round(place)) for line, place in zip(lines, places, strict=True)])
    room, inked = round(fitted.width * scale * 1.04) + 2 * rim + 2, result.width - 2 * margin
    if inked <= room:
        return result
    return pygame.transform.smoothscale(result, (round(result.width * room / inked), result.height))


def _is_plain(line: str) -> bool:
    return _PLAIN.fullmatch(line) is not None


def _font(face: Typeface, pixels: int) -> pygame.Font:
    """A resized font forgets its letters, and then takes some thirty times as long over a line."""
    fonts = _fonts[face]
    if not (font := fonts.pop(pixels, None)):
        # Resizing the one longest unused is quicker than opening another.
        font = fonts.pop(next(iter(fonts))) if len(fonts) >= _SIZES_KEPT else pygame.Font(typeface_file(face))
        font.point_size = pixels
    fonts[pixels] = font
    return font


def _draw_line(line: str, style: Style, em: int, margin: int) -> Surface:
    font = _font(style.face, em)
    if not margin and _is_plain(line):
        return font.render(line if font.size(line)[0] else " ", True, style.colour)
    from game.engine.lettering import glyphs, shaping

    shaped = shaping.shape(line, style.face)
    size = max(1, round(shaped.width * em)) + 2 * margin, font.size("Hg")[1] + 2 * margin
    return glyphs.draw(shaped, em, style.colour, size, (margin, margin + font.get_ascent()))


def _silhouette(line: Surface, colour: str) -> Surface:
    """The line's shape in one colour, emoji included."""
    result = Surface(line.size, pygame.SRCALPHA)
    result.fill(colour)
    white = Surface(line.size, pygame.SRCALPHA)
    white.fill((255, 255, 255, 0))
    white.blit(line, special_flags=pygame.BLEND_RGBA_MAX)
    result.blit(white, special_flags=pygame.BLEND_RGBA_MIN)
    return result


def _wrap(text: str, face: Typeface, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if measure(f"{lines[-1]} {word}", face, size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def _squeeze(text: str, face: Typeface, size: float, width: float, most_lines: int) -> Fitted:
    """At the smallest size: condensed, or else broken inside its words, or else cut short."""
    wrapped = _wrap(text, face, size, width)
    for lines in (wrapped, tuple(text.split("\n"))) if most_lines == 1 else (wrapped,):
        widest = max(measure(line, face, size) for line in lines)
        if len(lines) <= most_lines and widest * NARROWEST <= width:
            return Fitted(lines, size, min(widest, width), whole=True)
    # Chinese, Japanese and Thai have no spaces to wrap at.
    kept: list[str] = []
    rest = list(wrapped)
    while rest and len(kept) < most_lines - 1:
        line = rest.pop(0)
        start = _start_that_fits(line, "", face, size, width)
        kept.append(start)
        if start != line:
            rest.insert(0, line.removeprefix(start))
    last = " ".join(rest)
    whole = measure(last, face, size) <= width
    if rest:
        kept.append(last if whole else _start_that_fits(last, "…", face, size, width) + "…")
    return Fitted(tuple(kept), size, max(measure(line, face, size) for line in kept), whole)


def _start_that_fits(line: str, ending: str, face: Typeface, size: float, width: float) -> str:
    """As many whole letters as leave room for the ending."""
    spelt = letters(line)

    def width_of(count: int) -> float:
        return measure("".join(spelt[:count]) + ending, face, size)

    return "".join(spelt[: bisect_right(range(1, len(spelt) + 1), width, key=width_of)])
