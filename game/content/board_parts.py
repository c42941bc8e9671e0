"""Joins a map's spaces, pictures and lines into a board, and checks that they belong together."""

import math
from typing import cast

from game.content.board_objects import PICTURES, Fault, Thing
from game.content.board_trail import only, read_trail
from game.content.geometry import length
from game.content.tiled import keyword
from game.letters import first_letters
from game.rules.lost_city.board import HUTS, Board, Landmark, Peril, Point, Space, SpaceKind

PICTURE_WIDTHS = (30, 480)
LONGEST_LABEL = 24
LONGEST_TITLE = 200  # more than any screen shows
LONGEST_LINES = 30  # all together, in widths of the board
BESIDE = 260  # how far a hut or an end of the Raft line may be from its space


def title_of(properties: dict[str, object]) -> str:
    return first_letters(" ".join(str(properties.get("title", "")).split()), LONGEST_TITLE)


def build_board(title: str, things: list[Thing], size: Point, perils: tuple[Peril, ...]) -> Board:
    if sum(length(thing.points) for thing in things) > LONGEST_LINES * size[0]:
        raise Fault(f"its lines are over the limit of {LONGEST_LINES} times the map's width: shorten them")
    trail = read_trail(things)
    pictures = [thing for thing in things if thing.kind in perils + PICTURES]
    pictures.sort(key=lambda each: each.at[::-1])
    only(pictures, "zartak", "picture of the Temple", "put the zartak tile beside the Temple space")
    _check_huts(trail, pictures)
    return Board(
        title=title,
        size=size,
        trail=_spaces(trail, pictures, perils),
        landmarks=tuple(_landmark(picture, perils) for picture in pictures),
        rivers=tuple(sorted(thing.points for thing in things if thing.kind == "river")),
        raft_route=_raft_route(trail, things),
    )


def _spaces(trail: list[Thing], pictures: list[Thing], known: tuple[Peril, ...]) -> tuple[Space, ...]:
    kinds = {picture.kind for picture in pictures}
    perils = {peril: only(pictures, peril, f"picture of {peril}", "") for peril in known if peril in kinds}
    if not perils:
        raise Fault("there is no peril: put a peril's picture beside the trail, with a red space near it")
    spaces = tuple(
        Space(cast(SpaceKind, each.kind), each.at, peril_of(each, perils) if each.kind == "red" else None)
        for each in trail
    )
    for peril in sorted(perils.keys() - {space.peril for space in spaces}):
        cure = f"put one on the trail beside it, or give one the name {peril}"
        raise Fault(f"{perils[peril].about} is a peril with no red space: {cure}")
    return spaces


def peril_of(red: Thing, perils: dict[Peril, Thing]) -> Peril:
    """The peril that a red space names, or else the nearest."""
    if not red.name:
        return min(perils, key=lambda peril: math.dist(perils[peril].at, red.at))
    for peril, picture in perils.items():
        if keyword(red.name) in (peril, keyword(picture.name)):
            return peril
    raise Fault(f"{red.about} names no peril on this map: add that peril's picture, or clear the name")


def _check_huts(trail: list[Thing], pictures: list[Thing]) -> None:
    huts = [picture for picture in pictures if picture.kind in HUTS]
    unused = set(huts)
    for post in (space for space in trail if space.kind == "post"):
        hut = min(huts, key=lambda each: math.dist(each.at, post.at), default=None)
        if hut is None or hut not in unused or math.dist(hut.at, post.at) > BESIDE:
            cure = "put a Trading Post picture beside it"
            raise Fault(f"{post.about} has no hut to show its weapons: {cure}", post.at)
        unused.remove(hut)
    for hut in huts:
        if hut in unused:
            raise Fault(f"{hut.about} is a hut with no post space: put one on the trail beside it", hut.at)


def _landmark(picture: Thing, perils: tuple[Peril, ...]) -> Landmark:
    if not PICTURE_WIDTHS[0] <= picture.width <= PICTURE_WIDTHS[1]:
        cure = "make it larger" if picture.width < PICTURE_WIDTHS[0] else "make it smaller"
        raise Fault(f"{picture.about} is not between half a space and nine spaces wide: {cure}")
    if first_letters(picture.name, LONGEST_LABEL) != picture.name:
        raise Fault(f"{picture.about} has too long a name: keep to {LONGEST_LABEL} letters")
    usual = {"zartak": "Zartak", "big-rock": "Grey Rock"} | dict.fromkeys(HUTS, "Trading Post")
    usual |= {peril: peril.replace("-", " ").title() for peril in perils}
    return Landmark(picture.kind, picture.at, picture.width, picture.name or usual.get(picture.kind, ""))


def _raft_route(trail: list[Thing], things: list[Thing]) -> tuple[Point, ...]:
    line = only(things, "raft", "Raft line", "draw one from the first post to the jetty, in the Raft layer")
    post, jetty = (next(space for space in trail if space.kind == kind) for kind in ("post", "jetty"))
    route = min(
        (line.points, line.points[::-1]),
        key=lambda way: math.dist(way[0], post.at) + math.dist(way[-1], jetty.at),
    )
    for end, space in ((route[0], post), (route[-1], jetty)):
        if math.dist(end, space.at) > BESIDE:
            raise Fault(f"{line.about} does not reach {space.about}: move one end of the line beside it")
    return route
