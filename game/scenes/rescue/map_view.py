"""A chapter's painted map, with its trail and the team on it."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from game.engine.canvas import Backdrop, Canvas, Picture, Sprite
from game.engine.geometry import STAGE, Box, Point, shifted
from game.puppets.toy import Toy
from game.rules.players import Player
from game.rules.rescue.envelopes import CHAPTERS
from game.rules.rescue.state import State
from game.scenes.rescue.explorers import bounce, draw_explorer, explorer
from game.ui import theme
from game.ui.motion import between, bump, overshoot, progress
from game.ui.stage import Stage

DOT_GAP, SAMPLES = 34, 16
FIGURE, APART, BEHIND = 120, 62, 14  # the team walks abreast, each a step behind the last
SHORT_OF = 80  # a stop, so as not to hide it
PACE = 0.17  # units a millisecond
MARKER, CAMP, CAMP_HALO = 104, 190, 300
WALKED, AHEAD = Sprite("trek/sunbeam", 24), Sprite("board/footprint", 18)
UNROLL_MS, HOP_MS, FLAG_MS = 2800, 400, 3000


def map_picture(chapter: int) -> str:
    return f"maps/chapter-{chapter:02}"


class Trail:
    """A curve through the points, measured along its length."""

    def __init__(self, points: Sequence[Point]) -> None:
        padded = [points[0], *points, points[-1]]
        legs = [padded[leg : leg + 4] for leg in range(len(points) - 1)]
        self._points = [*(_on_curve(leg, n / SAMPLES) for leg in legs for n in range(SAMPLES)), points[-1]]
        self._lengths = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(self._points))]
        self.marks = self._lengths[::SAMPLES]  # how far along each of the given points is

    def at(self, distance: float) -> Point:
        index = bisect_right(self._lengths, distance, 1) - 1
        if index == len(self._points) - 1:
            return self._points[-1]
        near, far = self._lengths[index : index + 2]
        return between(
            self._points[index], self._points[index + 1], (distance - near) / max(far - near, 1e-6)
        )


class MapView:
    def __init__(self, stage: Stage, state: State) -> None:
        self._stage, self._map = stage, state.map
        self._picture = map_picture(state.chapter.number)
        self._trail = Trail([state.map.start, *state.map.stops, state.map.camp])
        length = self._trail.marks[-1]
        self._dots = [self._trail.at(far) for far in range(0, int(length), DOT_GAP)]
        self._homeward = state.chapter.number == CHAPTERS[-1]  # with the Professor, to a cottage
        self._professor = Toy(stage.stories, "professor-puddle") if self._homeward else None
        self._flags = state.passed
        self._stand_off = SHORT_OF + APART * (len(state.levels) - 1) / 2
        self.cheering = False
        self._far = self._goal = self._short_of(state.passed)
        self._flagged_at = self._unrolled_at = -math.inf
        self._hopped_at: dict[int, float] = {}  # by seat
        self._age = 0.0

    @property
    def walking(self) -> bool:
        return self._far < self._goal

    @property
    def unrolled(self) -> bool:
        return self._age >= self._unrolled_at + UNROLL_MS

    def pictures(self, players: Sequence[Player]) -> Iterator[Picture]:
        yield Backdrop(self._picture) if self._stage.canvas.view == STAGE else Sprite(self._picture, STAGE.w)
        yield from (explorer(player, pose, FIGURE) for player in players for pose in ("idle", "cheer"))
        yield from (WALKED, AHEAD, Sprite("ui/halo", CAMP_HALO), Sprite("board/camp", CAMP))
        yield from (Sprite("trek/flag", MARKER), Sprite("trek/signpost", MARKER))
        yield Sprite("ui/shadow", 0.7 * MARKER)

    def unroll(self) -> None:
        """The team goes back to the start, and the trail is drawn out ahead of them."""
        self._far = self._goal = 0
        self._unrolled_at = self._age

    def press(self, seat: int) -> None:
        self._hopped_at[seat] = self._age
        self._stage.audio.effect("hop")

    def walk_on(self) -> None:
        """To the next stop, or to the camp."""
        self._goal = self._short_of(self._flags)

    def plant_flag(self) -> Point:
        self._flags += 1
        self._flagged_at = self._age
        return self._map.stops[self._flags - 1]

    def update(self, ms: float) -> None:
        self._age += ms
        if self._professor:
            self._professor.update(ms)
        self._far = min(self._goal, self._far + PACE * ms)

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.backdrop(self._picture)
        if canvas.view != STAGE:
            canvas.fill(canvas.view, theme.NIGHT, 0.8)
            canvas.sprite(self._picture, STAGE.centre, STAGE.w)

    def draw_journey(self, canvas: Canvas, players: Sequence[Player]) -> None:
        unrolled = progress(self._age - self._unrolled_at, UNROLL_MS) * (self._trail.marks[-1] + MARKER)
        canvas.kept(self._draw_dots, math.ceil(unrolled / DOT_GAP), math.ceil(self._far / DOT_GAP))
        for stop, (at, far) in enumerate(zip(self._map.stops, self._trail.marks[1:], strict=False)):
            self._draw_stop(canvas, stop, at, overshoot(progress(unrolled - far + MARKER, 2 * MARKER)))
        canvas.sprite("ui/halo", shifted(self._map.camp, 0, -50), CAMP_HALO)
        if not self._homeward:
            canvas.sprite("board/camp", shifted(self._map.camp, 0, -50), CAMP)
        self._draw_team(canvas, players)
        if self.cheering and self._flagged_at > self._age - FLAG_MS:  # or the team would hide it
            self._draw_stop(canvas, self._flags - 1, self._map.stops[self._flags - 1], 1)

    def _draw_dots(self, canvas: Canvas, shown: int, walked: int) -> None:
        for number, at in enumerate(self._dots[:shown]):
            dot = WALKED if number < walked else AHEAD
            canvas.sprite(dot.name, at, dot.width)

    def _draw_stop(self, canvas: Canvas, stop: int, at: Point, pop: float) -> None:
        if stop == self._flags - 1:
            pop *= overshoot(progress(self._age - self._flagged_at, 400))
        canvas.sprite("ui/shadow", at, 0.7 * MARKER, scale=pop)
        marker = "trek/flag" if stop < self._flags else "trek/signpost"
        canvas.sprite(marker, shifted(at, 0, -0.45 * MARKER * pop), MARKER, scale=pop)

    def _draw_team(self, canvas: Canvas, players: Sequence[Player]) -> None:
        middle = (len(players) - 1) / 2
        apart = math.copysign(APART, self._map.camp[0] - self._map.start[0])
        places = [
            shifted(self._trail.at(max(0, self._far - BEHIND * seat)), apart * (middle - seat), 0)
            for seat in range(len(players))
        ]
        lively = (self.walking or self.cheering) and not self._stage.settings.calm
        if self._professor and places:
            x, y = shifted(places[-1], -1.3 * apart, -bounce(self._age, len(players), 20) if lively else 0)
            self._professor.draw(
                canvas, Box(x - FIGURE / 2, y - 1.3 * FIGURE, FIGURE, 1.3 * FIGURE), self._stage.settings.calm
            )
        for seat in sorted(range(len(players)), key=lambda seat: places[seat][1]):
            lift = bounce(self._age, seat, 20) if lively else 0
            lift += 50 * bump(progress(self._age - self._hopped_at.get(seat, -math.inf), HOP_MS))
            draw_explorer(
                canvas, players[seat], places[seat], FIGURE, "cheer" if self.cheering else "idle", lift
            )

    def _short_of(self, stop: int) -> float:
        marks = self._trail.marks
        return marks[min(stop + 1, len(marks) - 1)] - self._stand_off


def _on_curve(four: Sequence[Point], t: float) -> Point:
    """Between the middle two, on a Catmull-Rom spline."""

    def along(a: float, b: float, c: float, d: float) -> float:
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    return along(*(point[0] for point in four)), along(*(point[1] for point in four))
