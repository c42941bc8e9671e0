"""The die, which leaves its tray to tumble where it is thrown."""

import math
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, clamp, shifted
from game.rules.lost_city.tracks import FACES
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.throwing import Throwable
from game.ui.motion import Steps, between, ease, ease_out, mix
from game.ui.stage import Stage

THROWN_WIDTH, SHADOW_WIDTH, RIM = 220, 280, 15
IN_HAND = 0.4  # of the way from its size in the tray to its size when thrown
TUMBLE = (2, 6, 3, 5, 1, 4)  # the faces, in the order in which they turn up


class Die:
    def __init__(self, stage: Stage, tray: Box) -> None:
        self._stage, self._width = stage, tray.w - 2 * RIM
        self.hand = Throwable(tray.centre)
        self.face = 5
        self.at: Point = tray.centre
        self._size = self._angle = 0.0  # its size runs from 0 in the tray to 1 thrown

    @property
    def thrown(self) -> bool:
        return self._size > 0

    def roll(self, queue: AnimationQueue, face: int, floor: Box, suspense: bool = False) -> Steps:
        """It lands where it was flung, or else in the middle of the floor, and lies there."""
        audio, (start, aim) = self._stage.audio, self.hand.take()
        room = floor.inset(THROWN_WIDTH * 0.7)
        end = (clamp(aim[0], room.x, room.right), clamp(aim[1], room.y, room.bottom)) if aim else floor.centre
        audio.effect("die-roll")
        if suspense:
            audio.effect("drumroll")
        ms, bounces = (1800, 6) if suspense else (680, 3)
        yield from queue.over(ms, partial(self._tumble, face, (start, end), bounces))
        audio.effect("die-land")

    def go_home(self, queue: AnimationQueue) -> Steps:
        start = self.at

        def pose(t: float) -> None:
            self.at, self._size = between(start, self.hand.home, ease(t), 60), 1 - t

        yield from queue.over(220, pose)

    def pictures(self) -> list[Picture]:
        faces = [
            Sprite(f"items/die-{face}", width) for face in FACES for width in (THROWN_WIDTH, self._width)
        ]
        return [*faces, Sprite("ui/shadow", SHADOW_WIDTH)]

    def draw_at_home(self, canvas: Canvas) -> None:
        if not self.thrown and not self.hand.held:
            scale = self._stage.focus.scale("die")
            canvas.sprite(f"items/die-{self.face}", self.hand.home, self._width, scale=scale)

    def draw_thrown(self, canvas: Canvas) -> None:
        at, size, angle = self.at, self._size, self._angle
        if self.hand.held:
            at, size, angle = self.hand.at, IN_HAND, 14 * math.sin(self._stage.sway_s * 16)
        if size:
            scale = mix(self._width / THROWN_WIDTH, 1, size)
            canvas.sprite("ui/shadow", shifted(at, 0, 104 * scale), SHADOW_WIDTH, scale=scale)
            canvas.sprite(f"items/die-{self.face}", at, THROWN_WIDTH, scale=scale, angle=angle)

    def _tumble(self, face: int, way: tuple[Point, Point], bounces: int, t: float) -> None:
        calm, far = self._stage.settings.calm, ease_out(t)
        height = 0 if calm else 190 * abs(math.sin(t * math.pi * bounces)) * (1 - t) ** 1.5
        self.at, self._size = shifted(between(*way, far), 0, -height), mix(IN_HAND, 1, far)
        self._angle = 0 if calm else 240 * bounces * (1 - far)
        self.face = face if t > 0.8 or calm else TUMBLE[(int(far * 3 * bounces) + face) % len(TUMBLE)]
