"""The guide's hand, which comes from whichever side lets it hide least."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Box, Point, shifted
from game.ui.motion import between, bump, ease, progress

GESTURE_MS = 2200
WIDTH, LENGTH, FINGER = 112, 172, 7  # the finger lies this far to the side of the hand's middle
CENTRE = 98  # from the fingertip to the picture's centre
RUN_UP, RIM = 70, 16


class Side(NamedTuple):
    """The way from the fingertip to the wrist, and the picture's quarter turns for that."""

    dx: int
    dy: int
    turns: int

    def back(self, tip: Point, distance: float, aside: float = 0) -> Point:
        return shifted(tip, self.dx * distance + self.dy * aside, self.dy * distance - self.dx * aside)

    def tip(self, at: Point | Box) -> Point:
        """A button is touched at its edge, so that its words stay in view."""
        if not isinstance(at, Box):
            return at
        return shifted(at.centre, self.dx * (at.w / 2 - RIM), self.dy * (at.h / 2 - RIM))

    def room(self, tip: Point, length: float) -> Box:
        (x0, y0), (x1, y1) = self.back(tip, 0, -WIDTH / 2), self.back(tip, length, WIDTH / 2)
        return Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


SIDES = Side(0, 1, 0), Side(0, -1, 2), Side(-1, 0, 1), Side(1, 0, 3)  # below, above, left, right


def best_side(at: Point | Box, to: Point | None, keep_clear: Sequence[Box]) -> Side:
    def hidden(side: Side) -> int:
        rooms = [side.room(side.tip(at), RUN_UP + LENGTH), *([side.room(to, LENGTH)] if to else [])]
        off_stage = sum(room.w * room.h - room.overlap(STAGE) for room in rooms)
        return round(off_stage + sum(room.overlap(box) for room in rooms for box in keep_clear))

    return min(SIDES, key=hidden)


def draw_hand(canvas: Canvas, at: Point | Box, to: Point | None, side: Side, ms: float) -> None:
    """`ms` into the gesture: it comes in, taps, and drags if there is somewhere `to` go."""
    spot = side.tip(at)
    tip = side.back(spot, RUN_UP * (1 - ease(progress(ms, 550))))
    if to:
        tip = between(tip, to, ease(progress(ms - 900, 800)), 40)
    tap, fade = progress(ms - 550, 450), min(progress(ms, 200), progress(GESTURE_MS - ms, 250))
    canvas.sprite("ui/ring", spot, 128, scale=0.4 + tap, alpha=bump(tap))
    middle, dip = side.back(tip, CENTRE, FINGER), 1 - 0.1 * bump(tap)
    canvas.sprite("cast/ghost-hand", middle, WIDTH, scale=dip, alpha=fade, turns=side.turns)
