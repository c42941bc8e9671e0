"""Tossing the gem and catching it."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, clamp, shifted
from game.rules.players import Level
from game.rules.problems.pieces import GEMS
from game.rules.problems.table import ProblemEvent, Solved
from game.rules.problems.toss import Catch, Miss, Missed, Toss, Tossing
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.problems.bot_hand import draw_hand
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import PANEL
from game.scenes.problems.view import WINDOW, Print, ProblemView
from game.ui.effects import Flight
from game.ui.layout import columns
from game.ui.motion import between, bump, chase, ease, progress
from game.ui.targets import Target

SKY = PANEL.inset(20)
LANES, LANE = 7, 136  # where the keys can put the hand
PALM_Y = SKY.bottom - 190
CATCHING = Box(SKY.x, PALM_Y - 90, SKY.w, 220)
HEIGHT = 500
GEM_WIDTH, RING, HALO = 112, 170, 220
GUST_FROM, GUST_FOR = 0.15, 0.35  # shares of the flight
CLOUD, CLOUD_Y = 230, SKY.y + 170


class Ease(NamedTuple):
    flight_ms: int
    hand: float  # the sprite's width
    catches: float  # how far from the palm


PLAIN, SCOUT, CUB = Ease(1200, 170, 95), Ease(1600, 200, 130), Ease(2100, 230, 175)


def ease_for(level: Level) -> Ease:
    return CUB if level.helped else SCOUT if level.guided else PLAIN


@dataclass(frozen=True)
class Throw:
    start: float
    end: float
    at: int  # on the game clock, so that a pause holds the gem in the air
    ms: int
    gust: float = 0  # how far the wind carries it from where it was aimed

    def heading(self, t: float) -> float:
        """Where it would come down if the wind dropped at this share of its flight."""
        return self.end - self.gust * (1 - ease(progress(t - GUST_FROM, GUST_FOR)))


def lane_x(lane: int) -> float:
    return SKY.centre[0] + (lane - LANES // 2) * LANE


def _carried_over(throw: Throw, old_hand: float, new_hand: float) -> Throw:
    """As far from the hand as it was before a pause, so that pausing neither helps nor hinders."""
    fits = (
        lane_x(0) - PLAIN.catches / 2
        <= new_hand + throw.end - old_hand
        <= lane_x(LANES - 1) + PLAIN.catches / 2
    )
    way = 1 if fits else -1
    start, end = (new_hand + way * (x - old_hand) for x in (throw.start, throw.end))
    start, end = clamp(start, lane_x(0), lane_x(LANES - 1)), clamp(end, SKY.x, SKY.right)
    return Throw(start, end, throw.at, throw.ms, way * throw.gust)


class TossView(ProblemView[Toss, Tossing]):
    def __init__(self, context: TableContext, problem: Tossing) -> None:
        super().__init__(context, problem)
        self._hand = SKY.centre[0]
        self._throw: Throw | None = None
        self._ease = ease_for(self.level)
        self._caught = False
        self._grown = 1.0  # a dropped gem comes back to the hand
        self._paused = False
        self._rest = self._hand  # where the focus comes to, after a toss or a pause

    @staticmethod
    def face(card: Toss) -> list[Print]:
        return [Print("table/toss", WINDOW, 240)]

    @staticmethod
    def pictures(card: Toss, context: TableContext) -> Iterable[Picture]:
        hunter = context.players[context.table.hunter].character
        width = ease_for(context.table.level).hand
        yield from (Sprite("table/clearing", SKY.w), Sprite("ui/ring", RING), Sprite("ui/halo", HALO))
        yield from (Sprite(f"table/gem-{gem}", GEM_WIDTH) for gem in GEMS)
        if "wind" in context.table.twists:
            yield Sprite("twists/wind", CLOUD)
        yield from (Sprite(f"cast/{hunter}-{pose}", width) for pose in ("hand", "fist"))

    @property
    def busy(self) -> bool:
        return self._throw is not None

    @property
    def _gem(self) -> str:
        return f"table/gem-{self.context.gem}"

    @property
    def landing(self) -> Point | None:
        return (self._throw.end, PALM_Y) if self._throw else None

    def targets(self) -> list[Target]:
        if not self._throw:
            return [Target("toss", SKY, self._toss, default=True, sound=None)]
        boxes = columns(CATCHING, *[LANE] * LANES)
        return [
            Target(f"lane-{n}", box, lambda: None, box.holds((self._rest, PALM_Y)), sound=None)
            for n, box in enumerate(boxes)
        ]

    def pause(self) -> None:
        self._paused, self._rest = True, self._hand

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
        if self._caught:
            return
        if self.by_bot:
            self._mime(ms)
        else:
            self._follow_pointer(ms)
        throw = self._throw
        if throw and self.context.now >= throw.at + throw.ms and not self.by_bot:
            near = abs(self._hand - throw.end) <= self._ease.catches
            self.context.act(Catch() if near else Miss())
            self._throw = None  # also if the sand has run out meanwhile

    def prompt(self) -> Prompt:
        at = self._hand, PALM_Y
        to = self.landing or (lane_x(LANES // 2 + 2), PALM_Y)
        lesson = None if self._throw else "lesson-toss"  # it would hold the gem in the air
        return Prompt("toss", self.context.table.cards_posed, at, to, lesson, urgent=True)

    def draw(self, canvas: Canvas, drop: float) -> None:
        canvas.sprite("table/clearing", shifted(SKY.centre, 0, drop), SKY.w)
        palm, throw = (self._hand, PALM_Y + drop), self._throw
        if throw:
            t = progress(self.context.now - throw.at, throw.ms)
            if not self.level.from_memory:
                canvas.sprite(
                    "ui/ring", (throw.heading(t), PALM_Y), RING, scale=(1.3 - 0.4 * t, 0.6 - 0.2 * t)
                )
        with canvas.clipped(SKY.moved(0, drop)):
            draw_hand(canvas, self.hunter.character, palm, self._ease.hand, closed=self._caught)
        if throw:
            if throw.gust and t > GUST_FROM / 2:
                side = (SKY.x + CLOUD / 2 if throw.gust > 0 else SKY.right - CLOUD / 2), CLOUD_Y
                puff = min(1, 2 * bump(progress(t - GUST_FROM / 2, 2 * GUST_FOR)))
                canvas.sprite("twists/wind", side, CLOUD, scale=puff, mirror=throw.gust < 0)
            at = between((throw.start, PALM_Y), (throw.heading(t), PALM_Y), t, HEIGHT)
            canvas.sprite("ui/halo", at, HALO)
            canvas.sprite(self._gem, at, GEM_WIDTH, angle=0 if self.stage.settings.calm else 360 * t)
        elif not self._caught:
            canvas.sprite(self._gem, shifted(palm, 0, -14), GEM_WIDTH, scale=self._grown)
            if not self.by_bot:
                draw_arrow(canvas, shifted(palm, 0, -130), self.stage.sway_s)

    def _follow_pointer(self, ms: float) -> None:
        goal = clamp(self.stage.pointer[0], lane_x(0), lane_x(LANES - 1))
        paused, self._paused = self._paused, False
        if self.stage.focus.by_keys:
            if not paused:  # the focus is still on its way back to the hand's lane
                self._hand = chase(self._hand, goal, ms, 40)
            return
        if paused and self._throw:
            self._throw = _carried_over(self._throw, self._hand, goal)
        self._hand = goal

    def _toss(self, most_ms: int = CUB.flight_ms) -> None:
        lane = round((self._hand - lane_x(0)) / LANE)
        ends = [n for n in range(LANES) if abs(n - lane) == 2]
        ms = min(most_ms, self._ease.flight_ms)
        aimed = end = random.choice(ends)
        if "wind" in self.context.table.twists:
            end = random.choice([n for n in range(LANES) if 2 <= abs(n - aimed) <= 3 and n != lane])
            self.audio.effect("whoosh")
        landing = lane_x(end) + random.uniform(-35, 35)
        self._throw = Throw(self._hand, landing, self.context.now, ms, (end - aimed) * LANE)
        self._rest = self._hand
        self.context.guide.played()
        self.audio.effect("gem-toss")

    def _mime(self, ms: float) -> None:
        """A bot throws so that the gem comes down as its catch, or its miss, falls due."""
        if not (due := self.context.bot_hand.due):
            return
        left = due[0] - self.context.now
        if not self._throw and 0 < left <= self._ease.flight_ms:
            self._toss(left)
        if self._throw:
            goal = self._throw.end if isinstance(due[1], Catch) else self._throw.start
            self._hand = chase(self._hand, goal, ms, max(20, left / 4))
