"""The spaces of a trail, which pop up one after another, turn over when they change, and fly off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat
from typing import get_args

from game.content.geometry import Nearby
from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.rules.lost_city.board import SpaceKind
from game.scenes.lost_city.painter import space_width
from game.scenes.workshop.trail.places import Lens
from game.storage.settings import Settings
from game.ui.motion import bump, overshoot, progress

POP_MS = 220
FIRST_SIZE = 0.45  # so that a space shows in the very frame in which it is drawn
WAVE_MS, LONGEST_GAP_MS = 450, 30  # many spaces that change together do so in a wave
SAME_PLACE = 34
BATCH = 8  # spaces, which are drawn afresh together when one of them changes
DOOMED = 0.35  # how much shows of a space that the rubber would take


@dataclass
class Disc:
    kind: SpaceKind
    at: Point
    age: float = math.inf  # under nought while it waits for the wave
    was: SpaceKind | None = None  # what it turns over from


class Spaces:
    def __init__(self, settings: Settings, spaces: Sequence[tuple[SpaceKind, Point]]) -> None:
        self._settings = settings
        self._discs = [Disc(kind, at) for kind, at in spaces]
        self._leaving: list[Disc] = []

    @property
    def busy(self) -> bool:
        return bool(self._leaving) or any(disc.age < POP_MS for disc in self._discs)

    def pictures(self, lens: Lens) -> list[Sprite]:
        return [_sprite(kind, lens) for kind in get_args(SpaceKind)]

    def follow(self, spaces: Sequence[tuple[SpaceKind, Point]]) -> None:
        """Under a finger, each space keeps up however far it goes."""
        before = self._discs
        ages = chain((disc.age for disc in before), repeat(0))
        self._discs = [Disc(kind, at, max(0, age)) for (kind, at), age in zip(spaces, ages, strict=False)]
        self._leaving += [Disc(disc.kind, disc.at, 0) for disc in before[len(spaces) :]]

    def show(self, spaces: Sequence[tuple[SpaceKind, Point]]) -> None:
        before, self._discs = self._discs, []
        nearby = Nearby((disc.at for disc in before), SAME_PLACE)
        stayed, turned, new = set(), [], []
        for kind, at in spaces:
            disc, index = Disc(kind, at), nearby.nearest(at)
            self._discs.append(disc)
            if index is None:
                new.append(disc)
                continue
            stayed.add(index)
            disc.age, disc.was = before[index].age, before[index].was
            if kind != before[index].kind:
                disc.was = before[index].kind
                turned.append(disc)
        for wave in (turned, new):
            for number, disc in enumerate(wave):
                disc.age = -number * min(LONGEST_GAP_MS, WAVE_MS / len(wave))
        self._leaving += [
            Disc(old.kind, old.at, 0) for index, old in enumerate(before) if index not in stayed
        ]

    def bounce(self, index: int) -> None:
        for disc in self._discs[index : index + 1]:
            disc.age, disc.was = 0, disc.kind

    def update(self, ms: float) -> None:
        for disc in self._discs + self._leaving:
            disc.age += ms
        self._leaving = [disc for disc in self._leaving if disc.age < POP_MS]

    def draw(self, canvas: Canvas, lens: Lens, doomed_after: int | None) -> None:
        for disc in self._leaving:
            t, sprite = disc.age / POP_MS, _sprite(disc.kind, lens)
            at = shifted(lens.place(disc.at), 0, 0 if self._settings.calm else -50 * t)
            canvas.sprite(sprite.name, at, sprite.width, alpha=1 - t)
        spared = len(self._discs) if doomed_after is None else doomed_after
        looks = [
            (kind, disc.at, self._size(disc) if disc.age < POP_MS else 1, 1 if index <= spared else DOOMED)
            for index, disc in enumerate(self._discs)
            if (kind := disc.kind if disc.age >= 0 else disc.was)
        ]
        for first in range(0, len(looks), BATCH):
            canvas.kept(_draw_discs, tuple(looks[first : first + BATCH]), lens)

    def _size(self, disc: Disc) -> float:
        if self._settings.calm or disc.age < 0:
            return 1
        t = progress(disc.age, POP_MS)
        if disc.was:
            return 1 + 0.3 * bump(t)
        return FIRST_SIZE + (1 - FIRST_SIZE) * overshoot(t) + 0.15 * bump(t)


def _draw_discs(canvas: Canvas, looks: Sequence[tuple[SpaceKind, Point, float, float]], lens: Lens) -> None:
    for kind, at, size, alpha in looks:
        name, width, _ = _sprite(kind, lens)
        canvas.sprite(name, lens.place(at), width, scale=size, alpha=alpha)


@lru_cache(maxsize=32)
def _sprite(kind: SpaceKind, lens: Lens) -> Sprite:
    return Sprite(f"board/space-{kind}", space_width(kind) * lens.unit)
