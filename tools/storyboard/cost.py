"""What a story asks of the machine, counted rather than timed."""

from typing import NamedTuple

from game.engine.geometry import STAGE, Box
from game.puppets.show import Show
from game.puppets.view import cutout, through_camera

MOST_PIECES = 130
MOST_PAINT = 9.0
STEP_S = 0.25
# How slow a pixel is in SDL's software drawing, beside one that is only laid over another.
OPAQUE, STRETCHED, FADED, TURNED = 0.1, 2.0, 3.0, 6.0
DARKNESS = 1.5


class Cost(NamedTuple):
    pieces: int  # in the busiest frame
    paint: float  # stages' worth of plain pixels in the mean frame

    def __str__(self) -> str:
        return f"pieces {self.pieces} (at most {MOST_PIECES}), paint {self.paint:.1f} (at most {MOST_PAINT})"


def cost_of(show: Show) -> Cost:
    frames = []
    for step in range(round(show.story_s / STEP_S) + 1):
        show.seek(step * STEP_S)
        frames.append(_frame(show))
    return Cost(max(frame.pieces for frame in frames), sum(frame.paint for frame in frames) / len(frames))


def _frame(show: Show) -> Cost:
    view, papers = through_camera(show.play, show.time, STAGE), show.papers()
    paint = DARKNESS if show.play.dark.whole.alpha.at(show.time) else 0.0
    for paper in papers:
        _, size, turn = view.spot(paper)
        seen = _share_seen(view.bounds(paper))
        if turn and seen:
            paint += TURNED * abs(size[0] * size[1]) / (STAGE.w * STAGE.h)
        elif paper.pose.alpha < 1 or paper.pose.tint:
            paint += FADED * seen
        elif abs(abs(size[1]) - cutout(paper.actor, paper.piece, view.unit).h) > 1:
            paint += seen * (1 if paper.piece.opaque else STRETCHED)
        else:
            paint += seen * (OPAQUE if paper.piece.opaque else 1)
    return Cost(len(papers), paint)


def _share_seen(box: Box) -> float:
    w, h = min(box.right, STAGE.w) - max(box.x, 0), min(box.bottom, STAGE.h) - max(box.y, 0)
    return max(0, w) * max(0, h) / (STAGE.w * STAGE.h)
