"""Keeps the spaces of a path a step apart, and clear of one another."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.content.board_trail import OVERLAP, longest_step
from game.content.geometry import Nearby, away, bearing, between, divided, gap, rounded
from game.content.trails.draft import EDGE, Draft, Spot
from game.rules.lost_city.board import Point

STEP = 70
FIRST_STEP = 88  # as the compass is wide
SHORTEST_STEP = 62  # any shorter, and the whole map would be scaled up when it is read
CLEAR = 74  # between spaces that are not neighbours, so that two stretches of path do not run together
HOPS = (138, 154)  # the steps that cross another stretch: no map takes these for a gap
HOP_COST = 110
TURNS = [math.radians(degrees) for degrees in (0, 20, -20, 40, -40, 62, -62, 85, -85, 110, -110, 140, -140)]
MOST_TRIES = 14  # of places to go on from, in looking for a way round


def is_clear(at: Point, path: Sequence[Point]) -> bool:
    """Whether the space after the last could go here."""
    return len(path) == 1 or (gap(at, path[:-1]) >= CLEAR and math.dist(at, path[0]) >= FIRST_STEP)


def way_round(draft: Draft, path: list[Point], goal: Point) -> list[Point]:
    """A few more spaces that bring a blocked path nearer to its goal, or none."""
    start = math.dist(path[-1], goal)
    near = [path[0], *(at for at in path[1:] if math.dist(at, path[-1]) < 600)]
    ways: list[tuple[float, float, list[Point]]] = [(start, 0, [])]
    tried: list[Point] = []
    while ways and len(tried) < MOST_TRIES:
        _, spent, way = heapq.heappop(ways)
        laid = near + way
        if way and math.dist(laid[-1], goal) < start - STEP / 3:
            return way
        if gap(laid[-1], tried) < STEP / 2:
            continue
        tried.append(laid[-1])
        ahead = bearing(laid[-1], goal)
        others = [at for at in laid[:-1] if math.dist(at, laid[-1]) < HOPS[-1] + CLEAR]
        for turn in TURNS:
            for step in (STEP, *HOPS):
                at = rounded(away(laid[-1], ahead + turn, step))
                if (
                    draft.depth(at) >= EDGE
                    and gap(at, others) >= CLEAR
                    and math.dist(at, path[0]) >= FIRST_STEP
                ):
                    cost = spent + (STEP / 4 if step == STEP else HOP_COST)
                    heapq.heappush(ways, (cost + math.dist(at, goal), cost, [*way, at]))
                    break
    return []


def eased(path: Sequence[Point], first: int) -> list[Point]:
    """With the kinks taken out from one space onwards, as far as there is room."""
    points = list(path)
    for pull in (0.5, -0.3, 0.5, -0.3, 0.4):  # pushing back keeps a bend from shrinking
        for index in range(max(2, first), len(points) - 1):
            before, here, after = points[index - 1 : index + 2]
            at = rounded(between(here, between(before, after), pull))
            steps = (math.dist(at, before), math.dist(at, after))
            is_even = min(steps) >= SHORTEST_STEP and max(steps) <= 1.3 * STEP
            if is_even and gap(at, points[: index - 1] + points[index + 2 :]) >= CLEAR:
                points[index] = at
    return points


def spread(draft: Draft, loose: Sequence[int]) -> Draft:
    """Pushes the loose spaces off any that they crowd."""
    points = draft.path
    for _ in range(10):
        before = list(points)
        for index in loose:
            at = points[index]
            for other in [
                i for i, each in enumerate(points) if math.dist(each, at) < FIRST_STEP and i != index
            ]:
                room = SHORTEST_STEP if abs(other - index) == 1 else CLEAR - 4
                if 0 in (index, other):
                    room = FIRST_STEP - 8
                if (lack := room - math.dist(at, points[other])) > 1:
                    at = away(at, bearing(points[other], at), lack * 0.7)
            if at != points[index]:
                points[index] = draft.inside(at)
        if points == before:
            break
    spaces = (
        space if at == space.at else replace(space, at=at)
        for space, at in zip(draft.spaces, points, strict=True)
    )
    return replace(draft, spaces=tuple(spaces))


def mended(draft: Draft) -> Draft:
    """With its gaps filled and its overlaps parted, where that can be done. A sound path is left as it is."""
    spaces = [
        each if draft.depth(each.at) >= 0 else replace(each, at=draft.inside(each.at))
        for each in draft.spaces
    ]
    result = _filled(replace(draft, spaces=tuple(spaces)))
    if crowded := _overlapping(result.path):
        result = spread(result, crowded)
        while crowded := _overlapping(result.path):
            spare = max(crowded, key=lambda index: (result.spaces[index].kind == "yellow", index))
            result = replace(result, spaces=result.spaces[:spare] + result.spaces[spare + 1 :])
        result = _filled(result)
    result = _bridged(result)
    return result.jostled_by(set(result.path) - set(draft.path))


def _overlapping(path: list[Point]) -> list[int]:
    nearby = Nearby(path, OVERLAP)
    return [index for index, at in enumerate(path) if any(other != index for _, other in nearby.within(at))]


def _filled(draft: Draft) -> Draft:
    path = draft.path
    longest = longest_step(path)
    spaces = [draft.spaces[0]]
    for before, after in pairwise(draft.spaces):
        if (span := math.dist(before.at, after.at)) > longest:
            for at in map(rounded, divided([before.at, after.at], math.ceil(span / 10))):
                if gap(at, path) >= SHORTEST_STEP:
                    spaces.append(Spot(at))
                    path.append(at)
        spaces.append(after)
    return replace(draft, spaces=tuple(spaces))


def _bridged(draft: Draft) -> Draft:
    """A gap that other spaces lie across is closed by a way round them."""
    path = draft.path
    longest = longest_step(path)
    spaces = [draft.spaces[0]]
    for after in draft.spaces[1:]:
        while math.dist(last := spaces[-1].at, after.at) > longest:
            way = way_round(draft, [*(at for at in path if at != last), last], after.at)
            if not way:
                break
            spaces += map(Spot, way)
            path += way
        spaces.append(after)
    return replace(draft, spaces=tuple(spaces))
