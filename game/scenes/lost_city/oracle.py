"""The Oracle: small in its niche, and huge when it is asked."""

import math
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, around, shifted
from game.rules.lost_city.tracks import COLOURS, Colour
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.throwing import Throwable
from game.ui.motion import Steps, between, bump, ease, ease_out, mix, overshoot, progress
from game.ui.stage import Stage

RISE_MS = 380
# In the art's own units, from its centre.
ART_WIDTH, ART_HEIGHT = 400, 480
EYE_WIDTH, LID_WIDTH, BALL_WIDTH, BADGE_WIDTH, HALO_WIDTH = 140, 240, 68, 285, 630
EYE, FUNNEL, MOUTH, SIGN, CHUTE = (0, -50), (0, -222), (0, 70), (137, 126), (120, 204)
RIM = 58  # of the funnel, round which the ball circles


class Oracle:
    def __init__(self, stage: Stage, niche: Box, ball_home: Point, width: float) -> None:
        """`width` is its own when it has risen."""
        self._stage, self._niche, self._unit = stage, niche, width / ART_WIDTH
        self.hand = Throwable(ball_home)
        self.called = False
        self.at = niche.centre  # where it stands when it is called
        self.risen = 0.0
        self.answer: bool | None = None
        self.ball: tuple[Point, float] | None = None  # on its way: where it is, and how large
        self._lid = self._shake = self._told = 0.0

    @property
    def busy(self) -> bool:
        return self.risen != self.called

    @property
    def box(self) -> Box:
        return (
            around(self.at, ART_WIDTH * self._unit, ART_HEIGHT * self._unit) if self.called else self._niche
        )

    def call(self, at: Point) -> None:
        self.called, self.at, self.answer, self.ball = True, at, None, None

    def swallow(self, queue: AnimationQueue, suspense: bool = False) -> Steps:
        """The ball flies to the funnel, circles it and rattles about inside. The eye is left shut."""
        audio, start = self._stage.audio, self.hand.take().start
        far = math.dist(start, self._place(FUNNEL))
        self.answer = None
        audio.effect("whoosh")
        yield from queue.over(
            max(RISE_MS * (1 - self.risen), 140 + far / 3), partial(self._fly, start, far / 5)
        )
        audio.effect("oracle-ball")
        yield from queue.over(620, self._circle)
        if suspense:
            audio.effect("drumroll")
        yield from queue.over(1900 if suspense else 800, self._rattle)

    def tell(self, queue: AnimationQueue, yes: bool, aloud: bool = True) -> Steps:
        """The eye opens, and the ball rolls out. Only an answer given `aloud` raises its sign."""
        self.answer = yes if aloud else None
        self._stage.audio.effect(f"oracle-{'yes' if yes else 'no'}" if aloud else "oracle-eye")
        yield from queue.over(600, partial(self._roll_out, -1 if yes else 1))

    def return_ball(self, queue: AnimationQueue) -> Steps:
        start = self.ball[0] if self.ball else self.hand.home

        def pose(t: float) -> None:
            self.ball = (between(start, self.hand.home, ease(t), 120), 1) if t < 1 else None

        yield from queue.over(RISE_MS, pose)

    def blink(self, queue: AnimationQueue) -> Steps:
        def pose(t: float) -> None:
            self._lid, self._shake = bump(t), self._shiver(t)

        yield from queue.over(500, pose)

    def update(self, ms: float) -> None:
        self.risen = min(1, self.risen + ms / RISE_MS) if self.called else max(0, self.risen - ms / RISE_MS)

    def pictures(self) -> list[Picture]:
        widths = {"ui/halo": HALO_WIDTH, "oracle/body": ART_WIDTH, "oracle/lid": LID_WIDTH}
        widths |= {"oracle/yes": BADGE_WIDTH, "oracle/no": BADGE_WIDTH}
        widths |= {f"oracle/eye-{colour}": EYE_WIDTH for colour in COLOURS}
        widths |= {"oracle/ball": BALL_WIDTH}
        return [Sprite(name, width * self._unit) for name, width in widths.items()]

    def draw_in_niche(self, canvas: Canvas, eye: Colour) -> None:
        niche = self._niche
        if self.risen:
            canvas.sprite("oracle/body", niche.centre, niche.w, alpha=0.12)
        else:
            self._draw_body(canvas, eye, niche.centre, niche.w / ART_WIDTH, self._stage.focus.scale("oracle"))

    def draw_risen(self, canvas: Canvas, eye: Colour) -> None:
        if not self.risen:
            return
        way, unit = ease(self.risen), self._unit
        at = shifted(between(self._niche.centre, self.at, way), self._shake, 0)
        if self.risen == 1:
            canvas.sprite("ui/halo", shifted(at, 0, -40), HALO_WIDTH * unit)
        self._draw_body(canvas, eye, at, unit, mix(self._niche.w / (ART_WIDTH * unit), 1, way))
        if self.hand.held and self.risen == 1:
            canvas.sprite(
                "ui/arrow", self._place(shifted(FUNNEL, 0, -48 - 6 * math.sin(self._stage.sway_s * 5))), 76
            )
        if self.answer is not None and self.called:
            name, side = ("oracle/yes", -1) if self.answer else ("oracle/no", 1)
            badge = self._place((side * SIGN[0], SIGN[1]))
            canvas.sprite(name, badge, BADGE_WIDTH * unit, scale=overshoot(self._told))

    def draw_ball(self, canvas: Canvas) -> None:
        """While it is away from home."""
        if ball := (self.hand.at, 1.2) if self.hand.held else self.ball:
            canvas.sprite("oracle/ball", ball[0], BALL_WIDTH * self._unit, scale=ball[1])

    def _place(self, in_art: Point) -> Point:
        return shifted(self.at, in_art[0] * self._unit, in_art[1] * self._unit)

    def _shiver(self, t: float) -> float:
        return 0 if self._stage.settings.calm else 5 * math.sin(t * 40) * bump(t)

    def _fly(self, start: Point, arc: float, t: float) -> None:
        self.ball = between(start, self._place(shifted(FUNNEL, RIM, 0)), t, min(arc, 90)), 1

    def _circle(self, t: float) -> None:
        turn, radius = t * t * 3 * math.pi + t * 2 * math.pi, RIM * (1 - t)
        at = shifted(FUNNEL, radius * math.cos(turn), radius * math.sin(turn) / 4 + 14 * t)
        self.ball, self._lid = (self._place(at), 1 - 0.7 * t**3), ease(t)

    def _rattle(self, t: float) -> None:
        """The ball is glimpsed in the mouth, rolling from side to side."""
        self._shake = self._shiver(t)
        self.ball = (self._place(shifted(MOUTH, 36 * math.sin(t * 13), 0)), 0.5) if 0.15 < t < 0.9 else None

    def _roll_out(self, side: int, t: float) -> None:
        bounce = 26 * abs(math.sin(t * 2 * math.pi)) * (1 - t)
        self.ball = self._place((side * (CHUTE[0] + 120 * ease_out(t)), CHUTE[1] + 24 * t - bounce)), 1
        self._lid, self._told = 1 - progress(t, 0.5), t

    def _gaze(self, eye: Point) -> Point:
        """In the art's units. It watches its ball, and otherwise looks about."""
        if ball := self.hand.at if self.hand.held else self.ball and self.ball[0]:
            return 26 * math.tanh((ball[0] - eye[0]) / 300), 8 * math.tanh((ball[1] - eye[1]) / 300)
        return 16 * math.sin(self._stage.sway_s * 0.8), 0

    def _draw_body(self, canvas: Canvas, colour: Colour, at: Point, unit: float, scale: float) -> None:
        eye = shifted(at, 0, EYE[1] * unit * scale)
        iris = shifted(eye, *(each * unit * scale for each in self._gaze(eye)))
        lid = shifted(eye, 0, -66 * unit * scale * (1 - self._lid))
        canvas.sprite("oracle/body", at, ART_WIDTH * unit, scale=scale)
        canvas.sprite(f"oracle/eye-{colour}", iris, EYE_WIDTH * unit, scale=scale)
        canvas.sprite("oracle/lid", lid, LID_WIDTH * unit, scale=(scale, scale * self._lid))
