"""For tests and long runs, which open the same screens again and again: the same pixels, made less often."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Surface

from game.engine import pictures
from game.engine.canvas import Canvas, Picture
from game.paths import ART
from game.scenes.lost_city import ground

KEPT_DECODED, KEPT_SCALED, KEPT_CUTOUTS, KEPT_BOARDS = 96, 600, 4000, 8


def _kept(make: Callable[..., Surface], most: int) -> Callable[..., Surface]:
    """Each caller gets a copy, which it may draw on."""
    cached = lru_cache(most)(make)
    return lambda *args, **options: cached(*args, **options).copy()


_decode = pygame.image.load
_decode_art = _kept(_decode, KEPT_DECODED)
_cut_out = _kept(pictures.sheets.cut_out, KEPT_CUTOUTS)
_scaled, _covering, _framed = (
    _kept(make, KEPT_SCALED) for make in (pictures.scaled, pictures.covering, pictures.framed)
)
_paint = _kept(vars(ground)["paint"], KEPT_BOARDS)


def _load(file: Any, *hint: str) -> Surface:
    is_art = isinstance(file, Path) and file.is_relative_to(ART)
    return _decode_art(file) if is_art else _decode(file, *hint)


@contextmanager
def remembered() -> Iterator[None]:
    """Decoded and scaled art outlives the window that it was made for."""
    with (
        patch.object(pygame.image, "load", _load),
        patch.multiple(pictures, scaled=_scaled, covering=_covering, framed=_framed),
        patch.object(pictures.sheets, "cut_out", _cut_out),
        patch.object(ground, "paint", _paint),
    ):
        yield


def _only_list(canvas: Canvas, wanted: Iterable[Picture]) -> bool:
    list(wanted)  # a scene's `pictures()` still has to run
    return True


@contextmanager
def made_only_when_drawn() -> Iterator[None]:
    """Nothing is loaded ahead, so no frame depends on how far the loader's thread has got."""
    with patch.multiple(Canvas, preload=_only_list, has=_only_list):
        yield
