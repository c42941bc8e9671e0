"""What a child can do to a draft. Each can follow a finger, and `complete` tidies up after it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.content.board_objects import MAX_PICTURES, SCENERY
from game.content.geometry import closest, divided, gap, length, rounded, shifted, smoothed, walk
from game.content.trails.draft import POST, RADIUS, RIVER, TEMPLE, Draft, Spot, Stamp, usual_width
from game.content.trails.spacing import SHORTEST_STEP, STEP, spread
from game.content.trails.water import BEYOND, RIVER_STEP, WATER
from game.rules.lost_city.board import HUTS, Point

GRIP = 44  # from the centre of a space, or from the middle of a river
MOST_RIVERS = 6
LONGEST_RIVER = 50  # in corners
LONGEST_EVEN_STEP = 104


def space_at(draft: Draft, at: Point) -> int | None:
    index = closest(at, draft.path)
    return index if math.dist(at, draft.spaces[index].at) <= GRIP else None


def stamp_at(draft: Draft, at: Point) -> int | None:
    """The picture whose middle is nearest for its size, or else a river."""
    pictures = [
        (math.dist(at, stamp.at) / max(GRIP, stamp.width / 2), index)
        for index, stamp in enumerate(draft.stamps)
        if stamp.kind != RIVER
    ]
    rivers = [
        (gap(at, walk(stamp.line or [stamp.at], 20)) / GRIP, index)
        for index, stamp in enumerate(draft.stamps)
        if stamp.kind == RIVER
    ]
    for found in (pictures, rivers):
        if found and min(found)[0] <= 1:
            return min(found)[1]
    return None


def move_space(draft: Draft, index: int, to: Point) -> Draft:
    """Drags the path. The spaces on either side follow, and their pictures with them."""
    path, to = draft.path, draft.inside(to)
    if to == path[index]:
        return draft
    reach = 3 + round(math.dist(path[index], to) / 110)
    first, last = max(0, index - reach), min(len(path) - 1, index + reach)
    pulled = list(path)
    for each in range(first, last + 1):
        if share := _pull(each - index, reach):
            pulled[each] = draft.inside(shifted(path[each], path[index], to, share))
    stretch = _evened(draft.spaces[first : last + 1], pulled[first : last + 1])
    stamps = []
    for stamp in draft.stamps:
        own = draft.spaces_of(stamp)
        if own and (anchor := own[len(own) // 2]) and pulled[anchor] != path[anchor]:
            at = draft.inside(shifted(stamp.at, path[anchor], pulled[anchor]))
            stamp = replace(stamp, at=at, footing="jostled")
        stamps.append(stamp)
    spaces = (*draft.spaces[:first], *stretch, *draft.spaces[last + 1 :])
    moved = replace(draft, spaces=spaces, stamps=tuple(stamps))
    if draft.furnished == len(path):
        moved = replace(moved, furnished=len(spaces))
    moved = spread(moved, [i for i in range(first, first + len(stretch)) if spaces[i].at not in path])
    if _docks(moved) != _docks(draft):
        moved = replace(moved, raft=())
    return moved.jostled_by(set(moved.path) - set(path))


def cut(draft: Draft, index: int) -> Draft:
    """Ends the path at a space. What was supplied for the rest goes with it."""
    if index >= len(draft.spaces) - 1:
        return draft
    kept = draft.spaces[: index + 1]
    stamps = []
    for stamp in draft.stamps:
        own = draft.spaces_of(stamp)
        if stamp.kind == TEMPLE:
            stamps.append(replace(stamp, supplied=True, footing="dropped"))
        elif not own or own[0] <= index:
            stamps.append(stamp)
        elif not stamp.supplied:
            stamps.append(replace(stamp, footing="dropped"))
    short = replace(draft, spaces=kept, stamps=tuple(stamps), furnished=min(draft.furnished, len(kept)))
    if _docks(short) != _docks(draft):
        short = replace(short, raft=())
    if not any(space.kind == "post" for space in kept):  # so little is left that it starts afresh
        short = replace(short, stamps=tuple(each for each in stamps if not each.supplied), furnished=0)
    return short


def add_stamp(draft: Draft, kind: str, at: Point) -> Draft:
    """When the map can hold no more of a kind, the nearest of them comes here instead."""
    at = draft.inside(at)
    kinds = HUTS if kind in (POST, *HUTS) else (kind,)
    same = [index for index, stamp in enumerate(draft.stamps) if stamp.kind in kinds]
    most = MOST_RIVERS if kind == RIVER else len(kinds)
    if kind in SCENERY:
        most = MAX_PICTURES // (2 * len(SCENERY))
    if len(same) >= most:
        index = min(same, key=lambda i: (not draft.stamps[i].supplied, math.dist(draft.stamps[i].at, at)))
        if kind == RIVER:
            return add_stamp(remove_stamp(draft, index), kind, at)
        return move_stamp(draft, index, draft.stamps[index].at, at)
    if kind == POST:
        kind = spare_hut(draft.stamps)
    return replace(draft, stamps=(*draft.stamps, Stamp(kind, at, usual_width(kind), footing="dropped")))


def draw_river(draft: Draft, stroke: Sequence[Point]) -> Draft:
    """A river along a stroke. A dab is a stamp, whose course the workshop finds."""
    line = [draft.inside(at, -BEYOND) for at in stroke]
    if length(line) < 2 * RIVER_STEP:
        return add_stamp(draft, RIVER, line[0])
    course = tuple(map(rounded, smoothed(walk(line, RIVER_STEP / 2), 2)[::-2][::-1][:LONGEST_RIVER]))
    added = add_stamp(draft, RIVER, course[len(course) // 2])
    return _with_river(added, len(added.stamps) - 1, course)


def move_stamp(draft: Draft, index: int, grabbed: Point, to: Point) -> Draft:
    """Whatever a child moves is theirs from then on. A river bends where it was grabbed."""
    stamp = draft.stamps[index]
    if grabbed == to and not stamp.supplied:
        return draft
    if stamp.line:
        line = divided(stamp.line, min(LONGEST_RIVER, max(2, round(length(stamp.line) / RIVER_STEP))))
        held, reach = closest(grabbed, line), 3 + round(math.dist(grabbed, to) / 120)
        bent = [
            at if draft.depth(at) < 0 else draft.inside(shifted(at, grabbed, to, _pull(i - held, reach)), 0)
            for i, at in enumerate(line)
        ]
        return _with_river(draft, index, tuple(map(rounded, bent)))
    width = usual_width(stamp.kind) if stamp.supplied else stamp.width
    at = draft.inside(shifted(stamp.at, grabbed, to))
    stamps = list(draft.stamps)
    stamps[index] = replace(stamp, at=at, width=width, supplied=False, footing="dropped")
    return replace(_released(draft, stamp), stamps=tuple(stamps))


def remove_stamp(draft: Draft, index: int) -> Draft:
    stamps = draft.stamps[:index] + draft.stamps[index + 1 :]
    return replace(_released(draft, draft.stamps[index]), stamps=stamps)


def spare_hut(stamps: Iterable[Stamp]) -> str:
    used = {stamp.kind for stamp in stamps}
    return next((hut for hut in HUTS if hut not in used), HUTS[-1])


def _released(draft: Draft, stamp: Stamp) -> Draft:
    """With the spaces of a picture made yellow again."""
    own = [] if stamp.kind == TEMPLE else draft.spaces_of(stamp)
    spaces = tuple(each.made("yellow") if i in own else each for i, each in enumerate(draft.spaces))
    return replace(draft, spaces=spaces)


def _with_river(draft: Draft, index: int, line: tuple[Point, ...]) -> Draft:
    stamps = [
        replace(each, footing="jostled")
        if each.supplied and each.footing == "settled" and gap(each.at, line) < each.width * RADIUS + WATER
        else each
        for each in draft.stamps
    ]
    middle = line[len(line) // 2]
    stamps[index] = replace(stamps[index], at=middle, line=line, supplied=False, footing="settled")
    return replace(draft, stamps=tuple(stamps))


def _pull(distance: int, reach: int) -> float:
    """The share of a drag that is felt so many corners away."""
    return (1 + math.cos(math.pi * distance / reach)) / 2 if abs(distance) < reach else 0


def _docks(draft: Draft) -> list[Point | None]:
    return [next((each.at for each in draft.spaces if each.kind == kind), None) for kind in ("post", "jetty")]


def _evened(spaces: Sequence[Spot], line: list[Point]) -> list[Spot]:
    """The spaces at equal steps along a line, with yellow ones added or taken out to suit its length."""
    spots, span = list(spaces), length(line)
    if len(spots) == 1:
        return [replace(spots[0], at=line[0])]
    usual = min(max(length([each.at for each in spaces]) / (len(spots) - 1), STEP), LONGEST_EVEN_STEP)
    while span / len(spots) > usual:
        spots.insert(_plainest_gap(spots), Spot(line[0]))
    while len(spots) > 2 and span / (len(spots) - 1) < SHORTEST_STEP + 2:
        inner = range(1, len(spots) - 1)
        del spots[min(inner, key=lambda i: (spots[i].kind != "yellow", spots[i].kind != "red", spots[i].id))]
    points = divided(line, len(spots) - 1)
    return [replace(spot, at=rounded(at)) for spot, at in zip(spots, points, strict=True)]


def _plainest_gap(spots: list[Spot]) -> int:
    """Near the middle, and not among a peril's red spaces."""
    return min(
        range(1, len(spots)),
        key=lambda i: (spots[i].kind == spots[i - 1].kind == "red", abs(i - len(spots) / 2)),
    )
