"""Works out which parts of the window differ from the last frame."""

import math
from collections.abc import Sequence
from itertools import compress, count
from operator import ne

from pygame import Rect

from game.engine.marks import Mark


class Laid:
    """A mark, worked out once for as long as it stays."""

    __slots__ = ("covered", "mark")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        _, _, place, angle, _, _, _, _, clip = mark
        covered = Rect(place)
        if angle:
            w, h, radians = place[2], place[3], math.radians(angle)
            sin, cos = abs(math.sin(radians)), abs(math.cos(radians))
            # With a margin, as turning rounds outwards.
            covered.inflate_ip(w * cos + h * sin - w + 8, w * sin + h * cos - h + 8)
        self.covered = covered.clip(clip)


class Damage:
    def __init__(self) -> None:
        self.laid: list[Laid] = []  # the latest frame
        self._marks: list[Mark] = []

    def changes(self, marks: Sequence[Mark], whole: Rect) -> list[Rect]:
        earlier, self._marks = self._marks, list(marks)
        return self._compare_in_order(earlier) if len(marks) == len(earlier) else self._match_up(whole)

    def _compare_in_order(self, earlier: list[Mark]) -> list[Rect]:
        """Most frames draw the same things as the last, and then none need be looked up."""
        changed = []
        for number in compress(count(), map(ne, self._marks, earlier)):
            now = Laid(self._marks[number])
            changed += [now.covered, self.laid[number].covered]
            self.laid[number] = now
        return changed

    def _match_up(self, whole: Rect) -> list[Rect]:
        earlier = self.laid
        known = {each.mark: each for each in earlier}
        self.laid = [known.get(mark) or Laid(mark) for mark in self._marks]
        before, now = set(earlier), set(self.laid)
        stayed = list(filter(before.__contains__, self.laid))
        if not stayed or stayed != list(filter(now.__contains__, earlier)):
            return [whole]
        return [each.covered for each in before ^ now]


def patches(changed: Sequence[Rect]) -> list[Rect]:
    """Areas that do not overlap, and that hold all the changes."""
    found: list[Rect] = []
    for patch in filter(None, changed):
        if found and found[-1].contains(patch):
            continue
        while (met := patch.collidelist(found)) >= 0:
            patch = patch.union(found.pop(met))
        found.append(patch)
    return found
