"""What a story asks of the machine, counted rather than timed."""

from typing import NamedTuple

from game.content.stories import Stories
from game.engine.geometry import STAGE, Box
from game.puppets.show import Show
from game.puppets.view import LEAST_TURN, Spot, unit_of
from game.scenes.lost_city.places import STORY

MOST_PIECES = 130
MOST_PAINT, MOST_MEAN_PAINT = 7.0, 5.0
STEP_S = 0.2
# What a pixel counts for with no GPU, beside one that is only laid over another.
OPAQUE, OPAQUE_STRETCHED, STRETCHED, TURNED, FADED = 0.2, 1.5, 2.0, 2.5, 6.0
DARKNESS = 1.2


class Cost(NamedTuple):
    pieces: int  # in the busiest frame
    paint: float  # screens' worth of plain pixels in the slowest frame
    mean_paint: float

    def __str__(self) -> str:
        return (
            f"pieces {self.pieces} (at most {MOST_PIECES}), paint {self.paint:.1f} (at most {MOST_PAINT}), "
            f"mean paint {self.mean_paint:.1f} (at most {MOST_MEAN_PAINT})"
        )


def cost_of(show: Show, stories: Stories) -> Cost:
    """On the largest stage that it is played on. The Rescue's stories fill the screen."""
    box = STAGE if stories.recordings[show.track].kind == "rescue" else STORY
    pieces, paints = [], []
    for step in range(round(show.story_s / STEP_S) + 1):
        show.seek(step * STEP_S)
        spots = show.spots(box)
        dark = DARKNESS * box.w * box.h if show.play.dark.whole.alpha.at(show.time) else 0.0
        paint = dark + sum(_slowness(spot, unit_of(box)) * _area_drawn(spot, box) for spot in spots)
        pieces.append(len(spots))
        paints.append(paint / (STAGE.w * STAGE.h))
    return Cost(max(pieces), max(paints), sum(paints) / len(paints))


def _slowness(spot: Spot, unit: float) -> float:
    cutout = spot.paper.scrap.cutout(unit)
    if spot.paper.pose.alpha < 1:
        return FADED
    if LEAST_TURN < spot.turn % 360 < 360 - LEAST_TURN:
        return TURNED
    if abs(spot.w - cutout.w) > 1 or abs(spot.h - cutout.h) > 1:
        return OPAQUE_STRETCHED if cutout.opaque else STRETCHED
    return OPAQUE if cutout.opaque else 1


def _area_drawn(spot: Spot, box: Box) -> float:
    bounds = spot.bounds
    w = min(bounds.right, box.right) - max(bounds.x, box.x)
    h = min(bounds.bottom, box.bottom) - max(bounds.y, box.y)
    return max(0, w) * max(0, h)
