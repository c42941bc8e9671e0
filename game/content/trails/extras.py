"""Furnishes a new stretch of trail with more than the rules need: perils, posts, a river and animals."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.content.board_objects import SCENERY
from game.content.geometry import gap
from game.content.landmarks import art_of
from game.content.trails.draft import CAMP, RADIUS, RIVER
from game.content.trails.edits import spare_hut
from game.content.trails.needs import SMALLEST, NoRoom, TooShort, placed, raft_river, supplied, widen
from game.content.trails.site import FIRST_FREE, Site
from game.rules.lost_city.board import HUTS, Peril, Point

FIRST_PERIL = FIRST_FREE + 3
POSTS_FROM = {30: (0.78,), 58: (0.53, 0.91)}  # from so many spaces, how far along the later posts stand
BY_THE_WATER = 200
AMPLE = 0.93  # of its usual width: a place this good ends the search
ROOMY = 0.72  # of its usual width, for a picture that the trail could do without


def add_river(site: Site) -> None:
    if not site.pictures(RIVER):
        river = raft_river(site)
        site.stamps.append(river)


def add_posts(site: Site) -> None:
    shares = next((POSTS_FROM[least] for least in sorted(POSTS_FROM, reverse=True) if site.last >= least), ())
    for usual in (round(share * site.last) for share in shares):
        posts, huts = site.where("post"), site.pictures(*HUTS)
        if len(posts) > len(shares) or usual < posts[0] or min(abs(usual - post) for post in posts) < 12:
            continue
        hut = supplied(spare_hut(huts), site.path[usual])
        places = {
            index: site.beside(hut, index)
            for index in range(usual - 3, min(usual + 3, site.last - 2))
            if site.is_free(index) and gap(site.path[index], [each.at for each in huts]) > 230
        }
        others = [site.path[post] for post in posts]
        good = [i for i, (at, room) in places.items() if room >= ROOMY * hut.width and gap(at, others) > 230]
        if good and site.spare_yellow() > 0:
            index = max(good, key=lambda i: places[i][1] - 5 * abs(i - usual))
            site.mark(index, "post")
            site.stamps.append(placed(hut, *places[index]))


def add_peril(
    site: Site, near: Sequence[int], reds: int, perils: Sequence[Peril], least: float = ROOMY
) -> bool:
    """Puts the next unused peril by one of these spaces, the earlier of which are preferred."""
    unused = [peril for peril in perils if not site.pictures(peril)]
    free = [index for index in near if index > FIRST_FREE and site.is_free(index)]
    if not unused or not free or site.spare_yellow() < 1:
        return False
    is_wet = gap(site.path[free[0]], site.water()) < BY_THE_WATER
    kind = min(unused, key=lambda peril: bool(art_of(peril).pool) != is_wet)
    stamp = supplied(kind, site.path[free[0]])
    places: dict[int, tuple[Point, float]] = {}

    def worth(index: int) -> float:
        at, room = places[index]
        neighbours = [i for i in range(index - 2, index + 3) if 0 <= i <= site.last]
        crowding = sum(3 - abs(i - index) for i in neighbours if site.spaces[i].kind != "yellow")
        # A picture that is nearer to another stretch would seem to belong there.
        astray = math.dist(at, site.path[index]) - gap(at, site.path)
        return room - 4 * free.index(index) - 9 * crowding - astray / 2

    for index in free:
        places[index] = site.beside(stamp, index)
        if worth(index) >= AMPLE * stamp.width:
            break
    index = max(places, key=worth)
    if places[index][1] < least * stamp.width:
        return False
    stamp = placed(stamp, *places[index])
    site.stamps.append(stamp)
    site.mark(index, "red", kind)
    widen(site, stamp, reds)
    return True


def add_perils(site: Site, start: int, every: float, reds: int, perils: Sequence[Peril]) -> None:
    """One in every so many spaces from here on, wherever the trail has none."""
    usual = float(max(start, FIRST_PERIL))
    while usual < site.last - 1:
        middle = round(usual)
        if all(abs(red - middle) > every / 2 - 1 for red in site.where("red")):
            add_peril(site, [middle + step for step in (0, 1, -1, 2, -2)], reds, perils)
        usual += every


def add_first_peril(site: Site, perils: Sequence[Peril]) -> None:
    """The rules need one, however little room there is."""
    if site.perils():
        return
    if site.spare_yellow() < 1:
        raise TooShort
    free = [index for index in range(FIRST_FREE + 1, site.last) if site.is_free(index)]
    near = free[:: 1 + len(free) // 12]
    if not (add_peril(site, near, 2, perils, SMALLEST) or add_peril(site, near, 2, perils, -math.inf)):
        raise NoRoom(site.path[FIRST_FREE])


def add_scenery(site: Site, chance: Random, most: int) -> None:
    """A tent by the compass, and animals in the widest clearings."""
    camp = supplied(CAMP, site.path[0])
    at, room = site.find_room(camp, camp.at, (105, 130), 0.3)
    if room >= ROOMY * camp.width and not site.pictures(CAMP):
        site.stamps.append(placed(camp, at, room))
    kinds = [kind for kind in SCENERY if kind != CAMP and not site.pictures(kind)]
    chance.shuffle(kinds)
    width, height = site.draft.size
    spots = [(round(chance.uniform(0, width), 1), round(chance.uniform(0, height), 1)) for _ in range(140)]
    gauge = site.gauge(replace(camp, kind=SCENERY[-1]), spots[0], math.inf)
    rooms = {at: gauge(at) for at in spots}
    for kind in kinds[:most]:
        at = max(rooms, key=lambda each: min(rooms[each], 420))
        stamp = supplied(kind, at)
        if rooms[at] < stamp.width:
            return
        site.stamps.append(stamp)
        rooms = {each: min(room, (math.dist(each, at) - 130) / 2 / RADIUS) for each, room in rooms.items()}
