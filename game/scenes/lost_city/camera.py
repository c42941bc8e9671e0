"""The view of the map: the whole trail, or closer in on one spot."""

import math

from game.engine.geometry import Box, Point, clamp
from game.scenes.lost_city.places import MAP
from game.storage.settings import Settings
from game.ui.motion import chase_point, ease, mix

NEAR = 1.4  # times as large
ZOOM_MS, PAN_LAG_MS = 600, 260


class Camera:
    def __init__(self, board_size: Point, settings: Settings) -> None:
        self._settings = settings
        self._fit = MAP.w / board_size[0]
        self.focus: Point | None = None  # in board units
        self._aim: Point = (0, 0)
        self._closeness = 0.0
        self._moved = False

    @property
    def busy(self) -> bool:
        return self._moved

    @property
    def zoom(self) -> float:
        return mix(1, NEAR, ease(self._closeness))

    @property
    def unit(self) -> float:
        """Design units in a board unit."""
        return self._fit * self.zoom

    @property
    def sheet(self) -> Box:
        """Where the whole map lies."""
        x, y = (pan * ease(self._closeness) for pan in self._aim)
        return Box(MAP.x - x, MAP.y - y, MAP.w * self.zoom, MAP.h * self.zoom)

    def place(self, at: Point) -> Point:
        sheet, unit = self.sheet, self.unit
        return sheet.x + at[0] * unit, sheet.y + at[1] * unit

    def will_place(self, at: Point) -> Point:
        """Once the view has come to rest."""
        zoom, pan = (
            (NEAR, self._pan_to(self.focus)) if self.focus and not self._settings.calm else (1, (0, 0))
        )
        return MAP.x - pan[0] + at[0] * self._fit * zoom, MAP.y - pan[1] + at[1] * self._fit * zoom

    def update(self, ms: float) -> None:
        before = self._aim, self._closeness
        if self.focus and not self._settings.calm:
            goal = self._pan_to(self.focus)
            there = not self._closeness or math.dist(goal, self._aim) < 0.5
            self._aim = goal if there else chase_point(self._aim, goal, ms, PAN_LAG_MS)
            self._closeness = min(1, self._closeness + ms / ZOOM_MS)
        else:
            self._closeness = max(0, self._closeness - ms / ZOOM_MS)
        self._moved = before != (self._aim, self._closeness)

    def _pan_to(self, focus: Point) -> Point:
        x, y = (n * self._fit * NEAR for n in focus)
        return clamp(x - MAP.w / 2, 0, MAP.w * (NEAR - 1)), clamp(y - MAP.h / 2, 0, MAP.h * (NEAR - 1))
