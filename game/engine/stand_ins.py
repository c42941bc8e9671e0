"""Copies of pictures that software draws sooner: ready tinted, or turned without smoothing."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

import pygame
from pygame._sdl2.video import Texture

from game.engine.marks import Mark
from game.engine.textures import Ready
from game.engine.window import Window

SMOOTHLY_TURNED = 120_000  # pixels a frame. Smoothing makes a turn five times as slow.
WHIRL = 800_000  # when as many are turned, the whole picture is, and there is no time to smooth any
NEAREST, LINEAR = 0, 1  # SDL's ways of scaling


class StandIns:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._copies: dict[tuple[Ready, str, bool], Ready] = {}  # by picture, tint and roughness

    def clear(self) -> None:
        self._copies.clear()

    def put_in(self, marks: Sequence[Mark], redrawn: Sequence[int]) -> list[Mark]:
        """For the marks of those numbers. It must come before any drawing, which a new copy would flush."""
        shown = {mark[0] for mark in marks}
        self._copies = {key: copy for key, copy in self._copies.items() if key[0] in shown}
        quicker, rough = list(marks), _too_much_to_smooth(marks, redrawn)
        for number in redrawn:
            picture, part, place, angle, flip_x, flip_y, alpha, tint, clip = marks[number]
            if picture and (tint or number in rough):
                key = picture, tint, number in rough
                copy = self._copies[key] = self._copies.get(key) or self._copy(*key)
                quicker[number] = copy, part, place, angle, flip_x, flip_y, alpha, "", clip
        return quicker

    def _copy(self, picture: Ready, tint: str, rough: bool) -> Ready:
        quality = NEAREST if rough else LINEAR
        copy = Texture(self._window.renderer, (picture.w, picture.h), target=True, scale_quality=quality)
        source, blend_mode = picture.texture, picture.texture.blend_mode
        source.alpha, source.color = 255, pygame.Color(tint or "white")
        source.blend_mode = pygame.BLENDMODE_NONE
        self._window.renderer.target = copy
        source.draw()
        self._window.renderer.target = None
        source.blend_mode, copy.blend_mode = blend_mode, pygame.BLENDMODE_BLEND
        return Ready(copy)


def _too_much_to_smooth(marks: Sequence[Mark], numbers: Sequence[int]) -> set[int]:
    """The largest of the turned ones. Faces and other small things, where it would show, stay smooth."""
    turned = sorted((marks[n][2][2] * marks[n][2][3], n) for n in numbers if marks[n][3] % 180)
    totals = list(accumulate(pixels for pixels, _ in turned))
    smooth = bisect_right(totals, SMOOTHLY_TURNED) if totals and totals[-1] < WHIRL else 0
    return {number for _, number in turned[smooth:]}
