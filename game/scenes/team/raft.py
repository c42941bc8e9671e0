"""Raft: the river runs towards the screen, with rows of rocks and bathing hippos across it."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import STAGE, Point, clamp
from game.puppets.troupe import on_screen
from game.rules.team.problem import TeamEvent
from game.rules.team.raft import (
    BUMP_MS,
    LEFT,
    RIGHT,
    Bumped,
    Drifted,
    Paddled,
    Picked,
    Raft,
    gap,
    leg_ms,
    room,
    side_of,
)
from game.scenes.team.view import KEYS, TeamView
from game.ui.effects import Flight
from game.ui.motion import bump, chase, progress

SIZES = 0.62, 0.62, 0.54, 0.54  # of an explorer, by the size of the team
PLACES = (-58,), (-58, 58), (-88, 76, -24), (-90, 90, -30, 30)  # across the raft, by seat
MONKEY = 62
MIDDLE, DECK = 400, 358
ACROSS = 2.4  # stage units to one of the rules'
HALF_RAFT, HALF_RIVER, ROCKS_APART = 84, 410, 128
VANISHES, DEPTH, FARTHEST = -50, 0.8, 2.2  # the perspective. Distances are in rows of rocks
ROCK, BANANAS, PLANT, RIPPLE, ARROW = 360, 230, 620, 200, 130
PICTURES = {
    "table/raft-rock": ROCK,
    "table/raft-hippo": ROCK,
    "table/raft-hippo-woken": ROCK,
    "table/raft-bananas": BANANAS,
    "table/raft-palm": PLANT,
    "table/raft-bush": PLANT,
    "table/raft-ripple": RIPPLE,
    "ui/halo": 2 * BANANAS,
}
PLANTS_A_ROW, RIPPLES_A_ROW = 3, 7


class RaftView(TeamView[Raft]):
    title = "Raft"
    icon = "team/raft"
    own_set = "raft-river"
    keeps_set = True
    weather = "wind", "darkness"
    miss_lines = ("raft-miss",)

    def opening(self) -> str:
        count = len(self.players)
        self._size = SIZES[count - 1]
        self._crew = {f"p{seat}": x for seat, x in enumerate(PLACES[count - 1])}
        if count == 1:
            self._crew["monkey"] = MONKEY
        rows = ["raft-deck layer 1; bang size 0.7 layer 6"]
        for who, x in self._crew.items():
            rows += [
                f"{who} at {MIDDLE + x},{DECK} size {self._size} layer 2 face {'left' if x < 0 else 'right'}",
                f"{who}.arm turn -35; {who}-paddle is raft-paddle size 0.8 layer 3",
                f"{who}-splash is splash size 0.35 layer 4",
            ]
        return "\n".join(rows)

    def ready(self) -> None:
        self._x = MIDDLE + ACROSS * self.problem.place
        self._bumped_at = -math.inf

    def key_spot(self, seat: int) -> Point:
        return self._x + self._crew[f"p{seat}"], KEYS

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite(name, width) for name, width in PICTURES.items())
        yield from (Sprite("ui/arrow", ARROW, turns) for turns in (1, 3))

    def show(self, event: TeamEvent) -> None:
        match event:
            case Paddled(seat):
                self._stroke(f"p{seat}")
                self.audio.effect("stroke-left" if side_of(seat) == LEFT else "stroke-right")
            case Drifted() if "monkey" in self._crew:
                self._stroke("monkey")
            case Picked():
                self._pick()
            case Bumped():
                self._bump()

    def update(self, ms: float) -> None:
        goal = MIDDLE + ACROSS * self.problem.place
        self._x = chase(self._x, goal, ms, 450 if self.problem.spinning(self.terms, self.now) else 150)
        t = progress(self.now - self._bumped_at, BUMP_MS)
        tilt = 0 if self.calm else clamp((goal - self._x) / 14, -5, 5) + 11 * math.sin(14 * t) * (1 - t)
        y = DECK + 22 * bump(t) + (0 if self.calm else 2 * math.sin(self.now / 260))
        self.troupe.place("raft-deck", (self._x, y), tilt)
        for who, x in self._crew.items():
            self.troupe.place(who, (self._x + x, y - 4 + x * math.sin(math.radians(tilt))))
            self.troupe.place(f"{who}-paddle", self.troupe.where(f"{who}.paw"), math.copysign(18, -x))

    def draw_behind(self, canvas: Canvas) -> None:
        problem, leg = self.problem, leg_ms(self.terms)
        ahead = (problem.arrives - self.now) / leg
        travelled = problem.passed - (min(ahead, 1) if problem.passed else ahead)
        self._draw_banks(canvas, travelled)
        done, goal = problem.progress(self.terms)
        farthest = problem.passed + min(2, goal - done - 1)  # open water follows the last bunch
        for row in range(farthest, max(problem.passed - 2, -1), -1):
            self._draw_row(canvas, row, row - travelled)

    def draw_front(self, canvas: Canvas) -> None:
        """An arrow stands by the side that should be paddling."""
        problem = self.problem
        off, (done, goal) = problem.off_course(self.terms), problem.progress(self.terms)
        if done >= goal or problem.spinning(self.terms, self.now):
            return
        if abs(off) > 0.7 * room(self.terms, problem.passed):
            side, turns = (LEFT, 1) if off < 0 else (RIGHT, 3)
            nudge = 0 if self.calm else 6 * math.sin(self.now / 110)
            canvas.sprite("ui/arrow", on_screen((self._x + side * (175 + nudge), 300)), ARROW, turns=turns)

    def _stroke(self, who: str) -> None:
        x = self._crew[who]
        self.troupe.direct(
            f"{who}.arm do tip much -45 in 0.35; {who} do tip much {math.copysign(9, x)} in 0.35\n"
            f"{who}-paddle do tip much {math.copysign(55, -x)} in 0.35\n"
            f"{who}-splash at {self._x + x + math.copysign(55, x):.0f},{DECK + 18} do burst"
        )

    def _pick(self) -> None:
        self.troupe.direct("sound sparkle\n+0.45: sound munch")
        start = on_screen((MIDDLE + ACROSS * gap(self.terms, self.problem.passed - 1), DECK - 112))
        self.effects.sparkle(start, 200, 10)
        for who in self._crew:
            mouth = on_screen(self.troupe.where(f"{who}.mouth"))
            self.effects.fly(Flight("table/raft-bananas", start, mouth, BANANAS, arc=140, scales=(1, 0.35)))
            self.troupe.direct(f"+0.4: {who} swap happy do squash times 2\n+1.1: {who} swap plain")

    def _bump(self) -> None:
        self._bumped_at = self.now
        self.troupe.direct(f"bang at {self._x:.0f},{DECK - 30} do burst; sound bonk\n+0.25: sound hippo-hoot")
        for who in self._crew:
            self.troupe.direct(
                f"{who} swap scared do hop much 90 in 0.7; {who} do wobble much 25 in 0.7\n"
                f"+0.7: {who} swap dizzy do squash\n+{BUMP_MS / 1000}: {who} swap plain"
            )

    def _draw_banks(self, canvas: Canvas, travelled: float) -> None:
        for n in _in_sight(travelled, RIPPLES_A_ROW):
            across = (n * 0.618 % 1 - 0.5) * 1.7 * HALF_RIVER
            _draw_far(canvas, "table/raft-ripple", across, n / RIPPLES_A_ROW - travelled, 0, 0.6)
        for n in _in_sight(travelled, PLANTS_A_ROW):
            for side in (LEFT, RIGHT):
                near, far = ("palm", "bush") if (n + side) % 3 == 0 else ("bush", "palm")
                for plant, across in ((far, 800 + 170 * (n % 2)), (near, 530 + 30 * (n % 3))):
                    _draw_far(canvas, f"table/raft-{plant}", side * across, n / PLANTS_A_ROW - travelled, 250)

    def _draw_row(self, canvas: Canvas, row: int, distance: float) -> None:
        problem, middle = self.problem, ACROSS * gap(self.terms, row)
        edge = HALF_RAFT + ACROSS * room(self.terms, row) + ROCKS_APART / 2
        bumped = row == problem.passed - 1 and problem.bumps > 0
        alpha = 0.3 if problem.ducked and row == problem.passed else progress(distance + 0.3, 0.15)
        for side in (LEFT, RIGHT):
            for n in range(4):
                across = middle + side * (edge + n * ROCKS_APART)
                if abs(across) < HALF_RIVER:
                    name, lift = ("hippo" if (n + row) % 2 == 0 else "rock"), 60.0
                    if bumped and name == "hippo":
                        name, lift = "hippo-woken", 60 + 150 * bump(progress(self.now - self._bumped_at, 700))
                    _draw_far(canvas, f"table/raft-{name}", across, distance, lift, alpha)
        if row >= problem.passed:
            lift = 70 + 200 * progress(0.55 - distance, 0.55)  # they rise to be seen over the team
            _draw_far(canvas, "ui/halo", middle, distance, lift)
            _draw_far(canvas, "table/raft-bananas", middle, distance, lift)


def _in_sight(travelled: float, a_row: int) -> range:
    """Things that stand evenly along the river, from the farthest."""
    return range(math.floor((travelled + FARTHEST) * a_row), math.floor((travelled - 0.35) * a_row), -1)


def _draw_far(
    canvas: Canvas, name: str, across: float, distance: float, lift: float, alpha: float = 1
) -> None:
    if -0.5 < distance < FARTHEST:
        scale = 1 / (1 + DEPTH * distance)
        x, y = on_screen((MIDDLE + across * scale, VANISHES + (DECK - VANISHES) * scale))
        width = PICTURES[name]
        if abs(x - STAGE.w / 2) < (STAGE.w + width * scale) / 2:
            alpha *= min(1, (FARTHEST - distance) / 0.15)
            canvas.sprite(name, (x, y - lift * scale), width, scale=scale, alpha=alpha)
