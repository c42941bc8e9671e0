import statistics

import pygame

from game.engine.canvas import Cutout

JUNGLE = Cutout("puppets/jungle", (0, 0, 1600, 900), 1920, 1080, True)


def difference(one, other):
    """The mean, in levels of 255."""
    pairs = zip(*(pygame.image.tobytes(each, "RGB")[::7] for each in (one, other)), strict=True)
    return statistics.fmean(abs(a - b) for a, b in pairs)
