"""The pictures stamped on a trail, which drop in, glide to their places and tell their jokes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.content.landmarks import SHAPE, art_of, part_picture, whole_picture
from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.rules.lost_city.board import Landmark
from game.scenes.lost_city.landmarks import Landmarks
from game.scenes.workshop.trail.places import Lens
from game.storage.settings import Settings
from game.ui.motion import bump, chase_point, overshoot, progress

POP_MS = 260
GAP_MS = 45  # between pictures that arrive together, in which the next one loads
GLIDE_LAG_MS = 70
FURTHEST_GLIDE = 260
LIFT = 12


@dataclass
class Figure:
    picture: str
    name: str  # of its sprite
    width: float
    at: Point
    goal: Point
    age: float = math.inf  # under nought until it arrives
    squashed_for: float = math.inf
    joke: Landmarks | None = None  # told about the board's corner, and drawn wherever the figure is


class Figures:
    def __init__(self, canvas: Canvas, settings: Settings, lens: Lens, landmarks: Sequence[Landmark]) -> None:
        self._canvas, self._settings, self._lens = canvas, settings, lens
        self._figures = [_figure(each) for each in landmarks]
        self._leaving: list[Figure] = []

    @property
    def busy(self) -> bool:
        moving = (each.age < POP_MS or each.joke or each.at != each.goal for each in self._figures)
        return bool(self._leaving) or any(moving)

    def pictures(self) -> list[Sprite]:
        return [Sprite(each.name, each.width * self._lens.unit) for each in self._figures]

    def show(self, lens: Lens, landmarks: Sequence[Landmark], *, held: bool) -> None:
        """A figure that is `held` keeps up with the finger."""
        self._lens = lens
        spare = self._figures
        kept = {}
        # Those that have not moved are matched first, so that one monkey never takes another's place.
        for reach in (0, math.inf if held else FURTHEST_GLIDE):
            for index, landmark in enumerate(landmarks):
                if index not in kept and (figure := _nearest(spare, landmark, reach)):
                    spare = [each for each in spare if each is not figure]
                    figure.goal, figure.width = landmark.at, landmark.width
                    figure.at = landmark.at if held else figure.at
                    kept[index] = figure
        self._figures = [kept.get(index) or _figure(each) for index, each in enumerate(landmarks)]
        new = [figure for index, figure in enumerate(self._figures) if index not in kept]
        for number, figure in enumerate(new, 1):
            figure.age = POP_MS if held else -number * GAP_MS
        for figure in spare:
            if figure.age >= 0:
                figure.age = 0
                self._leaving.append(figure)
        if new:
            self._canvas.preload(self.pictures())

    def touch(self, landmark: Landmark) -> str | None:
        """The sound to play, unless its joke is already under way."""
        figure = _nearest(self._figures, landmark, 0)
        if not figure or figure.joke:
            return None
        teller = Landmark(figure.picture, (0, 0), figure.width)
        figure.joke, figure.squashed_for = Landmarks([teller]), 0
        sound = figure.joke.touch(teller)
        parts = [(pose.name, pose.width) for pose in figure.joke.poses()]
        if art_of(figure.picture).parts:
            parts.append((part_picture(figure.picture), figure.width))
        self._canvas.preload(Sprite(name, width * self._lens.unit) for name, width in parts)
        return sound

    def update(self, ms: float) -> None:
        for figure in self._figures + self._leaving:
            figure.age += ms
            figure.squashed_for += ms
            if figure.at != figure.goal:
                figure.at = chase_point(
                    figure.at, figure.goal, ms, 1 if self._settings.calm else GLIDE_LAG_MS
                )
            if figure.joke and figure.squashed_for >= POP_MS / 2:  # its parts load meanwhile
                figure.joke.update(ms)
                figure.joke = figure.joke if figure.joke.busy else None
        self._leaving = [figure for figure in self._leaving if figure.age < POP_MS]

    def draw(self, canvas: Canvas) -> None:
        calm = self._settings.calm
        for figure in self._leaving:
            t = figure.age / POP_MS
            self._put(canvas, figure, scale=1 if calm else 1 - t * t, alpha=1 - t)
        for figure in sorted(self._figures, key=lambda each: each.at[1]):
            if figure.age < POP_MS:
                t = progress(figure.age, POP_MS)
                self._put(canvas, figure, scale=1 if calm else overshoot(t), alpha=min(1, 3 * t))
            elif figure.squashed_for < POP_MS / 2 and not calm:
                squash = 0.14 * bump(progress(figure.squashed_for, POP_MS / 2))
                self._put(canvas, figure, scale=(1 + squash, 1 - squash))
            elif figure.joke:
                self._draw_joke(canvas, figure, figure.joke)
            else:
                self._put(canvas, figure)

    def draw_lifted(self, canvas: Canvas, landmark: Landmark) -> None:
        """Over everything else, with its shadow."""
        if figure := _nearest(self._figures, landmark, 0):
            at, width = self._lens.place(figure.at), figure.width * self._lens.unit
            canvas.sprite("ui/shadow", shifted(at, 0, 0.42 * SHAPE * width), 160, scale=width / 160)
            canvas.sprite(figure.name, shifted(at, 0, -LIFT), width, scale=1.12)

    def _put(self, canvas: Canvas, figure: Figure, scale: float | Point = 1, alpha: float = 1) -> None:
        lens = self._lens
        if alpha > 0:  # or one that is still loading would be waited for
            canvas.sprite(
                figure.name, lens.place(figure.at), figure.width * lens.unit, scale=scale, alpha=alpha
            )

    def _draw_joke(self, canvas: Canvas, figure: Figure, joke: Landmarks) -> None:
        lens = self._lens
        if art_of(figure.picture).parts:
            canvas.sprite(part_picture(figure.picture), lens.place(figure.at), figure.width * lens.unit)
        for pose in joke.poses(self._settings.calm):
            at = lens.place(shifted(figure.at, *pose.at))
            canvas.sprite(pose.name, at, pose.width * lens.unit, scale=pose.scale, angle=pose.angle)


def _figure(landmark: Landmark) -> Figure:
    return Figure(landmark.picture, whole_picture(landmark.picture), landmark.width, landmark.at, landmark.at)


def _nearest(figures: Sequence[Figure], landmark: Landmark, reach: float) -> Figure | None:
    alike = [each for each in figures if each.picture == landmark.picture]
    nearest = min(alike, key=lambda each: math.dist(each.goal, landmark.at), default=None)
    return nearest if nearest and math.dist(nearest.goal, landmark.at) <= reach else None
