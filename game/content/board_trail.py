"""Puts a map's spaces in order along its Trail line, and checks that the rules can walk them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from game.content.board_objects import SPACES, Fault, Thing
from game.content.geometry import Nearby, closest, walk
from game.rules.lost_city.board import HUTS, SPACE_WIDTH, Point
from game.rules.lost_city.setup import FIRST_TOKENS

REACH = 50  # from the Trail line to a space's centre
LONGEST_STEP = 2.6  # in usual steps, so that deleting one space leaves no gap
OVERLAP = SPACE_WIDTH * 0.85  # spaces must be further apart than this
FEWEST_YELLOW = 9  # four tokens, four pieces, and somewhere for a token to go
_NAMES = {"compass": "compass", "temple": "Temple", "jetty": "jetty", "grey-rock": "Grey Rock"}


def only(things: list[Thing], kind: str, name: str, cure: str) -> Thing:
    found = [thing for thing in things if thing.kind == kind]
    if not found:
        raise Fault(f"there is no {name}: {cure}")
    if len(found) > 1:
        raise Fault(f"{found[1].about} is a second {name}, after {found[0].about}: delete one")
    return found[0]


def read_trail(things: list[Thing]) -> list[Thing]:
    """The spaces from the compass to the Temple."""
    for kind, name in _NAMES.items():
        only(things, kind, f"{name} space", f"put the {kind} tile on the Trail line")
    trail = _in_order(things)
    _check_steps(trail)
    _check_kinds(trail)
    return trail


def _in_order(things: list[Thing]) -> list[Thing]:
    if pieces := [thing for thing in things if thing.kind == "trail"][1:]:
        raise Fault(
            f"there is a gap in the trail, as {pieces[0].about} is a second line: join it to the first"
        )
    line = only(things, "trail", "Trail line", "draw one through the spaces, in the Trail layer")
    trail, strays = along_line([thing for thing in things if thing.kind in SPACES], line.points)
    longest = longest_step([space.at for space in trail])
    for stray in strays:
        index = place_for(stray, trail)
        neighbours = trail[max(0, index - 1) : index + 1]
        if not neighbours or any(math.dist(stray.at, each.at) > longest for each in neighbours):
            raise Fault(f"{stray.about} is off the trail: move it on to the Trail line, or the line to it")
        trail.insert(index, stray)
    return trail


def along_line(spaces: list[Thing], line: Sequence[Point]) -> tuple[list[Thing], list[Thing]]:
    """The spaces that the line touches, from the compass's end, and those that have strayed from it."""
    # Every corner is kept: where the line crosses itself, a space belongs to the part that turns on it.
    points = [at for side in pairwise(line) for at in walk(side, 16)]
    nearby = Nearby(points, REACH)
    found = [(nearby.nearest(space.at), space) for space in spaces]
    placed = [(along, space) for along, space in found if along is not None]
    trail = [space for _, space in sorted(placed, key=lambda each: (each[0], each[1].at))]
    ends = {space.kind: closest(space.at, points) for space in spaces if space.kind in ("compass", "temple")}
    if ends.get("compass", len(points) / 2) > ends.get("temple", len(points) / 2):
        trail.reverse()
    return trail, [space for along, space in found if along is None]


def place_for(stray: Thing, trail: list[Thing]) -> int:
    """Where in the order a space makes the shortest way round."""
    if stray.kind == "compass":
        return 0
    if stray.kind == "temple" or len(trail) < 2:
        return len(trail)
    detours = [
        math.dist(a.at, stray.at) + math.dist(stray.at, b.at) - math.dist(a.at, b.at)
        for a, b in pairwise(trail)
    ]
    return detours.index(min(detours)) + 1


def longest_step(points: Sequence[Point]) -> float:
    return LONGEST_STEP * median([math.dist(a, b) for a, b in pairwise(points)] or [0])


def _check_steps(trail: list[Thing]) -> None:
    nearby = Nearby((space.at for space in trail), OVERLAP)
    for index, space in enumerate(trail):
        for _, other in nearby.within(space.at):
            if other != index:
                cure = "move them apart, or delete one"
                raise Fault(f"{space.about} overlaps {trail[other].about}: {cure}", space.at)
    longest = longest_step([space.at for space in trail])
    for a, b in pairwise(trail):
        if math.dist(a.at, b.at) > longest:
            cure = "add a space there"
            raise Fault(f"there is a gap in the trail between {a.about} and {b.about}: {cure}", a.at)


def _check_kinds(trail: list[Thing]) -> None:
    kinds = [space.kind for space in trail]
    if kinds[0] != "compass":
        raise Fault(f"{trail[0].about} comes before the compass: move the compass to the start of the line")
    if kinds[-1] != "temple":
        raise Fault(f"{trail[-1].about} comes after the Temple: move the Temple to the end of the line")
    posts = [index for index, kind in enumerate(kinds) if kind == "post"]
    if not posts:
        raise Fault("there is no Trading Post space: put the post tile on the Trail line")
    if len(posts) > len(HUTS):
        raise Fault(f"{trail[posts[len(HUTS)]].about} is one post too many: keep {len(HUTS)} at most")
    if posts[0] <= FIRST_TOKENS[-1]:
        cure = f"put {FIRST_TOKENS[-1]} or more spaces between the compass and it"
        raise Fault(f"{trail[posts[0]].about}, the first post, comes too soon: {cure}")
    for index in FIRST_TOKENS:
        if kinds[index] != "yellow":
            raise Fault(f"{trail[index].about} is space {index}, where a token starts: make it yellow")
    if (jetty := kinds.index("jetty")) < posts[0]:
        raise Fault(f"{trail[jetty].about} comes before the first post: move the jetty further on")
    if (yellow := kinds.count("yellow")) < FEWEST_YELLOW:
        raise Fault(f"{yellow} yellow spaces are too few for the tokens: have {FEWEST_YELLOW} or more")
