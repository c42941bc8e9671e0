"""The curves that the trail and the water follow."""

import math
from dataclasses import dataclass
from itertools import groupby

from pygame import Vector2

from game.content.geometry import Nearby, walk
from game.content.landmarks import art_of
from game.rules.lost_city.board import Board, Point

STEP = 12  # between the points of a curve
TRAIL_RADIUS = 31
RIVER_RADIUS = 40
WIDEST_WATER = 130
SHORE = 24  # from the middle of the trail to a pool, which shrinks rather than flood it
OVERPASS_REACH = 3  # in steps, from the middle of the trail below to each end of the bridge
SHORTEST_LOOP = 14  # in steps

Ribbon = list[tuple[Point, float]]  # points along the middle, each with half the width there


@dataclass(frozen=True)
class Ways:
    trail: Ribbon
    waters: list[Ribbon]
    raft: list[Point]
    bridges: list[list[Point]]
    jetties: list[list[Point]]


def find_ways(board: Board, bleed: float = 0) -> Ways:
    trail = curve([space.at for space in board.trail])
    raft = curve(list(board.raft_route))
    waters = [_wavy(_run_on(curve(list(river)), board, bleed), RIVER_RADIUS, 4) for river in board.rivers]
    waters.append(_wavy(raft, RIVER_RADIUS + 3, 3))
    for landmark in board.landmarks:
        if shares := art_of(landmark.picture).pool:
            x, y = landmark.at
            drop, half, radius = (share * landmark.width for share in shares)
            pool = walk([(x - half, y + drop), (x + half, y + drop)], STEP)
            room = min((math.dist(a, b) for a in pool[::2] for b in trail[::2]), default=math.inf) - SHORE
            waters.append(_wavy(pool, min(radius, WIDEST_WATER, max(room, radius / 2)), 2))
    water = [each for ribbon in waters for each in ribbon]
    nearby = Nearby((at for at, _ in water), max((radius for _, radius in water), default=0) + STEP)
    overpasses = _overpasses(trail)

    def is_bridged(step: int) -> bool:
        wet = any(far < water[index][1] + STEP for far, index in nearby.within(trail[step]))
        return wet or step in overpasses

    runs = groupby(range(len(trail)), is_bridged)
    return Ways(
        trail=_wavy(trail, TRAIL_RADIUS, 1.5),
        waters=waters,
        raft=raft,
        bridges=[[trail[step] for step in run] for bridged, run in runs if bridged],
        jetties=_jetties(board, raft),
    )


def _overpasses(trail: list[Point]) -> set[int]:
    """The steps at which the trail runs over an earlier stretch of itself."""
    nearby = Nearby(trail, STEP)
    steps: set[int] = set()
    for step, at in enumerate(trail):
        if any(other < step - SHORTEST_LOOP for _, other in nearby.within(at)):
            steps.update(range(step - OVERPASS_REACH, step + OVERPASS_REACH + 1))
    return steps


def _jetties(board: Board, raft: list[Point]) -> list[list[Point]]:
    if not raft:
        return []
    docks = [next(space.at for space in board.trail if space.kind == kind) for kind in ("post", "jetty")]
    return [walk(ends, STEP)[:-3] for ends in zip(docks, (raft[0], raft[-1]), strict=True)]


def curve(corners: list[Point]) -> list[Point]:
    """A smooth line through the corners, leaving each in the direction from the last to the next."""
    if not corners:
        return []
    points = [Vector2(corner) for corner in (corners[0], *corners, corners[-1])]
    line = []
    for before, start, end, after in zip(points, points[1:], points[2:], points[3:], strict=False):
        span = start.distance_to(end)
        leave, arrive = (way * span / (way.length() or 1) for way in (end - before, after - start))
        count = math.ceil(span / STEP)
        for t in (index / count for index in range(count)):
            at = start.lerp(end, t * t * (3 - 2 * t)) + (leave * (1 - t) - arrive * t) * t * (1 - t)
            line.append((at.x, at.y))
    return walk([*line, corners[-1]], STEP)


def _run_on(river: list[Point], board: Board, bleed: float) -> list[Point]:
    """An end that reaches the edge of the board carries straight on through the bleed."""

    def beyond(end: Point) -> list[Point]:
        gaps = {(-1, 0): end[0], (0, -1): end[1]}
        gaps |= {(1, 0): board.size[0] - end[0], (0, 1): board.size[1] - end[1]}
        out = Vector2(min(gaps, key=lambda way: gaps[way]))
        if min(gaps.values()) > RIVER_RADIUS:
            return []
        runs = range(STEP, int(bleed) + 2 * RIVER_RADIUS, STEP)
        points = (end + out * run + out.rotate(90) * 24 * (1 - math.cos(run / 70)) for run in runs)
        return [(point.x, point.y) for point in points]

    return [*reversed(beyond(river[0])), *river, *beyond(river[-1])]


def _wavy(line: list[Point], radius: float, swell: float) -> Ribbon:
    """Edges that wander, as if cut by hand."""
    return [
        ((x, y), radius + swell * (math.sin(x / 31 + y / 47) + math.sin(y / 23 - x / 59))) for x, y in line
    ]
