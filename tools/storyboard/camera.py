"""Photographs a show with no display."""

import os
from collections.abc import Callable

from pygame import Surface
from pygame.transform import smoothscale

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE
from game.engine.window import Window
from game.puppets.show import Show

FRAMES = 6
POSTER = 480, 270


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_RENDER_DRIVER", "software")
        self.size = size
        self._window = Window(size)
        self._canvas = Canvas(self._window)

    def close(self) -> None:
        self._canvas.forget()
        self._window.close()

    def take(self, draw: Callable[[Canvas], None]) -> Surface:
        self._canvas.begin()
        draw(self._canvas)
        return self._canvas.snapshot()

    def of(self, show: Show) -> Surface:
        return self.take(lambda canvas: show.draw(canvas, STAGE))


def poster_of(camera: Camera, show: Show) -> Surface:
    show.seek(show.key_moment - 0.001)  # a still is up until its own moment
    return smoothscale(camera.take(lambda canvas: show.draw(canvas, STAGE, calm=True)), POSTER)


def six_moments(show: Show) -> list[float]:
    """One in each sixth of the telling: a moment that the script marks as a still, or else its end."""
    start = show.staging.rows[0].start if show.staging.rows else 0.0
    step = (show.story_s - start) / FRAMES
    moments = []
    for index in range(FRAMES):
        low, high = start + index * step, start + (index + 1) * step
        marked = [time for time in show.play.stills if low < time <= high]
        moments.append(show.play.poster if show.play.poster in marked else max(marked, default=high - 0.05))
    return [moment or 0.0 for moment in moments]
