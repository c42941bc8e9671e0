"""A draft from a Tiled map, playable or not, and the map of a draft."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import tostring

from game.content.board_objects import LINES, SPACES, Fault, Survey, Thing, survey
from game.content.board_parts import LONGEST_LINES, build_board, peril_of, title_of
from game.content.board_trail import along_line, longest_step, place_for
from game.content.files import ContentError
from game.content.geometry import between, length, rounded
from game.content.tiled import parse_map, parse_xml, read_bytes, tile_anchors
from game.content.trails.draft import RIVER, TEMPLE, Draft, Origin, Spot, Stamp, new_draft
from game.content.trails.writing import POND, SUPPLIED, MapWriter
from game.rules.lost_city.board import Peril, SpaceKind
from game.rules.problems.blocks import BLOCKS


def open_draft(path: Path, perils: tuple[Peril, ...]) -> Draft:
    """Raises ContentError only for a file that is no readable map of a board."""
    return read_draft(read_bytes(path), path, perils)


def read_draft(data: bytes, path: Path, perils: tuple[Peril, ...]) -> Draft:
    root = parse_xml(data, path)
    try:
        tostring(root)
    except RecursionError as error:
        raise ContentError(path, "its groups are nested too deeply: take the layers out of them") from error
    parse_map(root, path)  # so that a fault names the object by the id that it has in Tiled
    ids = [each.get("id", "0") for each in root.iter("object")]
    for number, each in enumerate(root.iter("object"), 1):  # the file's own ids may be missing or repeated
        each.set("id", str(number))
    tiled = parse_map(root, path)
    kinds = {each.type for each in tiled.objects}
    if kinds.intersection(BLOCKS) and kinds.isdisjoint(SPACES):
        raise ContentError(path, "it is a temple, not a board: put it in the temples folder")
    try:
        found = survey(tiled, perils)
        if sum(length(thing.points) for thing in found.things) > LONGEST_LINES * found.fit.board_size[0]:
            raise Fault(
                f"its lines are over the limit of {LONGEST_LINES} times the map's width: shorten them"
            )
    except Fault as fault:
        raise ContentError(path, str(fault)) from fault
    supplied = {each.id for each in tiled.objects if each.properties.get(SUPPLIED) is True}
    draft = replace(_draft(found, supplied, perils), title=title_of(tiled.properties))
    unknown = str(found.unknown[0]) if found.unknown else ""
    if unknown.startswith("object "):
        _, place, rest = unknown.split(" ", 2)
        unknown = f"object {ids[int(place) - 1]} {rest}"
    things = {thing.id: thing for thing in found.things}
    origin = Origin(data, things, tile_anchors(root, path.parent), draft, _plays(found, perils), unknown)
    return replace(draft, origin=origin)


def map_bytes(draft: Draft) -> bytes:
    """The map that the draft came from, changed no more than the draft was."""
    origin = draft.origin
    if origin and draft == origin.as_read and (origin.plays or origin.unknown):
        return origin.data
    return MapWriter(draft).write()


def _plays(found: Survey, perils: tuple[Peril, ...]) -> bool:
    try:
        build_board("", found.things, found.fit.board_size, perils)
    except Fault:
        return False
    return not found.outside


def _draft(found: Survey, supplied: set[int], perils: tuple[Peril, ...]) -> Draft:
    empty = replace(new_draft(), fit=found.fit)
    pictures = {thing.kind: thing for thing in reversed(found.things) if thing.kind in perils}
    spaces = [_spot(thing, pictures) for thing in _in_order(found.things)]
    stamps = []
    for thing in found.things:
        stamp = Stamp(thing.kind, thing.at, thing.width, thing.id in supplied, label=thing.name, id=thing.id)
        if thing.kind == RIVER:
            line = thing.points
            if thing in found.outside:
                line = tuple(empty.inside(at, -40) for at in line)
            course = line if length(line) > POND else ()
            stamps.append(replace(stamp, at=line[len(line) // 2], width=0, line=course))
        elif thing.kind not in SPACES + LINES:
            if thing in found.outside:
                stamp = replace(stamp, at=empty.inside(stamp.at), footing="jostled")
            stamps.append(stamp)
    is_finished = any(space.kind == "temple" for space in spaces)
    if not is_finished:  # its pictures were never given their room
        stamps = [
            replace(each, footing="dropped" if each.kind == TEMPLE and each.supplied else "jostled")
            for each in stamps
        ]
    rafts = [thing.points for thing in found.things if thing.kind == "raft" and thing not in found.outside]
    return replace(
        empty,
        spaces=tuple(spaces) or (Spot(empty.inside(empty.spaces[0].at), "compass"),),
        stamps=tuple(stamps),
        raft=rafts[0] if rafts else (),
        furnished=len(spaces) if is_finished or rafts else 0,
    )


def _spot(thing: Thing, perils: dict[Peril, Thing]) -> Spot:
    peril = None
    if thing.kind == "red" and perils:
        try:
            peril = peril_of(thing, perils)
        except Fault:
            peril = peril_of(replace(thing, name=""), perils)
    return Spot(thing.at, cast(SpaceKind, thing.kind), peril, thing.id)


def _in_order(things: Sequence[Thing]) -> list[Thing]:
    """As the game orders them. A space that has strayed too far for that is brought back."""
    spaces = [thing for thing in things if thing.kind in SPACES]
    line = [at for thing in things if thing.kind == "trail" for at in thing.points]
    if not line:
        return spaces
    trail, strays = along_line(spaces, line)
    longest = longest_step([space.at for space in trail])
    for stray in strays:
        index = place_for(stray, trail)
        neighbours = trail[index - 1 : index + 1] if 0 < index < len(trail) else []
        if any(math.dist(stray.at, each.at) > longest for each in neighbours):
            steps = [math.dist(a.at, b.at) for a, b in pairwise(trail)]
            index = steps.index(max(steps)) + 1  # the hole that it left
            stray = replace(stray, points=(rounded(between(trail[index - 1].at, trail[index].at)),))
        trail.insert(index, stray)
    return trail
