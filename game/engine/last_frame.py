"""What was on the screen a moment ago: to be drawn again, or to stand in for a picture that is late."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from game.engine.geometry import Box
from game.engine.lettering import Fitted, Style
from game.engine.marks import Mark, Ready

ALIKE = 0.15  # of a picture's width


class Written(NamedTuple):
    """Words as they were laid out, for the checks of size, contrast and clipping."""

    fitted: Fitted
    style: Style
    box: Box


class Drawing(NamedTuple):
    """What one call drew."""

    given: tuple[object, ...]  # all that settles it
    marks: list[Mark]
    written: list[Written]
    pictures: set[Ready]


Drawings = dict[Callable[..., object], list[Drawing | None]]  # in the order of the calls; None if incomplete


class LastFrame:
    def __init__(self, marks: Sequence[Mark] = (), drawings: Drawings | None = None) -> None:
        self._marks, self._drawings = marks, drawings or {}

    @cached_property
    def _places(self) -> list[Rect]:
        return [Rect(mark[2]) for mark in self._marks]

    def drawing(self, draw: Callable[..., object], call: int) -> Drawing | None:
        """Found by its turn, since hashing what it was given would take longer than the rest of `kept`."""
        calls = self._drawings.get(draw, ())
        return calls[call] if call < len(calls) else None

    def shown_at(self, place: Rect) -> Mark | None:
        """The topmost picture of about this width at about this place."""
        for number in reversed(Rect(place.center, (1, 1)).collidelistall(self._places)):
            mark, was = self._marks[number], self._places[number]
            if mark[0] and abs(was.w - place.w) + math.dist(was.center, place.center) < ALIKE * place.w:
                return mark
        return None
