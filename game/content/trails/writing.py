"""Writes a draft into its map. Only what changed is touched, so all else that Tiled saved survives."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.board_objects import SPACES, Thing
from game.content.landmarks import SHAPE
from game.content.tiled import FLIP_FLAGS, keyword, layers_of, parse_xml, tile_anchors
from game.content.trails.blank import STARTER, blank_map
from game.content.trails.draft import RIVER, Draft, Spot, Stamp
from game.rules.lost_city.board import Point

SUPPLIED = "supplied"  # the property of what the workshop put there
SPACE_WIDTHS = {"compass": 100, "temple": 80}  # as Tiled shows them
USUAL_SPACE_WIDTH = 68
POND = 2  # a river no longer than this is a stamp whose course has yet to be found


class MapWriter:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._origin = draft, draft.origin
        if draft.origin:
            self._root = parse_xml(draft.origin.data, Path(), comments=True)
            self._things, self._tiles = draft.origin.things, draft.origin.tiles
        else:
            self._root = blank_map(draft.fit.map_size)
            self._things, self._tiles = {}, tile_anchors(self._root, STARTER.parent)
        self._objects = dict(enumerate(self._root.iter("object"), 1))
        self._layers = {
            layer: offset for layer, offset in layers_of(self._root) if layer.tag == "objectgroup"
        }
        self._homes = {each: layer for layer in self._layers for each in layer}
        self._unused = dict(self._things)
        self._next_id = self._first_free_id("nextobjectid", list(self._objects.values()))

    def write(self) -> bytes:
        draft, before = self._draft, self._origin.as_read if self._origin else None
        if draft.title != (before.title if before else ""):
            _set_property(self._root, "title", {"value": draft.title} if draft.title else None)
        if before and self._origin and self._origin.plays and before.path == draft.path:
            self._unused.pop(self._first("trail"))
        elif len(draft.spaces) > 1:
            self._write_line("trail", self._first("trail"), draft.path)
        if draft.raft:
            self._write_line("raft", self._first("raft"), draft.raft)
        for stamp in draft.stamps:
            self._write_stamp(stamp)
        for space in draft.spaces:
            self._write_space(space)
        for number in self._unused:
            self._homes[self._objects[number]].remove(self._objects[number])
        self._root.set("nextobjectid", str(self._next_id))
        for layer in self._layers:
            indent(layer, " ", 1)
        xml: bytes = tostring(self._root, "UTF-8", xml_declaration=True)
        return xml + b"\n"

    def _first(self, kind: str) -> int:
        return next((number for number, thing in self._things.items() if thing.kind == kind), 0)

    def _first_free_id(self, counter: str, elements: list[Element]) -> int:
        ids = [int(text) + 1 for each in elements if (text := each.get("id", "")).isdecimal()]
        text = self._root.get(counter, "")
        return max([1, *ids, int(text[:9]) if text.isdecimal() else 1])

    def _object(self, number: int, layer_name: str) -> tuple[Element, Thing | None]:
        """The object that had this id and what it was, or else a new one."""
        if number in self._unused:
            return self._objects[number], self._unused.pop(number)
        layer = self._layer(layer_name)
        element = SubElement(layer, "object", id=str(self._next_id))
        self._homes[element] = layer
        self._next_id += 1
        return element, None

    def _layer(self, name: str) -> Element:
        for layer in self._layers:
            if keyword(layer.get("name", "")) == name:
                return layer
        every = [
            each for each in self._root.iter() if each.tag in ("layer", "objectgroup", "imagelayer", "group")
        ]
        number = self._first_free_id("nextlayerid", every)
        self._root.set("nextlayerid", str(number + 1))
        layer = SubElement(self._root, "objectgroup", id=str(number), name=name.title())
        self._layers[layer] = 0j
        return layer

    def _write_line(self, kind: str, number: int, line: Sequence[Point]) -> Element:
        element, was = self._object(number, kind)
        if was is None or was.points != tuple(line):
            points = [self._draft.fit.on_map(at) for at in line]
            x, y = points[0]
            self._put(element, x, y)
            element.attrib.pop("rotation", None)
            shape = element.find("polyline")
            if shape is None:
                shape = SubElement(element, "polyline")
            shape.set("points", " ".join(f"{_text(a - x)},{_text(b - y)}" for a, b in points))
        return element

    def _write_stamp(self, stamp: Stamp) -> None:
        if stamp.kind == RIVER:
            x, y = stamp.at  # one that has no course yet is kept as a dot
            element = self._write_line(RIVER, stamp.id, stamp.line or ((x - POND / 2, y), (x, y)))
        else:
            element, was = self._object(stamp.id, "pictures")
            self._write_tile(element, was, stamp.kind, stamp.at, stamp.width)
            if stamp.label != (was.name if was else ""):
                element.set("name", stamp.label)
        _set_property(element, SUPPLIED, {"type": "bool", "value": "true"} if stamp.supplied else None)

    def _write_space(self, space: Spot) -> None:
        element, was = self._object(space.id, "spaces")
        width = SPACE_WIDTHS.get(space.kind, USUAL_SPACE_WIDTH)
        self._write_tile(
            element, was, space.kind, space.at, was.width if was and was.kind == space.kind else width
        )
        # A red space names its peril, or it would go to whichever picture came to be nearest.
        if space.peril and keyword(element.get("name", "")) != space.peril:
            element.set("name", space.peril.replace("-", " ").title())
        elif was and was.kind != space.kind and (was.kind == "red" or keyword(was.name) == was.kind):
            element.attrib.pop("name", None)

    def _write_tile(self, element: Element, was: Thing | None, kind: str, at: Point, width: float) -> None:
        fit = self._draft.fit
        x, y = fit.on_map(at)
        if was and (was.kind, was.width) == (kind, width):
            if was.at != at:
                for key, new, old in zip("xy", (x, y), fit.on_map(was.at), strict=True):
                    element.set(key, _text(float(element.get(key, 0)) + new - old))
            return
        if was is None or was.kind != kind:
            for key in ("gid", "type", "class"):
                element.attrib.pop(key, None)
            gid = next((gid for gid, (each, _) in self._tiles.items() if each == kind), None)
            element.attrib |= {"gid": str(gid)} if gid else {"type": kind}
        _, (across, down) = self._tiles.get(int(element.get("gid", 0)) & ~FLIP_FLAGS, (kind, (0, 0)))
        width /= fit.scale
        height = width if kind in SPACES else width * SHAPE
        self._put(element, x + (across - 0.5) * width, y + (down - 0.5) * height)
        element.attrib |= {"width": _text(width), "height": _text(height)}
        element.attrib.pop("rotation", None)

    def _put(self, element: Element, x: float, y: float) -> None:
        offset = self._layers[self._homes[element]]
        element.attrib |= {"x": _text(x - offset.real), "y": _text(y - offset.imag)}


def _set_property(element: Element, name: str, values: dict[str, str] | None) -> None:
    """Or takes it away, given no values."""
    holder = element.find("properties")
    if holder is None:
        holder = Element("properties")
        element.insert(0, holder)
    for each in holder.findall("property"):
        if keyword(each.get("name", "")) == name:
            holder.remove(each)
    if values:
        SubElement(holder, "property", {"name": name} | values)
    if len(holder) == 0:
        element.remove(holder)


def _text(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")
