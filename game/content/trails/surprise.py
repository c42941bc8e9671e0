"""Surprise me: a new trail of a chosen length."""

import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

from game.content.board_objects import VIEW, Fit
from game.content.geometry import bearing, gap, walk
from game.content.landmarks import art_of
from game.content.playing_time import minutes_for
from game.content.trails.complete import Furnishing, Playable, complete
from game.content.trails.draft import RADIUS, RIVER, ROCK, TEMPLE, Draft, Spot, usual_width
from game.content.trails.extras import FIRST_PERIL
from game.content.trails.file import map_bytes, read_draft
from game.content.trails.site import Site
from game.content.trails.winding import winding_path
from game.rules.lost_city.board import HUTS, Peril

LENGTHS = (10, 20, 30)  # the minutes on offer
SHORTEST, LONGEST = 8, 60
ALL_HEARD, QUICKER = 32, 0.3  # after so many minutes the stories come round again, and are told in short
MOST_TRIES = 8
GOOD_ENOUGH = 1.5  # of flaws
SPACES_IN_VIEW = 74  # a longer trail gets a larger map
TILE = 32
LARGEST = 1.22  # of its usual width, for a picture that has the room

_MOODS = (
    "Misty",
    "Hidden",
    "Golden",
    "Whispering",
    "Emerald",
    "Moonlit",
    "Tangled",
    "Sleepy",
    "Wild",
    "Secret",
)
_CREATURES = ("Monkey", "Toucan", "Sloth", "Jaguar", "Tapir", "Parrot", "Firefly", "Orchid", "Mango", "Gecko")
_WAYS = ("Trail", "Way", "Path", "Valley", "Pass", "Bends", "Trek", "Track")


def surprise(minutes: float, seed: int, perils: tuple[Peril, ...]) -> Playable:
    """The first of a few tries that is good enough, or else the best of them."""
    chance = Random(f"surprise {seed} {minutes:g}")
    title = " ".join(chance.choice(words) for words in (_MOODS, _CREATURES, _WAYS))
    minutes += QUICKER * max(0, minutes - ALL_HEARD)
    tries: list[tuple[float, Playable]] = []
    while len(tries) < MOST_TRIES and all(score > GOOD_ENOUGH for score, _ in tries):
        if made := _try(minutes, chance, perils):
            tries.append((_flaws(made, minutes), made))
    best = min(tries, key=lambda each: each[0])[1]
    draft = replace(_grown(best.draft), title=title)
    if draft.size != VIEW:  # a larger map is scaled when it is read
        draft = read_draft(map_bytes(draft), Path(title), perils)
    result = complete(draft, perils)
    assert isinstance(result, Playable), result
    return result


def _try(minutes: float, chance: Random, perils: tuple[Peril, ...]) -> Playable | None:
    spaces, count, reds = _recipe(minutes, len(perils))
    growth = math.ceil(TILE * math.sqrt(max(1, spaces / SPACES_IN_VIEW))) / TILE
    size = (VIEW[0] * growth, VIEW[1] * growth)
    path = winding_path(spaces, size, chance)
    if path is None:
        return None
    draft = Draft((Spot(path[0], "compass"), *map(Spot, path[1:])), fit=Fit(size, size, 1))
    every = (spaces * 0.9 - 2 - FIRST_PERIL) / (count - 1)
    made = complete(draft, perils, Furnishing(every, reds, animals=7))
    return made if isinstance(made, Playable) else None


def _recipe(minutes: float, most_perils: int) -> tuple[int, int, int]:
    """How many spaces, perils, and red spaces for each, in about the proportions of the shipped trails."""
    reds = 2 if minutes < 17 else max(3, round(minutes / 9.5))
    count = min(most_perils, max(2, round((minutes - 3.5) / (0.95 * reds + 0.1))))
    spaces = min(range(20, 300), key=lambda each: abs(minutes_for(each, count * reds) - minutes))
    return spaces, count, reds


def _flaws(made: Playable, minutes: float) -> float:
    """What a designer would frown at. Each whole one is plain to see."""
    site = Site(made.draft)
    total = 20 * max(0, abs(math.log(made.minutes / minutes)) - 0.03)
    for stamp in site.stamps:
        if stamp.is_peril or stamp.kind in (TEMPLE, *HUTS):
            total += 8 * max(0, 0.82 - stamp.width / usual_width(stamp.kind))
    if not site.pictures(ROCK):
        total += 1
    if not any(site.where("post")[0] < red < site.where("jetty")[0] for red in site.where("red")):
        total += 2  # the raft would have nothing to sail past
    total += 0.5 * sum(a.kind == b.kind == "red" and a.peril != b.peril for a, b in pairwise(site.spaces))
    total += 0.7 * max(0, min(len(HUTS), 1 + site.last // 30) - len(site.where("post")))
    water = site.water() + walk(site.raft, 40)
    total += 0.4 * max(0, sum(gap(at, water) < 62 for at in site.path) - 3)  # spaces on bridges
    if any(gap(at, site.path) < 50 for at in walk(site.raft, 30)):
        total += 2  # the raft would sail over a bridge
    dry = [each for each in site.stamps if each.kind != RIVER and not art_of(each.kind).pool]
    total += sum(gap(each.at, water) < each.width * RADIUS + 24 for each in dry)
    for river in site.pictures(RIVER):
        ways = [bearing(a, b) for a, b in pairwise(river.line)]
        bends = [abs(math.remainder(b - a, math.tau)) for a, b in zip(ways, ways[2:], strict=False)]
        total += 2 * max(0, max(bends, default=0) - 1.5)
    return total


def _grown(draft: Draft) -> Draft:
    """Pictures fill their clearings."""
    site = Site(draft)
    for stamp in list(site.stamps):
        if stamp.kind not in (RIVER, *HUTS) and not art_of(stamp.kind).pool:  # a pool would flood the path
            large = site.change(stamp, replace(stamp, width=round(LARGEST * usual_width(stamp.kind))))
            at, room = site.find_room(large, stamp.at, (0,), 0.5)
            site.change(large, replace(stamp, at=at, width=room) if room > stamp.width else stamp)
    return site.draft
