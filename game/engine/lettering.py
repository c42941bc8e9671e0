"""Fits words into a box, and draws them."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

Typeface = Literal["display", "text"]
Align = Literal["left", "centre", "right"]

SMALLEST = 26  # design units
LEADING = 1.14
NARROWEST = 0.58  # a line that is still too long is condensed, down to this share of its width
_MEASURE = 100  # words are measured at one size, so that lines break alike in every window

_FILES: dict[Typeface, tuple[str, str]] = {
    "display": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
}


class Style(NamedTuple):
    size: float
    colour: str
    face: Typeface = "display"  # "text" has the letters that people's names need
    edge: str | None = None  # an outline, for words that lie on a picture


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float
    width: float
    whole: bool  # False: too long even at the smallest size, and cut short

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=48)
def _font(face: Typeface, pixels: int) -> pygame.Font:
    package, name = _FILES[face]
    return pygame.Font(str(files(package) / "files" / name), pixels)


def drawable(text: str, face: Typeface = "text") -> str:
    """The text less what the font cannot show: control codes would raise, and emoji would be boxes."""
    kept = "".join(c for c in text if c == "\n" or (unicodedata.category(c)[0] != "C" and ord(c) <= 0xFFFF))
    glyphs = _font(face, _MEASURE).metrics(kept)
    return "".join(c for c, glyph in zip(kept, glyphs, strict=True) if glyph or c == "\n")


@lru_cache(maxsize=1024)
def fit(text: str, face: Typeface, size: float, width: float, height: float) -> Fitted:
    """The largest size, up to the one asked for, at which the text fits."""
    text = drawable(text, face)
    while True:
        lines = _wrap(text, face, size, width)
        widest = max(_width(line, face, size) for line in lines)
        room = max(1, int(height / (size * LEADING)))
        if widest <= width and len(lines) <= room and (size * LEADING <= height or size <= SMALLEST):
            return Fitted(lines, size, widest, whole=True)
        if size <= SMALLEST and len(lines) <= room and widest * NARROWEST <= width:
            return Fitted(lines, size, width, whole=True)
        if (
            size <= SMALLEST
            and room == 1
            and _width(text, face, size) * NARROWEST <= width
            and "\n" not in text
        ):
            return Fitted((text,), size, width, whole=True)
        if size <= SMALLEST:
            kept = (*lines[: room - 1], " ".join(lines[room - 1 :])) if len(lines) > room else lines
            return Fitted(tuple(_cut(line, face, size, width) for line in kept), size, width, whole=False)
        size = max(SMALLEST, size - 2)


def render(fitted: Fitted, style: Style, align: Align, scale: float) -> Surface:
    font = _font(style.face, max(1, round(fitted.size * scale)))
    rim = max(1, round(fitted.size * scale / 14)) if style.edge else 0
    step = fitted.size * LEADING * scale
    lines = [line if font.size(line)[0] else " " for line in fitted.lines]
    width = max(font.size(line)[0] for line in lines)
    size = (width + 2 * rim + 1, round(step * (len(lines) - 1)) + font.size("Hg")[1] + 2 * rim)
    result = Surface(size, pygame.SRCALPHA)
    # Clear pixels take the colour of the letters' edge, or scaling would leave a dark fringe.
    result.fill((*pygame.Color(style.edge or style.colour)[:3], 0))
    ring = [pygame.Vector2(rim, 0).rotate(degrees) for degrees in range(0, 360, 30)]
    for colour, offsets in ((style.edge, ring), (style.colour, [pygame.Vector2()])):
        for number, line in enumerate(lines if colour else ()):
            letters = font.render(line, True, colour or style.colour)
            x = rim + (width - letters.width) * {"left": 0, "centre": 0.5, "right": 1}[align]
            for offset in offsets:
                result.blit(letters, (round(x + offset.x), round(rim + number * step + offset.y)))
    room = round(fitted.width * scale * 1.04) + 2 * rim + 2
    return pygame.transform.smoothscale(result, (room, result.height)) if result.width > room else result


def _width(text: str, face: Typeface, size: float) -> float:
    return _font(face, _MEASURE).size(text)[0] * size / _MEASURE


def _wrap(text: str, face: Typeface, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if _width(f"{lines[-1]} {word}", face, size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def _cut(line: str, face: Typeface, size: float, width: float) -> str:
    if _width(line, face, size) <= width:
        return line
    while line and _width(f"{line}…", face, size) > width:
        line = line[:-1]
    return f"{line}…"
