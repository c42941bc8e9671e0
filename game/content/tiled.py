"""Opens a Tiled map, safely, and in one form however it was saved.

pytmx is handed a copy that is rebuilt from the parts that it reads well. It opens no file itself.
"""

import base64
import codecs
import math
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

import pytmx

from game.content.files import ContentError

MAX_BYTES = 2_000_000
MAX_ELEMENTS = 20_000
MAX_TILES = 100_000  # in all tile layers together
MAX_TILESETS = 16
MAX_NUMBER = 1_000_000
_RESERVED = {"name", "id", "type", "class", "x", "y", "width", "height", "rotation", "points", "source"}
FLIP_FLAGS = 0xE000_0000

JSON_MAP = "it is saved as JSON: open it in Tiled, choose File > Save As, and pick Tiled map files (*.tmx)"
A_TILESET = "it is a tileset, not a map: give the .tmx map that uses it"


class JsonError(ContentError):
    """A file in Tiled's other format."""


def keyword(name: str) -> str:
    """A name as the game spells it: " Grey  Rock" and "grey_rock" are both "grey-rock"."""
    return re.sub(r"[\s_-]+", "-", name.strip().lower())


def open_map(path: Path) -> pytmx.TiledMap:
    """The map with no pictures, image layers, text or groups, or a ContentError.

    Types, layer names and property names are keywords, and a tile object has its tile's type unless it has
    its own. Every object's x and y are its top left corner, with the offsets of layers added.
    """
    return parse_map(read_xml(path), path)


def parse_map(source: Element, path: Path) -> pytmx.TiledMap:
    tiled = pytmx.TiledMap(allow_duplicate_names=True)
    try:
        tiled.parse_xml(_tidy_map(source, path.parent))
    except ValueError as error:
        raise ContentError(path, " ".join(str(error).split())) from error
    return tiled


def read_xml(path: Path) -> Element:
    return parse_xml(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ContentError(path, f"it is over the limit of {MAX_BYTES:,} bytes: make the map smaller")
        if not path.is_file():
            raise ContentError(path, "it is not a file: give the path of a .tmx map")
        return path.read_bytes()
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from error


def parse_xml(data: bytes, path: Path, *, comments: bool = False) -> Element:
    def refuse_entities(_name: str, _system: str | None, _public: str | None, declares: int) -> None:
        if declares:
            raise ContentError(path, "it declares XML entities: remove its <!DOCTYPE ...> part")

    builder = TreeBuilder(insert_comments=comments)
    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse_entities
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    if comments:
        parser.CommentHandler = builder.comment
    try:
        if data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
            raise JsonError(path, A_TILESET if _is_json_tileset(data) else JSON_MAP)
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise ContentError(path, f"it is not Tiled's XML ({error}): save it from Tiled as TMX") from error
    root = builder.close()
    if sum(1 for _ in root.iter()) > MAX_ELEMENTS:
        raise ContentError(path, f"it is over the limit of {MAX_ELEMENTS:,} parts: make the map smaller")
    return root


def _is_json_tileset(data: bytes) -> bool:
    return b'"tilecount"' in data and b'"layers"' not in data


def _tidy_map(source: Element, folder: Path) -> Element:
    if source.tag == "tileset":
        raise ValueError(A_TILESET)
    if source.tag != "map":
        raise ValueError(f"it holds a <{source.tag}>, not a map: save the map from Tiled as TMX")
    if source.get("infinite", "0") != "0":
        raise ValueError("infinite maps cannot be read: untick Infinite in Map > Map Properties")
    if (orientation := keyword(source.get("orientation", "orthogonal"))) != "orthogonal":
        raise ValueError(f"{orientation} maps cannot be read: choose Orthogonal in Map > Map Properties")
    tidy = Element("map", {key: str(_count(source, key)) for key in ("width", "height")})
    tidy.attrib |= {key: str(_count(source, key)) for key in ("tilewidth", "tileheight")}
    _copy_properties(source, tidy)
    tilesets = source.findall("tileset")
    if len(tilesets) > MAX_TILESETS:
        raise ValueError(f"it is over the limit of {MAX_TILESETS} tilesets: remove some")
    tidy.extend([_tidy_tileset(tileset, folder) for tileset in tilesets])
    tiles = {
        _count(tileset, "firstgid") + int(tile.attrib["id"]): (tile, tileset)
        for tileset in tidy.findall("tileset")
        for tile in tileset.findall("tile")
    }
    layers = list(layers_of(source))
    cells = sum(_count(each, "width") * _count(each, "height") for each, _ in layers if each.tag == "layer")
    if cells > MAX_TILES:
        raise ValueError(f"its tile layers are over the limit of {MAX_TILES:,} tiles: make the map smaller")
    for layer, offset in layers:
        copy = SubElement(tidy, layer.tag, name=keyword(layer.get("name", "")))
        _copy_properties(layer, copy)
        if layer.tag == "layer":
            _copy_tiles(layer, copy, offset)
        for thing in layer.findall("object"):
            if thing.find("text") is None:
                copy.append(_tidy_object(thing, offset, tiles))
    return tidy


def layers_of(source: Element) -> Iterator[tuple[Element, complex]]:
    """Each layer with its groups' offsets added. A stack, as groups may nest deeper than Python recurses."""
    stack = [(source, 0j)]
    while stack:
        node, offset = stack.pop()
        offset += complex(_number(node, "offsetx"), _number(node, "offsety"))
        if node.tag in ("map", "group"):
            stack += [(child, offset) for child in reversed(node)]
        elif node.tag in ("layer", "objectgroup"):
            yield node, offset


def tile_anchors(source: Element, folder: Path) -> dict[int, tuple[str, tuple[float, float]]]:
    """By gid, the type and the anchor of each tile of a map that opens."""
    tilesets = [_tidy_tileset(link, folder) for link in source.findall("tileset")]
    return {
        _count(tileset, "firstgid") + int(tile.attrib["id"]): (
            _type(tile),
            _anchor(tileset.attrib["objectalignment"]),
        )
        for tileset in tilesets
        for tile in tileset.findall("tile")
    }


def _tidy_tileset(link: Element, folder: Path) -> Element:
    source = link
    if file := link.get("source"):
        try:
            source = read_xml(folder / file)
        except JsonError as error:
            cure = "click Embed Tileset at the foot of Tiled's Tilesets panel, and save the map"
            raise ValueError(
                f"its tileset {file!r} is saved as JSON, which cannot be read: {cure}"
            ) from error
        except ContentError as error:
            cure = "put it back, or use Embed Tileset in Tiled"
            raise ValueError(f"its tileset {file!r} cannot be read ({error.cause}): {cure}") from error
    tidy = Element("tileset", name=source.get("name", ""), firstgid=str(_count(link, "firstgid")))
    tidy.set("objectalignment", source.get("objectalignment", "unspecified"))
    for tile in source.findall("tile"):
        copy = SubElement(tidy, "tile", id=str(int(_number(tile, "id"))), type=_type(tile))
        _copy_properties(tile, copy)
    return tidy


def _copy_tiles(layer: Element, copy: Element, offset: complex) -> None:
    if offset:
        raise ValueError(f"{_named(layer)} has an offset: set it, and its groups' offsets, to 0")
    width, height = _count(layer, "width"), _count(layer, "height")
    gids = []
    if (data := layer.find("data")) is not None:
        encoding, compression = data.get("encoding", "xml"), data.get("compression", "")
        if encoding not in ("xml", "csv", "base64") or compression not in ("", "gzip", "zlib"):
            cure = "set Tile Layer Format to CSV in Map > Map Properties"
            raise ValueError(f"{compression or encoding} layers cannot be read: {cure}")
        try:
            gids = _gids(data, width * height)
        except (ValueError, zlib.error, struct.error) as error:
            raise ValueError(f"{_named(layer)} has broken tiles: paint the layer again") from error
    if len(gids) != width * height:
        raise ValueError(f"{_named(layer)} does not hold {width} by {height} tiles: save it again from Tiled")
    copy.attrib |= {"width": str(width), "height": str(height)}
    SubElement(copy, "data", encoding="csv").text = ",".join(map(str, gids))


def _gids(data: Element, count: int) -> list[int]:
    if "encoding" not in data.attrib:
        return [int(tile.get("gid", 0)) for tile in data]
    if data.get("encoding") == "csv":
        return [int(gid) for gid in (data.text or "").replace(",", " ").split()]
    packed = base64.b64decode(data.text or "")
    if data.get("compression"):  # one tile too many is enough to refuse a compression bomb
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * (count + 1))
    return [gid for (gid,) in struct.iter_unpack("<I", packed)]


def _tidy_object(thing: Element, offset: complex, tiles: dict[int, tuple[Element, Element]]) -> Element:
    if "template" in thing.attrib:
        raise ValueError(f"{_named(thing)} uses a template: right-click it in Tiled and choose Detach")
    width, height, rotation = (_number(thing, key) for key in ("width", "height", "rotation"))
    corner = complex(_number(thing, "x"), _number(thing, "y")) + offset
    kind = _type(thing)
    if not (gid := thing.get("gid", "0").strip()).isdecimal():
        raise ValueError(f"{_named(thing)} has gid={gid[:20]!r}: delete it, and insert the tile again")
    if found := tiles.get(int(gid) & ~FLIP_FLAGS):
        tile, tileset = found
        kind = kind or _type(tile)
        across, down = _anchor(tileset.attrib["objectalignment"])
        turn = complex(math.cos(math.radians(rotation)), math.sin(math.radians(rotation)))
        corner -= complex(across * width, down * height) * turn
    copy = Element("object", id=str(int(_number(thing, "id"))), type=kind)
    copy.set("name", " ".join(thing.get("name", "").split()))
    place = {"x": corner.real, "y": corner.imag, "width": width, "height": height, "rotation": rotation}
    copy.attrib |= {key: str(value) for key, value in place.items()}
    _copy_properties(thing, copy)
    for shape in (*thing.findall("polyline"), *thing.findall("polygon")):
        points = shape.get("points", "")
        pairs = [pair.split(",") for pair in points.split()]
        if not pairs or not all(len(pair) == 2 and all(map(_is_number, pair)) for pair in pairs):
            raise ValueError(f"{_named(thing)} has broken points: draw it again")
        SubElement(copy, shape.tag, points=points)
    return copy


def _anchor(alignment: str) -> tuple[float, float]:
    """The point of a tile object that Tiled saves, in fractions of its size."""
    alignment = alignment.replace("unspecified", "bottomleft")
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _copy_properties(source: Element, copy: Element) -> None:
    for each in source.findall("properties/property"):
        name, kind = keyword(each.get("name", "")), each.get("type", "string")
        about = f"the property {name!r} of {_named(source)}"
        if kind not in ("string", "int", "float", "bool", "color", "file", "object"):
            raise ValueError(f"{about} is a {kind}, which cannot be read: remove it")
        if name in _RESERVED:
            raise ValueError(f"{about} has a name that Tiled uses: rename it")
        value = each.get("value", each.text or "").strip()
        if kind in ("int", "float") and not _is_number(value):
            raise ValueError(f"{about} is not a number up to {MAX_NUMBER:,}: give it one")
        SubElement(SubElement(copy, "properties"), "property", name=name, type=kind, value=value)


def _type(node: Element) -> str:
    return keyword(node.get("type") or node.get("class", ""))  # Tiled 1.9 alone writes class=


def _named(node: Element) -> str:
    name = f" {node.get('name')!r}" if node.get("name") else ""
    return "the map" if node.tag == "map" else f"{node.tag} {node.get('id', '')}".strip() + name


def _is_number(text: str) -> bool:
    try:
        return abs(float(text)) <= MAX_NUMBER
    except ValueError:
        return False


def _number(node: Element, key: str) -> float:
    if not _is_number(text := node.get(key, "0")):
        raise ValueError(f"{_named(node)} has {key}={text[:20]!r}: give it a number up to {MAX_NUMBER:,}")
    return float(text)


def _count(node: Element, key: str) -> int:
    if (count := int(_number(node, key))) < 1:
        raise ValueError(f"{_named(node)} has no {key}: give it one of 1 or more")
    return count
