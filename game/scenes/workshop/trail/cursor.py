"""The finger that the arrow keys or a gamepad move over the sheet."""

from pygame import Vector2

from game.engine.geometry import Point, clamp, shifted
from game.scenes.workshop.trail.places import SHEET
from game.ui.motion import chase_point

REACH = SHEET.inset(36)  # so that the pencil stays in sight
STEP = 32  # for one press
HOLD_MS = 160  # before a press turns into a glide
SPEEDS = {"drawing": 0.36, "free": 0.7}  # units a millisecond
TURN_LAG_MS = 130  # so that four arrow keys draw curves


class Cursor:
    def __init__(self, at: Point) -> None:
        self.at = at
        self._way: Point = (0, 0)
        self._held_ms = 0.0

    def step(self, way: Point) -> bool:
        """False at the edge of the sheet. While it glides, a new key only turns it."""
        goal = _within_reach(shifted(self.at, way[0] * STEP, way[1] * STEP))
        if self._held_ms >= HOLD_MS:
            return True
        moved, self.at = goal != self.at, goal
        return moved

    def glide(self, steering: Point, ms: float, *, drawing: bool) -> None:
        if not any(steering):
            self._way, self._held_ms = (0, 0), 0.0
            return
        self._held_ms += ms
        if self._held_ms >= HOLD_MS:
            wanted = Vector2(steering).clamp_magnitude(1)
            self._way = chase_point(self._way, (wanted.x, wanted.y), ms, TURN_LAG_MS)
            far = ms * SPEEDS["drawing" if drawing else "free"]
            self.at = _within_reach(shifted(self.at, self._way[0] * far, self._way[1] * far))


def _within_reach(at: Point) -> Point:
    return clamp(at[0], REACH.x, REACH.right), clamp(at[1], REACH.y, REACH.bottom)
