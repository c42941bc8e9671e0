"""Puts a map's spaces in order along its Trail line, and checks that the rules can walk them."""

import math
from itertools import pairwise
from statistics import median

from game.content.board_objects import SPACES, Fault, Thing
from game.content.geometry import Nearby, walk
from game.rules.lost_city.board import HUTS, SPACE_WIDTH
from game.rules.lost_city.setup import FIRST_TOKENS

REACH = 50  # from the Trail line to a space's centre
LONGEST_STEP = 2.6  # in usual steps, so that deleting one space leaves no gap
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
    nearby = Nearby(walk(line.points, 10), REACH)
    placed = []
    for space in (thing for thing in things if thing.kind in SPACES):
        along = nearby.nearest(space.at)
        if along is None:
            raise Fault(f"{space.about} is off the trail: move it on to the Trail line, or the line to it")
        placed.append((along, space))
    trail = [space for _, space in sorted(placed, key=lambda each: (each[0], each[1].at))]
    kinds = [space.kind for space in trail]
    return trail if kinds.index("compass") < kinds.index("temple") else trail[::-1]


def _check_steps(trail: list[Thing]) -> None:
    nearby = Nearby((space.at for space in trail), SPACE_WIDTH * 0.85)
    for index, space in enumerate(trail):
        for _, other in nearby.within(space.at):
            if other != index:
                raise Fault(f"{space.about} overlaps {trail[other].about}: move them apart, or delete one")
    longest = LONGEST_STEP * median(math.dist(a.at, b.at) for a, b in pairwise(trail))
    for a, b in pairwise(trail):
        if math.dist(a.at, b.at) > longest:
            raise Fault(f"there is a gap in the trail between {a.about} and {b.about}: add a space there")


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
