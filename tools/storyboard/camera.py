"""Photographs a show with no display."""

import os
from collections.abc import Callable

from pygame import Surface
from pygame.transform import smoothscale

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE
from game.engine.window import Window
from game.puppets.show import Show

FRAMES, CANDIDATES = 6, 16
POSTER = 480, 270


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_RENDER_DRIVER", "software")
        self.size = size
        self._canvas = Canvas(Window(size))

    def close(self) -> None:
        self._canvas.close()

    def take(self, draw: Callable[[Canvas], None]) -> Surface:
        self._canvas.begin()
        draw(self._canvas)
        return smoothscale(self._canvas.snapshot(), self.size)  # a window cannot be very small

    def of(self, show: Show) -> Surface:
        return self.take(lambda canvas: show.draw(canvas, STAGE))


def poster_of(camera: Camera, show: Show) -> Surface:
    show.seek(show.key_moment - 0.001)  # a still is up until its own moment
    return smoothscale(camera.take(lambda canvas: show.draw(canvas, STAGE, calm=True)), POSTER)


def six_moments(show: Show) -> list[float]:
    """The script's stills, thinned where they crowd together and filled in where they leave a gap."""
    start = show.staging.rows[0].start if show.staging.rows else 0.0
    moments = {show.key_moment, *(time for time in show.play.stills if time <= show.story_s)}

    def room(time: float) -> float:
        return min(abs(time - other) for other in moments if other != time)

    while len(moments) > FRAMES:
        moments.remove(min(sorted(moments - {show.key_moment}), key=room))
    others = [start + (show.story_s - start) * step / CANDIDATES for step in range(1, CANDIDATES + 1)]
    while len(moments) < FRAMES:
        moments.add(max((time for time in others if time not in moments), key=room))
    return sorted(moments)
