"""A temple's Tiled map as the workshop edits it. Only the blocks are rewritten: the rest stays as it was."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from msgspec.structs import replace

from game.content.files import ContentError
from game.content.temples import UNFINISHED, block_objects, placed
from game.content.tiled import keyword, layers_of, open_map, parse_xml, read_bytes
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, SITE_WIDTH, Cell, Placed, Shape, Site

# Clockwise from the top left, with y downwards as in Tiled.
CORNERS: dict[Shape, tuple[Cell, ...]] = {
    "pillar": ((0, 0), (1, 0), (1, 3), (0, 3)),
    "beam": ((0, 0), (5, 0), (5, 1), (0, 1)),
    "cube": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "arch": ((0, 0), (3, 0), (3, 2), (2, 2), (2, 1), (1, 1), (1, 2), (0, 2)),
    "steps": ((1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (0, 2), (0, 1), (1, 1)),
}
TRAY: tuple[Cell, ...] = ((0, -4), (2, -4), (4, -2), (10, -2), (4, -5), (8, -5))  # by block, under the map
DEEPEST = 100  # levels of XML: writing a map out recurses


class TempleMap:
    def __init__(self, path: Path) -> None:
        """Raises ContentError. A block that is missing, out of shape or cannot stand is in the tray."""
        tiled = open_map(path)
        self.original = read_bytes(path)
        self._source = parse_xml(self.original, path, comments=True)
        check_depth(self._source, path)
        self._cell, self._height = (tiled.tilewidth, tiled.tileheight), tiled.height
        self._places: list[int | None] = [None] * len(BLOCKS)  # by block: which of the objects it is
        found: dict[int, Placed] = {}
        things = block_objects(path, tiled)
        if not things:
            raise ContentError(path, "it has no blocks, so it is not a temple: move it out of the folder")
        places = {thing: place for place, thing in enumerate(tiled.objects)}
        for thing in things:
            free = [n for n, shape in enumerate(BLOCKS) if shape == thing.type and self._places[n] is None]
            if not free:
                raise ContentError(path, f"it has too many of the class {thing.type}: remove one in Tiled")
            self._places[free[0]] = places[thing]
            with suppress(ValueError):
                found[free[0]] = placed(thing, tiled)
        self._left = _left_edge(found)
        self.site = _standing({n: replace(block, x=block.x - self._left) for n, block in found.items()})

    def content(self, site: Site) -> bytes:
        root = deepcopy(self._source)
        things = [
            (thing, offset)
            for layer, offset in _layers(root)
            for thing in layer.findall("object")
            if thing.find("text") is None
        ]
        for index, (block, place) in enumerate(zip(site, self._places, strict=True)):
            thing, offset = _new_object(root, BLOCKS[index]) if place is None else things[place]
            self._put(thing, offset, block or Placed(BLOCKS[index], 0, *TRAY[index]))
        _mark(root, unfinished=not all(site))
        return (
            b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode").encode() + b"\n"
        )

    def _put(self, thing: Element, offset: complex, block: Placed) -> None:
        across, down = self._cell
        corners = CORNERS[block.shape]
        for _ in range(block.turn):
            corners = tuple((-y, x) for x, y in corners)
        left, top = min(x for x, _ in corners), min(y for _, y in corners)
        above = self._height - block.y - blocks.extent(block.shape, block.turn)[1]
        for key in ("gid", "width", "height", "rotation"):
            thing.attrib.pop(key, None)
        thing.set("class" if "class" in thing.attrib else "type", block.shape)
        thing.set("x", f"{(self._left + block.x) * across - offset.real:.10g}")
        thing.set("y", f"{above * down - offset.imag:.10g}")
        for child in list(thing):
            if child.tag in ("polyline", "ellipse", "point"):
                thing.remove(child)
        polygon = thing.find("polygon")
        if polygon is None:
            polygon = SubElement(thing, "polygon")
        polygon.set("points", " ".join(f"{(x - left) * across},{(y - top) * down}" for x, y in corners))


def check_depth(root: Element, path: Path) -> None:
    level = [root]
    for _ in range(DEEPEST):
        level = [child for parent in level for child in parent]
    if level:
        raise ContentError(path, f"its groups are nested over {DEEPEST} deep: ungroup some in Tiled")


def _left_edge(found: dict[int, Placed]) -> int:
    """Which of the map's columns is the site's first. A map may be wider than the site."""
    across = [x for x, _ in blocks.filled(found.values())]
    if all(0 <= x < SITE_WIDTH for x in across):
        return 0
    return min(across) - max(0, SITE_WIDTH - (max(across) + 1 - min(across))) // 2


def _standing(found: dict[int, Placed]) -> Site:
    site = EMPTY_SITE
    for _ in BLOCKS:  # a block may rest on one that starts higher up
        for index, block in sorted(found.items(), key=lambda pair: pair[1].y):
            if not site[index] and blocks.stands(site, block):
                site = with_item(site, index, block)
    return site


def _layers(root: Element) -> list[tuple[Element, complex]]:
    return [(layer, offset) for layer, offset in layers_of(root) if layer.tag == "objectgroup"]


def _new_object(root: Element, shape: Shape) -> tuple[Element, complex]:
    written = [root.get("nextobjectid", ""), *(thing.get("id", "") for thing in root.iter("object"))]
    number = 1 + max(int(text) for text in ("0", *written) if text.isdecimal())
    root.set("nextobjectid", str(number + 1))
    layer, offset = _layers(root)[-1]
    return SubElement(layer, "object", id=str(number), name=shape), offset


def _mark(root: Element, *, unfinished: bool) -> None:
    properties = root.find("properties")
    if properties is None:
        root.insert(0, properties := Element("properties"))
    for each in list(properties):
        if keyword(each.get("name", "")) == UNFINISHED:
            properties.remove(each)
    if unfinished:
        SubElement(properties, "property", name=UNFINISHED, type="bool", value="true")
    if len(properties) == 0:
        root.remove(properties)
