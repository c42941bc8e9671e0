"""Finds what was on the screen a moment ago, to stand in for a picture that is late."""

import math
from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from game.engine.marks import Mark

ALIKE = 0.15  # of a picture's width


class LastFrame:
    def __init__(self, marks: Sequence[Mark] = ()) -> None:
        self._marks = marks

    @cached_property
    def _places(self) -> list[Rect]:
        return [Rect(mark[2]) for mark in self._marks]

    def shown_at(self, place: Rect) -> Mark | None:
        """The topmost picture of about this width at about this place."""
        for number in reversed(Rect(place.center, (1, 1)).collidelistall(self._places)):
            mark, was = self._marks[number], self._places[number]
            if mark[0] and abs(was.w - place.w) + math.dist(was.center, place.center) < ALIKE * place.w:
                return mark
        return None
