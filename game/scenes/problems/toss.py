"""Tossing the gem and catching it."""

import random
from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, clamp, shifted
from game.rules.problems.actions import Catch, Miss, ProblemAction
from game.rules.problems.events import Missed, ProblemEvent, Solved
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.problems.bot_hand import draw_hand
from game.scenes.problems.context import PANEL, PanelView, TableContext
from game.ui.effects import Flight
from game.ui.motion import between, chase, progress
from game.ui.targets import Target

SKY = PANEL.inset(20)
LANES, LANE = 7, 136  # where the keys can put the hand
PALM_Y = SKY.bottom - 190
HEIGHT = 500
FLIGHT_MS, CUB_FLIGHT_MS = 1200, 2100
HAND, CUB_HAND = 170, 230  # the sprite's width
CATCHES, CUB_CATCHES = 95, 175  # how far from the palm
GEM_WIDTH = 112


@dataclass(frozen=True)
class Throw:
    start: float
    end: float
    at: int  # on the game clock, so that a pause holds the gem in the air
    ms: int


def lane_x(lane: int) -> float:
    return SKY.centre[0] + (lane - LANES // 2) * LANE


class TossView(PanelView):
    def __init__(self, context: TableContext) -> None:
        super().__init__(context)
        self._hand = SKY.centre[0]
        self._throw: Throw | None = None
        self._caught = False
        self._grown = 1.0  # a dropped gem comes back to the hand

    @property
    def _gem(self) -> str:
        return f"table/gem-{self.context.gem}"

    @property
    def landing(self) -> Point | None:
        return (self._throw.end, PALM_Y) if self._throw else None

    def targets(self) -> list[Target]:
        if not self._throw:
            return [Target("toss", SKY, self._toss, default=True, sound=None)]
        boxes = [Box(lane_x(n) - LANE / 2, PALM_Y - 90, LANE, 220) for n in range(LANES)]
        return [
            Target(f"lane-{n}", box, lambda: None, box.holds((self._throw.start, PALM_Y)), sound=None)
            for n, box in enumerate(boxes)
        ]

    def let_go(self) -> None:
        self._throw = None

    def show(self, event: ProblemEvent) -> None:
        if isinstance(event, Missed):
            fell = self.landing or (self._hand, PALM_Y)
            self.context.effects.fly(
                Flight(self._gem, fell, shifted(fell, 60, 170), GEM_WIDTH, ms=280, fades=True)
            )
            self._grown = 0.0
            self.audio.effect("gem-drop")
        elif isinstance(event, Solved):
            self._caught = True
            self.context.effects.sparkle((self._hand, PALM_Y), 150)
            self.audio.effect("gem-catch")
        self._throw = None if isinstance(event, Missed | Solved) else self._throw

    def update(self, ms: float) -> None:
        self._grown = chase(self._grown, 1, ms, 80)
        throw, now = self._throw, self.context.now
        if self._caught:
            return
        if self.by_bot:
            self._mime(ms)
        else:
            goal = clamp(self.stage.pointer[0], lane_x(0), lane_x(LANES - 1))
            self._hand = chase(self._hand, goal, ms, 40) if self.stage.focus.by_keys else goal
        if throw and now >= throw.at + throw.ms and not self.by_bot:
            near = abs(self._hand - throw.end) <= (CUB_CATCHES if self.helped else CATCHES)
            self.context.act(Catch() if near else Miss())

    def prompt(self) -> Prompt:
        at = self._hand, PALM_Y
        to = self.landing or (lane_x(LANES // 2 + 2), PALM_Y)
        lesson = None if self._throw else "lesson-toss"  # it would hold the gem in the air
        return Prompt("toss", self.context.table.cards_posed, at, to, lesson, urgent=True)

    def gesture(self, action: ProblemAction) -> None:
        return None

    def draw(self, canvas: Canvas, drop: float) -> None:
        canvas.sprite("table/clearing", shifted(SKY.centre, 0, drop), SKY.w)
        palm, throw = (self._hand, PALM_Y + drop), self._throw
        if throw:
            t = progress(self.context.now - throw.at, throw.ms)
            canvas.sprite("ui/ring", (throw.end, PALM_Y), 170, scale=(1.3 - 0.4 * t, 0.6 - 0.2 * t))
        with canvas.clipped(SKY.moved(0, drop)):
            draw_hand(
                canvas, self.hunter.character, palm, CUB_HAND if self.helped else HAND, closed=self._caught
            )
        if throw:
            at = between((throw.start, PALM_Y), (throw.end, PALM_Y), t, HEIGHT)
            canvas.sprite("ui/halo", at, 220)
            canvas.sprite(self._gem, at, GEM_WIDTH, angle=0 if self.stage.settings.calm else 360 * t)
        elif not self._caught:
            canvas.sprite(self._gem, shifted(palm, 0, -14), GEM_WIDTH, scale=self._grown)
            if not self.by_bot:
                draw_arrow(canvas, shifted(palm, 0, -130), self.stage.sway_s)

    def rehearse(self, canvas: Canvas) -> None:
        draw_hand(canvas, self.hunter.character, SKY.centre, CUB_HAND if self.helped else HAND, closed=True)

    def _toss(self, most_ms: int = CUB_FLIGHT_MS) -> None:
        lane = round((self._hand - lane_x(0)) / LANE)
        ends = [n for n in range(LANES) if abs(n - lane) == 2]
        ms = min(most_ms, CUB_FLIGHT_MS if self.helped else FLIGHT_MS)
        self._throw = Throw(
            self._hand, lane_x(random.choice(ends)) + random.uniform(-35, 35), self.context.now, ms
        )
        self.context.guide.played()
        self.audio.effect("gem-toss")

    def _mime(self, ms: float) -> None:
        """A bot throws so that the gem comes down as its catch, or its miss, falls due."""
        if not (due := self.context.bot_hand.due):
            return
        left = due[0] - self.context.now
        if not self._throw and 0 < left <= (CUB_FLIGHT_MS if self.helped else FLIGHT_MS):
            self._toss(left)
        if self._throw:
            goal = self._throw.end if isinstance(due[1], Catch) else self._throw.start
            self._hand = chase(self._hand, goal, ms, max(20, left / 4))
