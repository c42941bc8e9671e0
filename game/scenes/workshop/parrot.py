"""The workshop's parrot, who says what to do next, and flies to whatever needs mending."""

import math
from dataclasses import dataclass, field

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE, Box, Point, around, clamp, shifted
from game.puppets.toy import Toy
from game.scenes.pointing import GESTURE_MS, best_side, draw_hand
from game.ui.motion import chase_point
from game.ui.stage import Stage
from game.ui.targets import Target

HESITATION_MS = 12_000
GESTURES = 2
FLIGHT_LAG_MS = 160
BEAK_MS = 260
POINTING = "toy.pointer show; toy.arm hide"
RESTING = "toy.pointer hide; toy.arm show"
BEAK = "toy.jaw turn 24 in 0.1\n+0.12: toy.jaw turn 0 in 0.1"


@dataclass(frozen=True)
class Advice:
    line: str  # a voice line's key
    at: Point | None = field(default=None, compare=False)  # where to press
    to: Point | None = field(default=None, compare=False)  # where to drag to


class Parrot:
    def __init__(self, stage: Stage, perch: Box) -> None:
        self._stage, self._perch = stage, perch
        self._toy = Toy(stage.stories, "parrot")
        self._at = perch.centre
        self._advice: Advice | None = None
        self._given: set[str] = set()
        self._repeated = False
        self._gesture_age = math.inf
        self._beak_age = 0.0
        self.pointing_at: Point | None = None

    @property
    def busy(self) -> bool:
        flying = self._at != self._goal()
        return flying or self._stage.audio.speaking or self._gesture_age < GESTURE_MS * GESTURES

    def pictures(self) -> list[Picture]:
        return self._toy.pictures(self._perch)

    def target(self) -> Target:
        return Target("parrot", self._perch, self._touched, sound=None)

    def point(self, line: str, at: Point) -> None:
        """Flies there and says what to do. It stays until `settle`."""
        self.pointing_at, self._gesture_age = at, math.inf
        self._given.add(line)
        self._toy.direct(POINTING)
        self._stage.audio.say(line, at_once=True)

    def settle(self) -> None:
        """The child has done something, so the pointing is over."""
        if self.pointing_at:
            self._toy.direct(RESTING)
        self.pointing_at, self._gesture_age = None, math.inf

    def update(self, ms: float, advice: Advice | None) -> None:
        """Each piece of advice is given once, and once more to a child who hesitates."""
        stage = self._stage
        self._toy.update(ms, stage.audio)
        self._gesture_age += ms
        self._at = chase_point(self._at, self._goal(), ms, 1 if stage.settings.calm else FLIGHT_LAG_MS)
        self._move_beak(ms)
        if advice != self._advice:
            self._repeated, self._gesture_age = False, math.inf
        self._advice = advice
        if not advice or self.pointing_at or stage.audio.speaking:
            return
        if advice.line not in self._given:
            self._give(advice)
        elif stage.settings.hints and not self._repeated and stage.idle_ms > HESITATION_MS:
            self._repeated = True
            self._give(advice)

    def draw(self, canvas: Canvas) -> None:
        if self.pointing_at:
            pulse = 0.1 * math.sin(self._stage.sway_s * 5)
            canvas.sprite("ui/ring", self.pointing_at, 128, scale=1 + pulse)
        self._toy.draw(canvas, around(self._at, self._perch.w, self._perch.h), self._stage.settings.calm)
        if self._advice and self._advice.at and self._gesture_age < GESTURE_MS * GESTURES:
            at, to = self._advice.at, self._advice.to
            draw_hand(canvas, at, to, best_side(at, to, ()), self._gesture_age % GESTURE_MS)

    def _goal(self) -> Point:
        if not self.pointing_at:
            return self._perch.centre
        room = STAGE.inset(self._perch.w / 4, self._perch.h / 2)
        x, y = shifted(self.pointing_at, -0.5 * self._perch.w - 60, -10)
        return clamp(x, room.x, room.right), clamp(y, room.y, room.bottom)

    def _give(self, advice: Advice) -> None:
        self._given.add(advice.line)
        self._gesture_age = 0.0
        self._stage.audio.say(advice.line, at_once=True)

    def _touched(self) -> None:
        self._toy.touch()
        self.settle()
        if self._advice:
            self._give(self._advice)

    def _move_beak(self, ms: float) -> None:
        self._beak_age += ms
        if self._stage.audio.speaking and self._beak_age >= BEAK_MS:
            self._beak_age = 0.0
            self._toy.direct(BEAK)
