"""Gives a trail whatever the rules need and it lacks. What it has already stays where it is."""

import math
from collections.abc import Iterable
from dataclasses import replace

from game.content.board_objects import SCENERY
from game.content.board_parts import BESIDE, LONGEST_LABEL, PICTURE_WIDTHS
from game.content.geometry import closest, gap
from game.content.trails.draft import RADIUS, RIVER, ROCK, TEMPLE, Stamp, usual_width
from game.content.trails.edits import spare_hut
from game.content.trails.site import FIRST_FREE, Site
from game.content.trails.water import raft_way, river_through
from game.letters import first_letters
from game.rules.lost_city.board import HUTS, Point, SpaceKind
from game.rules.lost_city.setup import FIRST_TOKENS

SMALLEST = 0.58  # of a picture's usual width
NEXT_TO = 210  # from a hut to its post, or from the end of the raft's way to its space
LONG_TRAIL = 50  # spaces, from which a peril has three red ones and the raft goes further


class TooShort(Exception):
    """There are not enough spaces for all that is stamped."""


class NoRoom(Exception):
    def __init__(self, at: Point) -> None:
        self.at = at


def supplied(kind: str, at: Point) -> Stamp:
    return Stamp(kind, at, usual_width(kind), supplied=True)


def placed(stamp: Stamp, at: Point, room: float) -> Stamp:
    """Shrunk to fit, but never so far that it cannot be made out."""
    least = min(stamp.width, round(SMALLEST * usual_width(stamp.kind)))
    return replace(stamp, at=at, width=max(room, least), footing="settled")


def clear_mistakes(site: Site) -> None:
    """Undoes what the rules forbid, whether an edit or Tiled did it."""
    seen = set()
    for stamp in list(site.stamps):
        if stamp.kind in seen and stamp.kind not in (RIVER, *SCENERY, *HUTS):
            site.stamps.remove(stamp)
        elif stamp.kind != RIVER:
            width = min(max(stamp.width, PICTURE_WIDTHS[0]), PICTURE_WIDTHS[1])
            label = first_letters(stamp.label, LONGEST_LABEL)
            if (width, label) != (stamp.width, stamp.label):
                site.change(stamp, replace(stamp, width=width, label=label))
        seen.add(stamp.kind)
    for stamp in site.pictures(*HUTS)[len(HUTS) :]:
        site.stamps.remove(stamp)
    for index, space in enumerate(site.spaces):
        is_early = index in FIRST_TOKENS or (space.kind in ("post", "jetty") and index < FIRST_FREE)
        if (
            is_early
            or space.kind in ("compass", "temple")
            or (space.kind == "red" and space.peril not in seen)
        ):
            site.mark(index, "yellow")
    site.mark(0, "compass")
    site.mark(site.last, "temple")
    for index in site.where("post")[len(HUTS) :] + site.where("jetty")[1:] + site.where("grey-rock")[1:]:
        site.mark(index, "yellow")
    for stamp in site.perils():
        if stamp.supplied and not site.reds(stamp.kind):
            site.remove(stamp)


def lay_rivers(site: Site) -> None:
    """Finds a course for each river that was only stamped."""
    for river in site.pictures(RIVER):
        if not river.line:
            line = river_through(site.draft, [river.at], across=True)
            site.change(river, replace(river, line=line, footing="settled"))
            _jostle(site, line, 30)


def settle(site: Site, *, childs: bool) -> None:
    """Gives room to the child's pictures that were dropped or jostled, or to the supplied ones."""
    for stamp in list(site.stamps):
        if stamp.footing == "settled" or stamp.supplied == childs or stamp not in site.stamps:
            continue
        if stamp.kind != RIVER and not (stamp.kind == TEMPLE and stamp.supplied):
            _settle(site, stamp)


def _settle(site: Site, stamp: Stamp) -> None:
    at, room = stamp.at, stamp.width
    if site.gauge(stamp, at, 0)(at) < 0.85 * stamp.width:
        rings = (0, 45, 90, 140) if stamp.supplied else (0, 45, 90, 140, 210)
        at, room = site.find_room(stamp, at, rings, 0.4)
    is_optional = stamp.is_peril or stamp.kind in SCENERY
    if stamp.supplied and is_optional and room < SMALLEST * usual_width(stamp.kind):
        site.remove(stamp)
        return
    stamp = site.change(stamp, placed(stamp, at, room))
    if not stamp.supplied:
        _jostle(site, [at], stamp.width * RADIUS)
        if site.raft and gap(at, site.raft) < stamp.width * RADIUS and room < stamp.width:
            site.raft = ()


def _jostle(site: Site, points: Iterable[Point], radius: float) -> None:
    near = list(points)
    for each in site.stamps:
        is_still = each.supplied and each.footing == "settled" and each.kind != RIVER
        if is_still and gap(each.at, near) < radius + each.width * RADIUS:
            site.change(each, replace(each, footing="jostled"))


def supply_temple(site: Site) -> None:
    end = site.path[-1]
    if not site.pictures(TEMPLE):
        site.stamps.append(replace(supplied(TEMPLE, end), footing="dropped"))
    (temple,) = site.pictures(TEMPLE)
    if not temple.supplied or temple.footing == "settled":
        return
    # The Temple comes before anything else that was supplied, so it looks for room as a child's stamp does.
    bold = site.change(temple, replace(temple, width=usual_width(TEMPLE), supplied=False))
    at, room = site.beside(bold, site.last)
    if room < SMALLEST * bold.width:
        at, room = site.find_room(bold, end, (110, 170, 240), 0.3)
    _jostle(site, [at], room * RADIUS)
    site.change(bold, replace(placed(bold, at, room), supplied=True))


def take_nearest(site: Site, kind: SpaceKind, stamp: Stamp, indexes: Iterable[int]) -> int:
    cost, index = min((math.dist(site.path[i], stamp.at) + site.price(i), i) for i in indexes)
    if cost == math.inf or not site.claim(index, kind, stamp.kind if kind == "red" else None):
        raise TooShort
    return index


def supply_posts(site: Site) -> None:
    """Each hut gets a post. A new trail gets one early on, for the raft."""
    for hut in site.pictures(*HUTS):
        posts = [i for i in site.draft.spaces_of(hut) if math.dist(site.path[i], hut.at) <= BESIDE]
        if not posts:
            _give_post(site, hut)
    posts = site.where("post")
    is_late = not site.draft.furnished and len(posts) < len(HUTS) and min(posts, default=0) > 2 * FIRST_FREE
    if not posts or is_late:
        take_nearest(
            site, "post", supplied(HUTS[0], site.path[FIRST_FREE]), range(FIRST_FREE, FIRST_FREE + 5)
        )


def _give_post(site: Site, hut: Stamp) -> None:
    if hut.supplied:
        site.remove(hut)
        return
    for index in site.draft.spaces_of(hut):
        site.mark(index, "yellow")
    others = [each.at for each in site.pictures(*HUTS) if each is not hut]
    indexes = range(FIRST_FREE, site.last - 1)
    own = [i for i in indexes if math.dist(site.path[i], hut.at) < gap(site.path[i], others)]
    apart = [i for i in indexes if gap(site.path[i], others) > NEXT_TO]
    usable = [i for i in {*own, *apart} if site.price(i) < math.inf]
    if not usable:
        raise NoRoom(hut.at)
    index = take_nearest(site, "post", hut, usable)
    if index not in own or math.dist(site.path[index], hut.at) > NEXT_TO:
        hut = site.change(hut, placed(hut, *site.beside(hut, index)))
        _jostle(site, [hut.at], hut.width * RADIUS)


def supply_huts(site: Site) -> None:
    """Each post must be nearest to its own hut, as that is how a map tells whose is whose."""
    for index in site.where("post"):
        huts = site.pictures(*HUTS)
        at = site.path[index]
        if huts and gap(at, [hut.at for hut in huts]) <= BESIDE:
            shared = site.draft.spaces_of(huts[closest(at, [hut.at for hut in huts])])
            if len(shared) == 1:
                continue
            if index != min(shared, key=lambda i: gap(site.path[i], [hut.at for hut in huts])):
                site.mark(index, "yellow")
        elif len(huts) < len(HUTS):
            hut = supplied(spare_hut(huts), at)
            bold = replace(hut, supplied=False)
            spot, room = site.beside(hut, index)
            if room < SMALLEST * hut.width and site.beside(bold, index)[1] > room + 20:
                spot, room = site.beside(bold, index)
                _jostle(site, [spot], room * RADIUS)
            site.stamps.append(placed(hut, spot, room))
        else:
            site.mark(index, "yellow")


def supply_raft(site: Site) -> None:
    post = site.where("post")[0]
    jetties = site.where("jetty")
    if jetties and jetties[0] > post and _reaches(site, post, jetties[0]):
        return
    usual = post + (10 if site.last >= LONG_TRAIL else 6)
    if not jetties or not post + 2 < jetties[0] <= usual + 6:
        for index in jetties:
            site.mark(index, "yellow")
        usual = min(usual, (post + site.last + 1) // 2)
        able = [i for i in range(post + 1, site.last) if site.price(i) < math.inf]
        jetties = sorted(able, key=lambda i: abs(i - usual))[:5]
    if not jetties:
        raise TooShort
    draft = site.draft
    ways = {index: raft_way(draft, post, index) for index in jetties}
    jetty = min(ways, key=lambda i: ways[i][0] + 14 * abs(i - usual) + min(site.price(i), 200))
    if not site.claim(jetty, "jetty"):
        raise TooShort
    site.raft = ways[jetty][1]
    _jostle(site, site.raft, 30)
    for river in site.pictures(RIVER):
        if river.supplied and max(gap(at, river.line) for at in site.raft) > 90:
            site.change(river, replace(raft_river(site, without=river), id=river.id))


def raft_river(site: Site, without: Stamp | None = None) -> Stamp:
    draft = replace(site.draft, stamps=tuple(each for each in site.stamps if each is not without))
    line = river_through(draft, site.raft, across=False)
    _jostle(site, line, 30)
    return Stamp(RIVER, line[len(line) // 2], 0, supplied=True, line=line)


def _reaches(site: Site, post: int, jetty: int) -> bool:
    if not site.raft:
        return False
    start, end = site.path[post], site.path[jetty]
    ends = [(math.dist(way[0], start), math.dist(way[-1], end)) for way in (site.raft, site.raft[::-1])]
    return max(min(ends, key=sum)) <= BESIDE


def supply_reds(site: Site) -> None:
    """Each of the child's perils gets the nearest space that can be spared, and then its neighbours."""
    new = [stamp for stamp in site.perils() if not site.reds(stamp.kind)]
    for stamp in new:
        is_early = closest(stamp.at, site.path) < FIRST_FREE
        take_nearest(site, "red", stamp, range(2 if is_early else FIRST_FREE, site.last))
    for stamp in new:
        widen(site, stamp, 3 if site.last >= LONG_TRAIL else 2)


def widen(site: Site, peril: Stamp, count: int) -> None:
    while len(reds := site.reds(peril.kind)) < count and site.spare_yellow() > 0:
        free = [index for index in (reds[0] - 1, reds[-1] + 1) if site.is_free(index)]
        if not free:
            return
        site.mark(min(free, key=lambda i: math.dist(site.path[i], peril.at)), "red", peril.kind)


def supply_rock(site: Site) -> None:
    if site.where("grey-rock"):
        return
    rocks = site.pictures(ROCK)
    if rocks and not rocks[0].supplied:
        take_nearest(site, "grey-rock", rocks[0], range(2, site.last))
        return
    for rock in rocks:
        site.remove(rock)
    usual = max(0.42 * site.last, site.where("jetty")[0] + 2)
    able = [index for index in range(2, site.last) if site.price(index) < math.inf]
    if not able:
        raise TooShort
    rock = supplied(ROCK, site.path[0])
    nearest = sorted(able, key=lambda index: abs(index - usual) + site.price(index) / 10)[:6]
    places = {index: site.beside(rock, index) for index in nearest}
    index = max(places, key=lambda i: places[i][1] - 2 * abs(i - usual) - site.price(i))
    if not site.claim(index, "grey-rock"):
        raise TooShort
    if places[index][1] >= SMALLEST * rock.width:  # the rules do without its picture
        site.stamps.append(placed(rock, *places[index]))
