"""Laying a screen out: rows, columns and anchors. A size of FILL takes a share of the room that is left."""

from functools import lru_cache
from typing import Final, Literal

from game.engine.geometry import Box

FILL: Final = None

Anchor = Literal[
    "top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"
]


def rows(box: Box, *heights: float | None, gap: float = 0) -> list[Box]:
    """From the top down. With no FILL among them, they are centred as a group."""
    return list(_divided(box, heights, gap, across=False))


def columns(box: Box, *widths: float | None, gap: float = 0) -> list[Box]:
    """From left to right. With no FILL among them, they are centred as a group."""
    return list(_divided(box, widths, gap, across=True))


def grid(box: Box, across: int, down: int, gap: float = 0) -> list[Box]:
    """Equal cells, in reading order."""
    lines = rows(box, *[FILL] * down, gap=gap)
    return [cell for line in lines for cell in columns(line, *[FILL] * across, gap=gap)]


def anchored(box: Box, anchor: Anchor, w: float | None, h: float | None, margin: float = 0) -> Box:
    """A box of this size against a side or a corner of another, `margin` inside its edges."""
    room = box.inset(margin)
    w, h = room.w if w is FILL else w, room.h if h is FILL else h
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
    return Box(room.x + (room.w - w) * across, room.y + (room.h - h) * down, w, h)


def below(box: Box, h: float, gap: float = 0) -> Box:
    return Box(box.x, box.bottom + gap, box.w, h)


def above(box: Box, h: float, gap: float = 0) -> Box:
    return Box(box.x, box.y - gap - h, box.w, h)


def right_of(box: Box, w: float, gap: float = 0) -> Box:
    return Box(box.right + gap, box.y, w, box.h)


def left_of(box: Box, w: float, gap: float = 0) -> Box:
    return Box(box.x - gap - w, box.y, w, box.h)


@lru_cache(maxsize=256)
def _divided(box: Box, sizes: tuple[float | None, ...], gap: float, across: bool) -> tuple[Box, ...]:
    """Kept, since a screen is laid out alike in frame after frame."""
    if across:
        return tuple(Box(x, box.y, w, box.h) for x, w in _spans(box.x, box.w, sizes, gap))
    return tuple(Box(box.x, y, box.w, h) for y, h in _spans(box.y, box.h, sizes, gap))


def _spans(
    start: float, room: float, sizes: tuple[float | None, ...], gap: float
) -> list[tuple[float, float]]:
    spare = room - sum(size or 0 for size in sizes) - gap * (len(sizes) - 1)
    fills = sizes.count(FILL)
    at = start if fills else start + spare / 2
    spans = []
    for size in sizes:
        length = spare / fills if size is FILL else size
        spans.append((at, length))
        at += length + gap
    return spans
