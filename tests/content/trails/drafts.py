"""Drafts to test with."""

import math

from game.content.trails.complete import Playable, complete
from game.content.trails.draft import new_draft
from game.content.trails.pen import drawn
from tests.shipped import PERILS

COMPASS = new_draft().spaces[0].at
SNAKE = [COMPASS, (1300, 830), (1380, 680), (1300, 520), (250, 520), (150, 360), (250, 200), (1100, 200)]


def playable(draft):
    result = complete(draft, PERILS)
    assert isinstance(result, Playable), result
    return result


def snake():
    return playable(drawn(new_draft(), SNAKE)).draft


def where(draft, kind):
    return [index for index, space in enumerate(draft.spaces) if kind in (space.kind, space.peril)]


def find(draft, kind):
    return next(index for index, stamp in enumerate(draft.stamps) if stamp.kind == kind)


def stamp(draft, kind):
    return draft.stamps[find(draft, kind)]


def nearest_space(draft, at):
    return min(math.dist(at, space.at) for space in draft.spaces)
