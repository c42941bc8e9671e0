"""The landmarks and animals on the board, each of which has a joke to tell when it is touched."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.content.landmarks import SHADOW, SHAPE, Part, art_of, part_picture, whole_picture
from game.engine.geometry import Point, around
from game.rules.lost_city.board import Landmark
from game.ui.motion import bump, keyed

SMALLEST_TOUCH = 70  # in board units
KEY_MOMENT = 0.5  # of a joke, which "Less motion" shows as a still


class Pose(NamedTuple):
    """One picture as it is now, in board units."""

    name: str
    at: Point
    width: float
    scale: Point = (1, 1)
    angle: float = 0


class Landmarks:
    def __init__(self, landmarks: Sequence[Landmark]) -> None:
        self.all = landmarks
        self._jokes: dict[Landmark, float] = {}  # and how far each has got
        self.at_rest = tuple(self._poses(calm=False))

    @property
    def busy(self) -> bool:
        return bool(self._jokes)

    def under(self, at: Point) -> Landmark | None:
        def holds(landmark: Landmark) -> bool:
            size = (max(SMALLEST_TOUCH, side * 0.9) for side in (landmark.width, landmark.width * SHAPE))
            return around(landmark.at, *size).holds(at)

        return min(filter(holds, self.all), key=lambda each: math.dist(each.at, at), default=None)

    def touch(self, landmark: Landmark) -> str | None:
        """The sound to play, unless its joke is already under way."""
        if landmark in self._jokes:
            return None
        self._jokes[landmark] = 0
        return art_of(landmark.picture).sound

    def update(self, ms: float) -> None:
        jokes = {each: t + ms / art_of(each.picture).ms for each, t in self._jokes.items()}
        self._jokes = {each: t for each, t in jokes.items() if t < 1}

    def poses(self, calm: bool = False) -> tuple[Pose, ...]:
        """All that the painted board leaves out."""
        return tuple(self._poses(calm)) if self._jokes else self.at_rest

    def _poses(self, calm: bool) -> Iterator[Pose]:
        for landmark in self.all:
            joking, parts = landmark in self._jokes, art_of(landmark.picture).parts
            t = (KEY_MOMENT if calm else self._jokes[landmark]) if joking else 0
            yield from (_pose(landmark, name, part, t) for name, part in parts.items())
            if joking and not parts:
                swell = 1 + 0.25 * bump(t)
                yield Pose(whole_picture(landmark.picture), landmark.at, landmark.width, (swell, swell))


@lru_cache(maxsize=512)  # nearly every part is at rest in nearly every frame
def _pose(landmark: Landmark, name: str, part: Part, t: float) -> Pose:
    across = art_of(landmark.picture).across
    x, y, w, h = part.box
    middle = Vector2(x + w / 2, y + h / 2)
    pivot, size, angle = Vector2(part.pivot or middle), keyed(part.size, t), keyed(part.turn, t)
    scale = size * keyed(part.wide, t), size * keyed(part.tall, t)
    arm = ((middle - pivot).elementwise() * Vector2(scale)).rotate(angle)
    drawn = pivot + arm + (keyed(part.x, t), keyed(part.y, t)) - Vector2(across, across * SHAPE) / 2
    unit = landmark.width / across
    at = landmark.at + drawn * unit
    return Pose(part_picture(landmark.picture, name), (at.x, at.y), (w + 2 * SHADOW) * unit, scale, angle)
