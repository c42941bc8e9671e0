"""The Oracle: small in its shrine, and huge when it is asked."""

import math

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, around, shifted, towards
from game.rules.lost_city.events import Hoard
from game.rules.lost_city.tracks import COLOURS
from game.scenes.lost_city.places import HOARD, MAP, ORACLE, SHRINE
from game.scenes.lost_city.shown import Shown
from game.ui import theme
from game.ui.layout import columns
from game.ui.motion import between, bump, ease, ease_out, mix, overshoot, progress

WIDTH, HALO, DOOR_WIDTH = 520, 820, 258
RISE_MS = 380
HEAP, HEAP_COUNT = columns(HOARD.inset(0, 12), 68, 64)
COIN_WIDTH = 46
# In the art's own units, from its centre.
ART_WIDTH, EYE_WIDTH, LID_WIDTH = 400, 140, 240
EYE, FUNNEL, MOUTH, SIGN, CHUTE = (0, -50), (0, -212), (0, 70), (103, 126), (120, 204)


def door_place(index: int) -> Point:
    """The six doors stand in an arch, three on each side of the Oracle."""
    return towards(shifted(MAP.centre, 0, 40), (-112, -82, -52, 52, 82, 112)[index], 500)


class Oracle:
    def __init__(self, shown: Shown) -> None:
        self._shown = shown
        self.called = False
        self.at = MAP.centre  # where it stands when it is called
        self.risen = 0.0
        self.answer: bool | None = None
        self.door_chosen = False
        self._ball: Point | None = None
        self._lid = self._shake = self._told = 0.0

    @property
    def busy(self) -> bool:
        return self.risen != self.called

    def call(self, at: Point) -> None:
        self.called, self.at = True, at
        self.answer, self._ball, self.door_chosen = None, None, False

    def drop(self, t: float) -> None:
        self._ball = shifted(FUNNEL, 0, -110 * (1 - t * t)) if t < 1 else None
        self._lid = ease(t)

    def rattle(self, calm: bool, t: float) -> None:
        """The ball is glimpsed in the mouth, rolling from side to side."""
        self._shake = 0 if calm else 5 * math.sin(t * 46) * bump(t)
        self._ball = shifted(MOUTH, 36 * math.sin(t * 15), 0) if 0.25 < t < 0.85 else None

    def roll_out(self, yes: bool, t: float) -> None:
        side = -1 if yes else 1
        bounce = 26 * abs(math.sin(t * 2 * math.pi)) * (1 - t)
        self._ball = side * (CHUTE[0] + 120 * ease_out(t)), CHUTE[1] + 24 * t - bounce
        self._lid, self._told = 1 - progress(t, 0.5), t

    def update(self, ms: float) -> None:
        self.risen = min(1, self.risen + ms / RISE_MS) if self.called else max(0, self.risen - ms / RISE_MS)

    def draw_shrine(self, canvas: Canvas, sway_s: float, scale: float) -> None:
        canvas.frame("ui/panel-stone", SHRINE, corner=30)
        canvas.sprite("items/coin", shifted(HEAP.centre, -8, 6), COIN_WIDTH)
        canvas.sprite("items/coin", shifted(HEAP.centre, 8, -2), COIN_WIDTH)
        canvas.text(str(self._shown.coins[Hoard()]), HEAP_COUNT, theme.LIGHT_SUBHEADING)
        if not self.risen:
            self._draw_body(canvas, ORACLE.centre, ORACLE.w, scale, sway_s)
        else:
            canvas.sprite("oracle/body", ORACLE.centre, ORACLE.w, alpha=0.12)

    def draw_doors(self, canvas: Canvas) -> None:
        for index, colour in enumerate(COLOURS):
            at, chosen = door_place(index), self.door_chosen and colour == self._shown.eye
            if chosen:
                canvas.frame("ui/glow", around(at, 320, 232))
            canvas.frame("ui/button-gold" if chosen else "ui/tray", around(at, 286, 198), corner=22)
            alpha = self.risen * (0.4 if self.door_chosen and not chosen else 1)
            canvas.sprite(f"scenes/door-{colour}", at, DOOR_WIDTH, alpha=alpha)

    def draw_risen(self, canvas: Canvas, sway_s: float) -> None:
        if not self.risen:
            return
        way, unit = ease(self.risen), WIDTH / ART_WIDTH
        at = shifted(between(ORACLE.centre, self.at, way), self._shake, 0)
        if self.risen == 1:
            canvas.sprite("ui/halo", shifted(at, 0, -40), HALO)
        self._draw_body(canvas, at, WIDTH, mix(ORACLE.w / WIDTH, 1, way), sway_s)
        if self._ball and self.risen == 1:
            size = 0.5 if self._ball[1] == MOUTH[1] else 1.0
            canvas.sprite("oracle/ball", shifted(at, *(n * unit for n in self._ball)), 88, scale=size)
        if self.answer is not None and self.called:
            badge = shifted(at, (-1 if self.answer else 1) * (SIGN[0] * unit + 44), SIGN[1] * unit)
            canvas.sprite(f"oracle/{'yes' if self.answer else 'no'}", badge, 370, scale=overshoot(self._told))

    def pictures(self) -> list[Picture]:
        unit = WIDTH / ART_WIDTH
        eyes = [Sprite(f"oracle/eye-{colour}", EYE_WIDTH * unit) for colour in COLOURS]
        lid = Sprite("oracle/lid", LID_WIDTH * unit)
        return [Sprite("ui/halo", HALO), Sprite("oracle/body", WIDTH), lid, *eyes]

    def door_pictures(self) -> list[Picture]:
        return [Sprite(f"scenes/door-{colour}", DOOR_WIDTH) for colour in COLOURS]

    def _draw_body(self, canvas: Canvas, at: Point, width: float, scale: float, sway_s: float) -> None:
        unit = width / ART_WIDTH
        eye = shifted(at, 0, EYE[1] * unit * scale)
        canvas.sprite("oracle/body", at, width, scale=scale)
        gaze = eye if self.risen else shifted(eye, 16 * unit * math.sin(sway_s * 0.8), 0)
        canvas.sprite(f"oracle/eye-{self._shown.eye}", gaze, EYE_WIDTH * unit, scale=scale)
        lid = shifted(eye, 0, -66 * unit * scale * (1 - self._lid))
        canvas.sprite("oracle/lid", lid, LID_WIDTH * unit, scale=(scale, scale * self._lid))
