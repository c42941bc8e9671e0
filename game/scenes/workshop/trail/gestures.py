"""What a finger does to a draft between its press and its lift. Places are in board units."""

import math
from abc import ABC, abstractmethod

from msgspec.structs import replace

from game.content.board_objects import SCENERY
from game.content.geometry import walk
from game.content.trails import edits
from game.content.trails.draft import RIVER, Draft, Stamp
from game.content.trails.pen import Pen, drawn
from game.engine.geometry import Point, shifted
from game.rules.lost_city.board import Board, Space
from game.scenes.workshop.trail.sketch import sketch

TAP_SLIP = 14  # a finger that has strayed no further has only tapped
CARRY_ON = 80  # a press so near the last space draws on from it
DOT_TO_DOT = 420  # a tap so near it draws a line
RUB_EVERY, POUR_EVERY = 20, 60


class Gesture(ABC):
    def __init__(self, draft: Draft, at: Point) -> None:
        self.before = draft
        self.pressed = self.at = at
        self.dragged = False

    def move(self, at: Point) -> None:
        self.at = at
        self.dragged = self.dragged or math.dist(at, self.pressed) > TAP_SLIP

    @abstractmethod
    def result(self) -> Draft:
        """If the finger lifts now."""

    def preview(self) -> Board:
        return sketch(self.result())


class Drawing(Gesture):
    """The path goes on from its end. Until there is one, a stroke brings the compass to the finger."""

    def __init__(self, draft: Draft, at: Point) -> None:
        super().__init__(draft, at)
        self._sketch = sketch(draft)
        self._gap = math.dist(at, draft.path[-1])
        self._pen: Pen | None = None

    @property
    def joined(self) -> bool:
        """Whether the path runs on to the finger."""
        return self._pen is not None or self._gap <= CARRY_ON

    def move(self, at: Point) -> None:
        super().move(at)
        if self.dragged and not self._pen:
            self._pen = Pen(self.before)
            self._pen.move(self.pressed)
        if self._pen:
            self._pen.move(at)

    def result(self) -> Draft:
        draft = self.before
        if self._pen:
            return self._pen.lift()
        if CARRY_ON < self._gap <= DOT_TO_DOT:
            return drawn(draft, [draft.path[-1], self.pressed])
        if self._gap > DOT_TO_DOT and len(draft.spaces) == 1:
            return edits.move_space(draft, 0, self.pressed)
        return draft

    def preview(self) -> Board:
        if not self._pen or self._pen.spaces == self.before.path:
            return self._sketch
        kinds = [space.kind for space in self._sketch.trail if space.kind != "temple"]
        trail = (Space(kinds[n] if n < len(kinds) else "yellow", at) for n, at in enumerate(self._pen.spaces))
        return replace(self._sketch, trail=tuple(trail))


class Bending(Gesture):
    def __init__(self, draft: Draft, at: Point, index: int) -> None:
        super().__init__(draft, at)
        self.index = index

    def result(self) -> Draft:
        if not self.dragged:
            return self.before
        grabbed = self.before.spaces[self.index].at
        to = shifted(grabbed, self.at[0] - self.pressed[0], self.at[1] - self.pressed[1])
        return edits.move_space(self.before, self.index, to)


class Carrying(Gesture):
    def __init__(self, draft: Draft, at: Point, index: int) -> None:
        super().__init__(draft, at)
        self.index = index
        self.stamp = draft.stamps[index]

    def result(self) -> Draft:
        if not self.dragged:
            return self.before
        return edits.move_stamp(self.before, self.index, self.pressed, self.at)


class Stamping(Gesture):
    def __init__(self, draft: Draft, at: Point, kind: str) -> None:
        super().__init__(draft, at)
        self.kind = kind

    def result(self) -> Draft:
        return edits.add_stamp(self.before, self.kind, self.at)


class Pouring(Gesture):
    """A river along the stroke. For a tap, the workshop finds its course."""

    def __init__(self, draft: Draft, at: Point) -> None:
        super().__init__(draft, at)
        self._stroke, self._sketch = [at], sketch(draft)

    def move(self, at: Point) -> None:
        super().move(at)
        if math.dist(at, self._stroke[-1]) >= POUR_EVERY:
            self._stroke.append(at)

    def result(self) -> Draft:
        return edits.draw_river(self.before, [*self._stroke, self.at])

    def preview(self) -> Board:
        return replace(self._sketch, rivers=(*self._sketch.rivers, (*self._stroke, self.at)))


class Rubbing(Gesture):
    """A rub that has taken a picture spares the path, of which a slip would take so much."""

    def __init__(self, draft: Draft, at: Point) -> None:
        super().__init__(draft, at)
        self._draft = draft
        self.taken: list[Stamp] = []
        self._rub(at)

    def move(self, at: Point) -> None:
        for each in walk([self.at, at], RUB_EVERY):
            self._rub(each)
        super().move(at)

    def result(self) -> Draft:
        return self._draft

    def _rub(self, at: Point) -> None:
        draft = self._draft
        if (space := edits.space_at(draft, at)) is not None:
            if not self.taken:
                self._draft = edits.cut(draft, last_spared(space))
        elif (stamp := edits.stamp_at(draft, at)) is not None:
            self.taken.append(draft.stamps[stamp])
            self._draft = edits.remove_stamp(draft, stamp)


def last_spared(rubbed: int) -> int:
    return max(0, rubbed - 1)


def is_taken(draft: Draft, at: Point) -> bool:
    """By the path or by a piece of scenery."""
    index = edits.stamp_at(draft, at)
    return edits.space_at(draft, at) is not None or (
        index is not None and draft.stamps[index].kind in SCENERY
    )


def grab(draft: Draft, at: Point, stamp: str | None) -> Gesture:
    """What a press means with the pencil, or with a `stamp` in hand."""
    if stamp == RIVER:
        return Pouring(draft, at)
    if stamp:
        return Stamping(draft, at, stamp)
    space = edits.space_at(draft, at)
    further_back = space is not None and space < len(draft.spaces) - 2
    if math.dist(at, draft.spaces[-1].at) <= CARRY_ON and not further_back:
        return Drawing(draft, at)
    if space is not None:
        return Bending(draft, at, space)
    if (index := edits.stamp_at(draft, at)) is not None:
        return Carrying(draft, at, index)
    return Drawing(draft, at)
