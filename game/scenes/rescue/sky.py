"""The one sun, which crosses towards the moon, and lets the team see how it feels about that."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import STAGE, Point, shifted
from game.rules.rescue.state import State
from game.ui.layout import anchored
from game.ui.motion import between, bump, chase, progress
from game.ui.stage import Stage

DAWN, DUSK, HEIGHT, DOTS = (680, 140), (1690, 140), 52, 22
STRIP = anchored(STAGE, "top", 760, 60, margin=16)
SUN, MOON, STRIP_SUN, STRIP_MOON, BEAM = 160, 150, 92, 88, 24
FACE = 0.625  # of the sun with its rays
MOODS = "happy", "worried", "yawning", "startled"
SLEEPY = 0.86  # of the day
STARTLED_MS, NIGHTFALL_MS = 800, 2200
SUNSET, NIGHT = "#ff7a3c", "#141447"


class Sky:
    def __init__(self, stage: Stage, state: State, now: int) -> None:
        self._stage = stage
        self.share = state.spent_ms(now) / state.day_ms
        self._behind = False
        self._startled_at = -math.inf
        self._darkening = False
        self.night = 0.0  # how dark it has become, from 0 to 1

    @property
    def _dots_gone(self) -> float:
        """The share of the day, as far as the dots can tell it."""
        return math.floor(self.share * DOTS) / DOTS

    def pictures(self) -> Iterator[Sprite]:
        yield from (Sprite("trek/sunbeam", BEAM), Sprite("trek/moon", MOON), Sprite("trek/moon", STRIP_MOON))
        for width in (SUN, STRIP_SUN):
            yield Sprite("trek/sun-rays", width)
            yield from (Sprite(f"trek/sun-{mood}", FACE * width) for mood in MOODS)

    def update(self, ms: float, state: State, now: int) -> None:
        self.share = chase(self.share, state.spent_ms(now) / state.day_ms, ms, 160)
        self._behind = state.spare_ms(now) < 0 and not state.won
        if self._darkening:
            self.night = min(1, self.night + ms / NIGHTFALL_MS)

    def darken(self) -> None:
        self._darkening = True

    def startle(self) -> None:
        self._startled_at = self._stage.now

    def tint(self, canvas: Canvas, strength: float = 1) -> None:
        """The light of the evening, over all that has been drawn."""
        if evening := progress(self.share - 0.6, 0.4) * (1 - self.night):
            canvas.fill(canvas.view, SUNSET, 0.24 * evening * strength)
        if self.night:
            canvas.fill(canvas.view, NIGHT, 0.7 * self.night)

    def draw(self, canvas: Canvas) -> None:
        """Over the map."""
        canvas.kept(draw_arc, DAWN, DUSK, HEIGHT, DOTS, self._dots_gone)
        canvas.sprite("trek/moon", shifted(DUSK, 40, -20), MOON, scale=0.8 + 0.3 * self.night)
        self._draw_sun(canvas, between(DAWN, DUSK, self.share, HEIGHT), SUN)

    def draw_strip(self, canvas: Canvas) -> None:
        """Over a problem."""
        track = STRIP.inset(50, 0)
        start, end = (track.x, track.centre[1]), (track.right, track.centre[1])
        canvas.frame("ui/caption", STRIP, corner=30)
        canvas.kept(draw_arc, start, end, 0, DOTS, self._dots_gone)
        canvas.sprite("trek/moon", shifted(end, 24, -2), STRIP_MOON)
        self._draw_sun(canvas, between(start, end, self.share), STRIP_SUN)

    def _draw_sun(self, canvas: Canvas, at: Point, width: float) -> None:
        startled = progress(self._stage.now - self._startled_at, STARTLED_MS)
        mood = "worried" if self._behind else "happy"
        if self.share > SLEEPY:
            mood = "yawning"
        if startled < 1:
            mood = "startled"
        jump = 0 if self._stage.settings.calm else 0.3 * bump(startled)
        draw_sun(canvas, at, width, mood, self._stage.sway_s, (1 + jump) * (1 - self.night))


def draw_arc(canvas: Canvas, start: Point, end: Point, height: float, dots: int, gone: float = 0) -> None:
    """The sun's way. What it has passed is faint."""
    for dot in range(dots + 1):
        ahead = dot / dots > gone
        at = between(start, end, dot / dots, height)
        canvas.sprite("trek/sunbeam", at, BEAM, scale=1 if ahead else 0.5, alpha=1 if ahead else 0.5)


def draw_sun(canvas: Canvas, at: Point, width: float, mood: str, sway_s: float, scale: float = 1) -> None:
    canvas.sprite("trek/sun-rays", at, width, angle=8 * sway_s, scale=scale)
    canvas.sprite(f"trek/sun-{mood}", at, FACE * width, scale=scale)
