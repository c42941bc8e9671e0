"""What a frame is made of, in pixels."""

import math

from pygame import Rect

from game.engine.textures import Ready

Area = tuple[int, int, int, int]  # in pixels
# One picture or one fill: picture, the part of it, place, angle, flips, alpha, tint or colour, and clip.
# It is a plain tuple, as every frame makes and compares hundreds.
Mark = tuple[Ready | None, Area | None, Area, float, bool, bool, int, str, Area]


def cropped(mark: Mark) -> Mark:
    """To the part that shows. Software would stretch, flip or turn all of a picture."""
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
