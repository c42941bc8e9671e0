"""Lays spaces under a moving finger."""

import math
from collections.abc import Iterable
from dataclasses import replace

from game.content.geometry import away, bearing, gap, rounded, walk
from game.content.trails.draft import EDGE, MOST_SPACES, TEMPLE, Draft, Spot
from game.content.trails.spacing import FIRST_STEP, HOPS, STEP, eased, is_clear, way_round
from game.rules.lost_city.board import Point

SLACK = 20  # the tip trails the finger by this much, so that a tremble does not move it
STRIDE = 10  # the finger's line is followed in parts no longer than this
PATIENCE = 190  # how far a blocked tip may get ahead, since it may only be crossing the path
ON_THE_COMPASS = 110


class Pen:
    """Goes on from the last space. A first stroke that starts elsewhere brings the compass to it."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.spaces = draft.path
        self._finger: Point | None = None
        self._tip = self.spaces[-1]
        self._stuck_at: Point | None = None

    def move(self, at: Point) -> None:
        at = self._draft.inside(at)
        if self._finger is None and len(self.spaces) == 1 and math.dist(at, self._tip) > ON_THE_COMPASS:
            self._tip = self.spaces[0] = self._draft.inside(at, EDGE + 10)
        for point in walk([self._finger or self._tip, at], STRIDE):
            if math.dist(point, self._tip) > SLACK:
                self._tip = away(point, bearing(point, self._tip), SLACK)
                self._follow(PATIENCE)
        self._finger = at

    def lift(self) -> Draft:
        draft = self._draft
        if self._finger:
            self._tip, self._stuck_at = self._finger, None
            self._follow(STEP)
        kept = len(draft.spaces)
        if len(self.spaces) == kept:
            return replace(draft, spaces=(replace(draft.spaces[0], at=self.spaces[0]), *draft.spaces[1:]))
        path = [draft.inside(at) for at in eased(self.spaces, kept)[kept:]]
        old = [each.made("yellow") if each.kind == "temple" else each for each in draft.spaces]
        old[0] = replace(old[0], at=self.spaces[0])
        return _gone_on(replace(draft, spaces=(*old, *map(Spot, path))), path)

    def _follow(self, patience: float) -> None:
        while len(self.spaces) < MOST_SPACES:
            last = self.spaces[-1]
            step = FIRST_STEP if len(self.spaces) == 1 else STEP
            if (far := math.dist(last, self._tip)) < step:
                return
            ahead = rounded(away(last, bearing(last, self._tip), step))
            if is_clear(ahead, self.spaces):
                self.spaces.append(ahead)
            elif far <= HOPS[-1] and is_clear(self._tip, self.spaces):
                self.spaces.append(rounded(self._tip))
            elif far < patience or not self._go_round():
                return

    def _go_round(self) -> bool:
        if self._stuck_at and math.dist(self._stuck_at, self._tip) < STEP:
            return False
        way = way_round(self._draft, self.spaces, self._tip)
        self._stuck_at = None if way else self._tip
        self.spaces += way
        return bool(way)


def drawn(draft: Draft, stroke: Iterable[Point]) -> Draft:
    pen = Pen(draft)
    for at in stroke:
        pen.move(at)
    return pen.lift()


def _gone_on(draft: Draft, added: list[Point]) -> Draft:
    """The Temple goes to the new end, and a stamp that was waiting for the path takes its spaces there."""
    spaces, stamps = list(draft.spaces), []
    for stamp in draft.stamps:
        if stamp.kind == TEMPLE:
            if not stamp.supplied and math.dist(stamp.at, added[-1]) < stamp.width:
                stamps.append(replace(stamp, footing="jostled"))
            else:
                stamps.append(replace(stamp, supplied=True, footing="dropped"))
            continue
        own = draft.spaces_of(stamp)
        if (
            own
            and not stamp.supplied
            and gap(stamp.at, [spaces[i].at for i in own]) > gap(stamp.at, added) + STEP
        ):
            for index in own:
                spaces[index] = spaces[index].made("yellow")
            stamp = replace(stamp, footing="dropped")
        stamps.append(stamp)
    return replace(draft, spaces=tuple(spaces), stamps=tuple(stamps)).jostled_by(added)
