"""A draft while it is being completed: where there is room for a picture, and which spaces can be spared."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise

from game.content.board_trail import FEWEST_YELLOW
from game.content.geometry import around, between, gap, rounded, walk
from game.content.landmarks import art_of
from game.content.trails.draft import RADIUS, RIVER, Draft, Stamp
from game.content.trails.water import WATER
from game.rules.lost_city.board import Peril, Point, SpaceKind
from game.rules.lost_city.setup import FIRST_TOKENS

VERGE = 28  # from the middle of the path to a picture
POOL_VERGE = 14  # more, for one whose pool would flood it
ELBOW_ROOM = 16  # between pictures
FIRST_FREE = FIRST_TOKENS[-1] + 1  # the first space that can be a post


class Site:
    def __init__(self, draft: Draft) -> None:
        self._start = draft
        self.spaces, self.stamps, self.raft = list(draft.spaces), list(draft.stamps), draft.raft
        self.path = draft.path
        self.last = len(self.path) - 1
        self._track = self.path + [between(a, b) for a, b in pairwise(self.path)]

    @property
    def draft(self) -> Draft:
        return replace(self._start, spaces=tuple(self.spaces), stamps=tuple(self.stamps), raft=self.raft)

    def where(self, kind: SpaceKind) -> list[int]:
        return [index for index, space in enumerate(self.spaces) if space.kind == kind]

    def reds(self, peril: Peril) -> list[int]:
        return [index for index, space in enumerate(self.spaces) if space.peril == peril]

    def pictures(self, *kinds: str) -> list[Stamp]:
        return [stamp for stamp in self.stamps if stamp.kind in kinds]

    def perils(self) -> list[Stamp]:
        return [stamp for stamp in self.stamps if stamp.is_peril]

    def water(self) -> list[Point]:
        return [at for stamp in self.stamps if stamp.line for at in walk(stamp.line, 50)]

    def mark(self, index: int, kind: SpaceKind, peril: Peril | None = None) -> None:
        self.spaces[index] = self.spaces[index].made(kind, peril)

    def change(self, old: Stamp, new: Stamp) -> Stamp:
        self.stamps[self.stamps.index(old)] = new
        return new

    def remove(self, stamp: Stamp) -> None:
        for index in self.draft.spaces_of(stamp):
            if index != self.last:
                self.mark(index, "yellow")
        self.stamps.remove(stamp)

    def spare_yellow(self) -> int:
        return len(self.where("yellow")) - FEWEST_YELLOW

    def is_free(self, index: int) -> bool:
        return 1 < index < self.last and index not in FIRST_TOKENS and self.spaces[index].kind == "yellow"

    def price(self, index: int) -> float:
        """How much further one would go to leave a space as it is."""
        if self.is_free(index):
            return 0
        peril = self.spaces[index].peril
        if peril is None:
            return math.inf
        if len(self.reds(peril)) > 1:
            return 70
        return 200 if self.pictures(peril)[0].supplied else math.inf

    def claim(self, index: int, kind: SpaceKind, peril: Peril | None = None) -> bool:
        """Takes a space. If that leaves too few yellow ones, a peril gives one up. False if none can."""
        self._vacate(index)
        self.mark(index, kind, peril)
        return self.keep_enough_yellow(but_not=index)

    def keep_enough_yellow(self, but_not: int = 0) -> bool:
        while self.spare_yellow() < 0:
            reds = [index for index in self.where("red") if index != but_not and self.price(index) < math.inf]
            if not reds:
                return False
            self._vacate(min(reds, key=self.price))
        return True

    def _vacate(self, index: int) -> None:
        peril = self.spaces[index].peril
        self.mark(index, "yellow")
        if peril and not self.reds(peril):
            self.remove(self.pictures(peril)[0])

    def gauge(self, stamp: Stamp, near: Point, reach: float) -> Callable[[Point], float]:
        """A function that tells how wide a picture could be, at points within reach of this one."""
        reach += stamp.width * RADIUS + WATER

        def nearby(points: Iterable[Point]) -> list[Point]:
            return [at for at in points if math.dist(at, near) < reach]

        track, compass = nearby(self._track), self.path[0]
        water = self._docks() + (walk(self.raft, 40) if self.raft else [])
        if stamp.supplied and not art_of(stamp.kind).pool:
            water += self.water()
        water = nearby(water)
        others = [
            (each.at, each.width * RADIUS + ELBOW_ROOM)
            for each in self.stamps
            if each is not stamp
            and each.kind != RIVER
            and math.dist(each.at, near) < reach + each.width * RADIUS
            if (stamp.supplied or not each.supplied) and not (each.supplied and each.footing == "dropped")
        ]
        depth = self._start.depth
        verge = VERGE + POOL_VERGE if art_of(stamp.kind).pool else VERGE

        def room(at: Point) -> float:
            radius = min(gap(at, track) - verge, gap(at, water) - WATER + 6, 0.9 * depth(at) - 6)
            radius = min(radius, math.dist(at, compass) - 52)
            for centre, taken in others:
                radius = min(radius, math.dist(at, centre) - taken)
            return radius / RADIUS

        return room

    def _docks(self) -> list[Point]:
        ends = zip(self.where("post")[:1] + self.where("jetty"), self.raft[:1] + self.raft[-1:], strict=False)
        return [between(self.path[index], end) for index, end in ends]

    def find_room(
        self, stamp: Stamp, near: Point, radii: Iterable[float], pull: float
    ) -> tuple[Point, float]:
        """The best place on some rings, and the width that fits. A step away is worth `pull` of width."""
        rings = list(radii)
        room = self.gauge(stamp, near, max(rings) + 42)

        def worth(at: Point) -> float:
            return min(room(at), stamp.width) - pull * math.dist(at, near)

        best = max((at for radius in rings for at in around(near, radius, 12 if radius else 1)), key=worth)
        for step in (24, 12, 6):
            best = max([best, *around(best, step, 6)], key=worth)
        return self._start.inside(rounded(best), 20), round(min(room(best), stamp.width))

    def beside(self, stamp: Stamp, index: int) -> tuple[Point, float]:
        """The best place for a picture next to a space, and the width that fits."""
        radius = stamp.width * RADIUS + VERGE
        return self.find_room(stamp, self.path[index], (radius * 0.8, radius * 1.1), 0.35)
