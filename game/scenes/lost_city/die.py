"""The die, which leaves its tray to tumble where everyone is looking."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.scenes.lost_city.places import DIE_TRAY
from game.ui.motion import between, ease, ease_out, mix

DIE, DIE_WIDTH = DIE_TRAY.centre, 104
THROWN_WIDTH = 220
TUMBLE = (2, 6, 3, 5, 1, 4)  # the faces, in the order in which they turn up


class Die:
    def __init__(self) -> None:
        self.face = 5
        self._at: Point = DIE
        self._size = self._angle = 0.0  # its size runs from 0 in the tray to 1 thrown

    def tumble(self, face: int, to: Point, bounces: int, calm: bool, t: float) -> None:
        way = ease_out(t)
        height = 0 if calm else 190 * abs(math.sin(t * math.pi * bounces)) * (1 - t) ** 1.5
        self._at, self._size = shifted(between(DIE, to, way), 0, -height), max(0.01, way)
        self._angle = 0 if calm else 240 * bounces * (1 - way)
        self.face = face if t > 0.8 or calm else TUMBLE[(int(way * 3 * bounces) + face) % len(TUMBLE)]

    def go_home(self, start: Point, t: float) -> None:
        self._at, self._size = between(start, DIE, ease(t), 60), 1 - t

    def draw_tray(self, canvas: Canvas, scale: float) -> None:
        canvas.frame("ui/tray", DIE_TRAY, corner=26)
        if not self._size:
            canvas.sprite(f"items/die-{self.face}", DIE, DIE_WIDTH, scale=scale)

    def draw_thrown(self, canvas: Canvas) -> None:
        if self._size:
            scale = mix(DIE_WIDTH / THROWN_WIDTH, 1, self._size)
            canvas.sprite("ui/shadow", shifted(self._at, 0, 104 * scale), 280, scale=scale)
            canvas.sprite(f"items/die-{self.face}", self._at, THROWN_WIDTH, scale=scale, angle=self._angle)
