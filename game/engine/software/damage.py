"""Works out which parts of the window differ from the last frame."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.engine.marks import Mark


class Laid:
    """A mark, worked out once for as long as it stays. These are far quicker to compare than marks."""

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


class _Known(dict[Mark, Laid]):
    def __missing__(self, mark: Mark) -> Laid:
        laid = self[mark] = Laid(mark)
        return laid


class Damage:
    def __init__(self) -> None:
        self.laid: list[Laid] = []  # the latest frame
        self._known = _Known()

    def changes(self, marks: Sequence[Mark], whole: Rect) -> list[Rect]:
        earlier, self.laid = self.laid, list(map(self._known.__getitem__, marks))
        if self.laid == earlier:
            return []
        before, now = set(earlier), set(self.laid)
        gone = before - now
        for each in gone:
            del self._known[each.mark]
        stayed = list(filter(before.__contains__, self.laid))
        if not stayed or stayed != list(filter(now.__contains__, earlier)):
            return [whole]
        return [each.covered for each in (*(now - before), *gone)]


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
