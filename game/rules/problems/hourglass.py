"""Problems against the sand, in any game."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.core import Timed
from game.rules.problems import play
from game.rules.problems.play import FalseStart
from game.rules.problems.table import ProblemAction, ProblemEvent, Table

FALSE_START_SAND_MS, MOST_EXTRA_MS = 1000, 5000


class LastGrain(Struct, frozen=True):
    """A deadline: the sand has run out."""


class Hourglass(Struct, frozen=True, forbid_unknown_fields=True):
    last_grain: Annotated[int, Meta(ge=0, lt=2**53)] = 0
    extra_ms: Annotated[int, Meta(ge=0, le=MOST_EXTRA_MS)] = 0  # given for others' false starts

    def is_empty(self, now: int) -> bool:
        return now >= self.last_grain

    def left_ms(self, now: int) -> int:
        return max(0, self.last_grain - now)

    def deadline(self, table: Table) -> Timed[ProblemAction | LastGrain]:
        """The problem's own deadline counts only if it comes before the last grain."""
        own = play.deadline(table)
        if own and not self.is_empty(own.at):
            return Timed(own.at, own.action)
        return Timed(self.last_grain, LastGrain())

    def after(self, events: Sequence[ProblemEvent], hunter: int) -> "Hourglass":
        """Another player's false start may freeze the hunter's touchpad, so it adds sand."""
        hindered = any(isinstance(event, FalseStart) and event.seat != hunter for event in events)
        if not hindered or self.extra_ms >= MOST_EXTRA_MS:
            return self
        return Hourglass(self.last_grain + FALSE_START_SAND_MS, self.extra_ms + FALSE_START_SAND_MS)
