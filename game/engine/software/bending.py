"""Stretched, turned, flipped and tinted copies of pictures, each kept for as long as it is on the screen."""

import math
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.engine.marks import Area, Mark, Ready

LARGE_PX = 600  # across and down, added together
HUGE = 400_000  # pixels
BUDGET_NS = 4_000_000  # of a frame in play


class Finish(IntEnum):
    COARSE = 0  # turned at half the size, or a third if it is huge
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
    shown: Area | None = None  # of a large one: its clip, from the corner of its place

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
    corner: tuple[int, int]  # from that of its place
    finish: Finish


def shape_of(mark: Mark) -> tuple[Shape, tuple[int, int]] | None:
    """With the corner of its place. None for a fill, or a picture that is laid as it is."""
    picture, part, (x, y, w, h), angle, flip_x, flip_y, _, tint, clip = mark
    if not picture:
        return None
    if not (angle or flip_x or flip_y or tint) and (w, h) == (part[2:] if part else (picture.w, picture.h)):
        return None
    shown = None
    if not part and w + h > LARGE_PX:
        part, (x, y, w, h) = _cropped(picture, mark)
        shown = (clip[0] - x, clip[1] - y, *clip[2:]) if angle % 90 else None
    return Shape(picture, part, (w, h), angle, flip_x, flip_y, tint, shown), (x, y)


def affordable(made: Mapping[Shape, Finish | None], share: float) -> dict[Shape, Finish]:
    """Which to make in this frame, and how well: all that are missing, and any that there is time to improve.

    Faces and other small things, where roughness would show, come first. `share` is of the budget.
    """
    chosen = {shape: shape.quickest for shape, finish in made.items() if finish is None}
    left = share * BUDGET_NS - sum(shape.cost(finish) for shape, finish in chosen.items())
    by_size = sorted(made, key=lambda shape: shape.pixels)
    for better in (Finish.ROUGH, Finish.SMOOTH):
        for shape in by_size:
            if chosen.get(shape, made[shape]) == better - 1:
                extra = shape.cost(better) - (shape.cost(chosen[shape]) if shape in chosen else 0)
                if extra <= left:
                    chosen[shape], left = better, left - extra
    return chosen


def bend(shape: Shape, finish: Finish) -> Bent:
    grain = 1 if finish is not Finish.COARSE else 2 if shape.pixels < HUGE else 3
    surface = _turned(_flat(shape, finish, grain), shape.angle, finish)
    w, h = shape.size
    x, y = (w - surface.width * grain) // 2, (h - surface.height * grain) // 2
    if grain > 1 and shape.shown:
        left, top, wide, tall = shape.shown
        shown = Rect((left - x) // grain, (top - y) // grain, wide // grain + 2, tall // grain + 2)
        if shown := shown.clip(surface.get_rect()):
            surface, x, y = surface.subsurface(shown), x + shown.x * grain, y + shown.y * grain
    return Bent(transform.scale_by(surface, grain) if grain > 1 else surface, (x, y), finish)


def _flat(shape: Shape, finish: Finish, grain: int) -> Surface:
    picture, part, (w, h), _, flip_x, flip_y, tint, _ = shape
    w, h = max(1, w // grain), max(1, h // grain)
    whole: Surface = picture.held[0] if part else _halved_to_fit(picture.held, w, h)
    source = surface = whole.subsurface(Rect(part).clip(whole.get_rect())) if part else whole
    if surface.size != (w, h):
        surface = (transform.smoothscale if finish is Finish.SMOOTH else transform.scale)(surface, (w, h))
    if flip_x or flip_y:
        surface = transform.flip(surface, flip_x, flip_y)
    if tint:
        surface = surface.copy() if surface is source else surface
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _halved_to_fit(sizes: list[Surface], w: int, h: int) -> Surface:
    """Shrinking takes as long as its source is large, so each half that is made is kept with the picture."""
    while sizes[-1].width >= 2 * w and sizes[-1].height >= 2 * h:
        sizes.append(transform.smoothscale_by(sizes[-1], 0.5))
    return next((each for each in reversed(sizes) if each.width >= w and each.height >= h), sizes[0])


def _turned(surface: Surface, angle: float, finish: Finish) -> Surface:
    if not angle % 90:
        return transform.rotate(surface, -angle) if angle else surface
    if not surface.get_flags() & pygame.SRCALPHA:  # its corners must be clear
        surface = surface.convert(Surface((1, 1), pygame.SRCALPHA))
        surface.set_alpha(255)
    if finish is Finish.SMOOTH:
        return transform.rotozoom(surface, -angle, 1)
    return transform.rotate(surface, -angle)


def _cropped(picture: Ready, mark: Mark) -> tuple[Area, Area]:
    """The part that shows, and its place. Stretching or turning the rest would be wasted."""
    _, _, (x, y, w, h), angle, flip_x, flip_y, _, _, clip = mark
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
    return (left, top, wide, tall), (round(corner[0]), round(corner[1]), *size)
