"""The view of the map: the whole trail, or closer in on one spot."""

import math
from collections.abc import Sequence

from game.engine.geometry import Box, Point, clamp
from game.scenes.lost_city.places import MAP
from game.storage.settings import Settings
from game.ui.motion import chase_point, ease, mix

NEAR = 1.75  # times as large
ZOOM_MS, PAN_LAG_MS = 600, 200
EDGE = 150  # of the close view, which whatever matters keeps clear of


class Camera:
    def __init__(self, board_size: Point, settings: Settings) -> None:
        self._settings = settings
        self._fit = MAP.w / board_size[0]
        self.focus: Point | None = None  # in board units
        self.held_back = False  # the players have asked for the whole map
        self._aim: Point = (0, 0)
        self._closeness = 0.0
        self._moved = False
        self._look()

    @property
    def busy(self) -> bool:
        return self._moved

    def place(self, at: Point) -> Point:
        sheet, unit = self.sheet, self.unit
        return sheet.x + at[0] * unit, sheet.y + at[1] * unit

    def spot(self, at: Point) -> Point:
        """A point of the screen, in board units."""
        sheet, unit = self.sheet, self.unit
        return (at[0] - sheet.x) / unit, (at[1] - sheet.y) / unit

    def width_at(self, zoom: float, width: float) -> int:
        return round(width * self._fit * zoom)

    def will_place(self, at: Point) -> Point:
        """Once the view has come to rest."""
        goal = self._goal
        zoom, pan = (NEAR, goal) if goal else (1, (0, 0))
        return MAP.x - pan[0] + at[0] * self._fit * zoom, MAP.y - pan[1] + at[1] * self._fit * zoom

    def take_in(self, spots: Sequence[Point], leave_room: bool = False) -> None:
        """Moves in on these if they fit the close view, and otherwise shows the whole map.

        A row of choices needs room: half the view's height.
        """
        across, down = zip(*spots, strict=True)
        wide, high = (self._fit * NEAR * (max(each) - min(each)) for each in (across, down))
        fits = wide <= MAP.w - 2 * EDGE and high <= (MAP.h / 2 if leave_room else MAP.h - EDGE) - EDGE
        self.focus = ((min(across) + max(across)) / 2, (min(down) + max(down)) / 2) if fits else None

    def cut(self) -> None:
        """Goes where it is going at once."""
        self._aim, self._closeness = self._goal or self._aim, 1 if self._goal else 0
        self._look()

    def update(self, ms: float) -> None:
        before = self._aim, self._closeness
        if goal := self._goal:
            there = not self._closeness or math.dist(goal, self._aim) < 0.5
            self._aim = goal if there else chase_point(self._aim, goal, ms, PAN_LAG_MS)
            self._closeness = min(1, self._closeness + ms / ZOOM_MS)
        else:
            self._closeness = max(0, self._closeness - ms / ZOOM_MS)
        self._moved = before != (self._aim, self._closeness)
        self._look()

    def _look(self) -> None:
        self.zoom = mix(1, NEAR, ease(self._closeness))
        # Pictures are made at this zoom. They are stretched only while the view moves in or out.
        self.resting_zoom = 1 if self.zoom == 1 else NEAR
        self.unit = self._fit * self.zoom  # design units in a board unit
        x, y = (pan * ease(self._closeness) for pan in self._aim)
        self.sheet = Box(MAP.x - x, MAP.y - y, MAP.w * self.zoom, MAP.h * self.zoom)  # the whole map

    @property
    def _goal(self) -> Point | None:
        """How far the close view should pan, or None for the whole map."""
        if not self.focus or self.held_back or self._settings.calm:
            return None
        x, y = (n * self._fit * NEAR for n in self.focus)
        return clamp(x - MAP.w / 2, 0, MAP.w * (NEAR - 1)), clamp(y - MAP.h / 2, 0, MAP.h * (NEAR - 1))
