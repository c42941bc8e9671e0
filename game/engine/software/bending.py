"""Stretched, turned, flipped and tinted copies of pictures, each kept for as long as it is on the screen."""

import math
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.engine.marks import Area, Mark, Ready

LARGE_PX = 600  # across and down, added together
BUDGET_NS = 4_000_000  # of a frame in play


class Finish(IntEnum):
    COARSE = 0  # turned at half the size
    ROUGH = 1
    SMOOTH = 2


# About what a pixel takes.
STRETCHING_NS = {Finish.ROUGH: 1, Finish.SMOOTH: 3}
TURNING_NS = {Finish.COARSE: 3, Finish.ROUGH: 7, Finish.SMOOTH: 20}


class Shape(NamedTuple):
    picture: Ready
    part: Area | None
    size: tuple[int, int]
    angle: float
    flip_x: bool
    flip_y: bool
    tint: str

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    @property
    def quickest(self) -> Finish:
        return Finish.COARSE if self.angle % 90 else Finish.ROUGH

    def cost(self, finish: Finish) -> int:
        return self.pixels * (TURNING_NS if self.angle % 90 else STRETCHING_NS)[finish]


class Bent(NamedTuple):
    surface: Surface
    finish: Finish


def shape_of(mark: Mark) -> tuple[Shape, Area] | None:
    """With its place before it is turned. None for a fill, or a picture that is laid as it is."""
    picture, part, place, angle, flip_x, flip_y, _, tint, _ = mark
    if not picture:
        return None
    if not (angle or flip_x or flip_y or tint) and place[2:] == (
        part[2:] if part else (picture.w, picture.h)
    ):
        return None
    if not part and place[2] + place[3] > LARGE_PX:
        _, part, place, *_ = _cropped(mark)
    return Shape(picture, part, place[2:], angle, flip_x, flip_y, tint), place


def affordable(made: Mapping[Shape, Finish | None]) -> dict[Shape, Finish]:
    """Which to make in this frame, and how well: all that are missing, and any that there is time to improve.

    Faces and other small things, where roughness would show, come first.
    """
    chosen = {shape: shape.quickest for shape, finish in made.items() if finish is None}
    left = BUDGET_NS - sum(shape.cost(finish) for shape, finish in chosen.items())
    by_size = sorted(made, key=lambda shape: shape.pixels)
    for better in (Finish.ROUGH, Finish.SMOOTH):
        for shape in by_size:
            if chosen.get(shape, made[shape]) == better - 1:
                extra = shape.cost(better) - (shape.cost(chosen[shape]) if shape in chosen else 0)
                if extra <= left:
                    chosen[shape], left = better, left - extra
    return chosen


def bend(shape: Shape, finish: Finish) -> Bent:
    picture, part, (w, h), angle, flip_x, flip_y, tint = shape
    whole: Surface = picture.held
    if finish is Finish.COARSE:
        w, h = max(1, w // 2), max(1, h // 2)
    source = surface = whole.subsurface(Rect(part).clip(whole.get_rect())) if part else whole
    if surface.size != (w, h):
        surface = (transform.smoothscale if finish is Finish.SMOOTH else transform.scale)(surface, (w, h))
    if flip_x or flip_y:
        surface = transform.flip(surface, flip_x, flip_y)
    if tint:
        surface = surface.copy() if surface is source else surface
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    if angle % 90 and picture.opaque:  # its corners must be clear
        surface = surface.convert(Surface((1, 1), pygame.SRCALPHA))
        surface.set_alpha(255)
    if angle % 90 and finish is Finish.SMOOTH:
        surface = transform.rotozoom(surface, -angle, 1)
    elif angle:
        surface = transform.rotate(surface, -angle)
    if finish is Finish.COARSE:
        surface = transform.scale_by(surface, 2)
    return Bent(surface, finish)


def _cropped(mark: Mark) -> Mark:
    """To the part that shows. Stretching or turning the rest would be wasted."""
    picture, _, (x, y, w, h), angle, flip_x, flip_y, alpha, tint, clip = mark
    if not picture:
        return mark
    across, down = (-w if flip_x else w) / picture.w, (-h if flip_y else h) / picture.h
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    # The box round the clip, in the picture's own pixels.
    dx, dy = clip[0] + clip[2] / 2 - x - w / 2, clip[1] + clip[3] / 2 - y - h / 2
    middle = picture.w / 2 + (dx * cos + dy * sin) / across, picture.h / 2 + (dy * cos - dx * sin) / down
    wide = (abs(clip[2] * cos) + abs(clip[3] * sin)) / abs(across)
    tall = (abs(clip[2] * sin) + abs(clip[3] * cos)) / abs(down)
    part = Rect(middle[0] - wide / 2 - 1, middle[1] - tall / 2 - 1, wide + 4, tall + 4)
    left, top, wide, tall = part.clip(0, 0, picture.w, picture.h)
    dx, dy = (left + (wide - picture.w) / 2) * across, (top + (tall - picture.h) / 2) * down
    size = round(wide * abs(across)), round(tall * abs(down))
    corner = x + (w - size[0]) / 2 + dx * cos - dy * sin, y + (h - size[1]) / 2 + dx * sin + dy * cos
    place = round(corner[0]), round(corner[1]), *size
    return picture, (left, top, wide, tall), place, angle, flip_x, flip_y, alpha, tint, clip
