import base64
import gzip
import struct
import zlib
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pytest

from game.content.boards import STARTER
from game.content.files import ContentError
from game.content.tiled import MAX_BYTES, open_map
from tests.content.maps import Draft
from tests.shipped import load_board


def shift(thing, across, down):
    thing.set("x", str(float(thing.get("x")) + across))
    thing.set("y", str(float(thing.get("y")) + down))


def as_class(draft):
    for tile in draft.root.iter("tile"):
        tile.set("class", tile.attrib.pop("type"))


def shouted(draft):
    for tile in draft.root.iter("tile"):
        tile.set("type", f" {tile.get('type').upper().replace('-', ' ')} ")
    for layer in draft.root.iter("objectgroup"):
        layer.set("name", f"{layer.get('name').upper()} ")


def in_shifted_groups(draft):
    layer = draft.layer("Spaces")
    draft.root.remove(layer)
    SubElement(SubElement(draft.root, "group", offsetx="10.5"), "group", offsety="-20").append(layer)
    layer.set("offsetx", "4")
    for space in layer:
        shift(space, -14.5, 20)


def with_tileset_apart(draft):
    tileset = draft.root.find("tileset")
    (draft.path.parent / "tiles.tsx").write_bytes(ElementTree.tostring(tileset))
    tileset.clear()
    tileset.attrib |= {"firstgid": "1", "source": "tiles.tsx"}


def anchored_bottom_left(draft):
    del draft.root.find("tileset").attrib["objectalignment"]
    for thing in draft.root.findall(".//object[@gid]"):
        shift(thing, -float(thing.get("width")) / 2, float(thing.get("height")) / 2)


def as_ellipses(draft):
    kinds = {gid: kind for kind, gid in draft.gids.items()}
    for space in draft.layer("Spaces"):
        space.set("type", kinds[space.attrib.pop("gid")])
        shift(space, -float(space.get("width")) / 2, -float(space.get("height")) / 2)
        SubElement(space, "ellipse")


def turned_and_flipped(draft):
    for space in draft.layer("Spaces"):
        space.attrib |= {"rotation": "37", "gid": str(int(space.get("gid")) | 1 << 31)}


def drawn_backwards(draft):
    for name in ("Trail", "Raft"):
        line = draft.layer(name).find("object/polyline")
        line.set("points", " ".join(reversed(line.get("points").split())))


def shuffled(draft):
    for parent in (draft.root, *draft.root.iter("objectgroup")):
        parent[:] = Random(1).sample(list(parent), len(parent))


def twice_the_size(draft):
    draft.root.attrib |= {"tilewidth": "64", "tileheight": "64"}
    for thing in draft.root.iter("object"):
        thing.attrib |= {key: str(2 * float(thing.get(key, 0))) for key in ("x", "y", "width", "height")}
    for line in draft.root.iter("polyline"):
        pairs = (pair.split(",") for pair in line.get("points").split())
        line.set("points", " ".join(f"{2 * int(x)},{2 * int(y)}" for x, y in pairs))


def with_spare_layers(draft):
    SubElement(draft.root, "imagelayer", name="Tracing")
    SubElement(SubElement(draft.root, "layer", width="2", height="1"), "data", encoding="csv").text = "0,0"
    SubElement(SubElement(draft.root.find("tileset/tile"), "objectgroup"), "object", width="5", height="5")


@pytest.mark.parametrize(
    "resave",
    [
        as_class,
        shouted,
        in_shifted_groups,
        with_tileset_apart,
        anchored_bottom_left,
        as_ellipses,
        turned_and_flipped,
        drawn_backwards,
        shuffled,
        twice_the_size,
        with_spare_layers,
    ],
)
def test_a_map_gives_the_same_board_however_tiled_saved_it(tmp_path, resave):
    draft = Draft(tmp_path)
    resave(draft)
    assert draft.load() == load_board(STARTER)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n")])
def test_a_map_gives_the_same_board_however_an_editor_saved_it(tmp_path, encoding, newline):
    copy = tmp_path / STARTER.name
    copy.write_text(STARTER.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert load_board(copy) == load_board(STARTER)


def tiny(inside="", attributes=""):
    tileset = '<tileset firstgid="1"><tile id="1" class=" Long Block"/></tileset>'
    return f'<map width="2" height="1" tilewidth="8" tileheight="8" {attributes}>{tileset}{inside}</map>'


def layer(data, attributes=""):
    return f'<layer id="3" name="Blocks" width="2" height="1" {attributes}>{data}</layer>'


def packed(compression, data):
    return f'<data encoding="base64" compression="{compression}">{base64.b64encode(data).decode()}</data>'


def with_property(attributes):
    return tiny(f"<properties><property {attributes}/></properties>")


TILES = struct.pack("<2I", 0, 2)


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\n0,2\n</data>',
        '<data><tile/><tile gid="2"/></data>',
        packed("", TILES),
        packed("zlib", zlib.compress(TILES)),
        packed("gzip", gzip.compress(TILES, mtime=0)),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip"],
)
def test_every_layer_format_gives_the_same_tiles(tmp_path, data):
    path = tmp_path / "map.tmx"
    path.write_text(tiny(f"<group>{layer(data)}</group>"))
    tiled = open_map(path)
    tiles = [
        (x, y, tiled.get_tile_properties_by_gid(gid)["type"])
        for x, y, gid in tiled.layernames["blocks"]
        if gid
    ]
    assert tiles == [(1, 0, "long-block")]


REFUSED = {
    "not Tiled's XML": "a map",
    "saved as JSON": '{"type": "map"}',
    "holds a <svg>": "<svg/>",
    "a tileset, not a map": "<tileset/>",
    "infinite maps": tiny(attributes='infinite="1"'),
    "isometric maps": tiny(attributes='orientation="isometric"'),
    "zstd layers": tiny(layer(packed("zstd", TILES))),
    "layer 3 'Blocks' has an offset": tiny(layer(packed("", TILES), 'offsetx="4"')),
    "does not hold 2 by 1 tiles": tiny(layer(packed("zlib", zlib.compress(bytes(20_000_000))))),
    "layer 3 'Blocks' has broken tiles": tiny(layer(packed("zlib", b"jungle"))),
    "object 7 uses a template": tiny('<objectgroup><object id="7" template="a.tx"/></objectgroup>'),
    "object 7 has x='nan'": tiny('<objectgroup><object id="7" x="nan"/></objectgroup>'),
    "object 7 has gid='two'": tiny('<objectgroup><object id="7" gid="two"/></objectgroup>'),
    "has broken points": tiny('<objectgroup><object><polyline points="0,0 1"/></object></objectgroup>'),
    "'size' of the map is a class": with_property('name="size" type="class"'),
    "'size' of the map is a list": with_property('name="size" type="list"'),
    "'size' of the map is not a number": with_property('name="size" type="int" value="big"'),
    "'name' of the map has a name that Tiled uses": with_property('name="Name" value="x"'),
    "tileset 'gone.tsx' cannot be read": tiny('<tileset firstgid="9" source="gone.tsx"/>'),
    "declares XML entities": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>',
    "limit of 2,000,000 bytes": tiny(" " * MAX_BYTES),
    "limit of 20,000 parts": tiny("<group>" * 20_000 + "</group>" * 20_000),
    "limit of 100,000 tiles": tiny('<layer width="1000" height="1000"/>'),
    "limit of 16 tilesets": tiny("<tileset/>" * 16),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_is_refused_by_name(tmp_path, message):
    path = tmp_path / "map.tmx"
    path.write_text(REFUSED[message])
    with pytest.raises(ContentError, match=rf"map\.tmx: .*{message}.*: \w"):
        open_map(path)


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "gone.tmx"):
        with pytest.raises(ContentError) as refusal:
            open_map(path)
        assert refusal.value.path == path


def test_a_damaged_map_loads_or_is_refused_in_one_line(tmp_path):
    chance, refusals = Random(7), []
    for _ in range(100):
        draft = Draft(tmp_path)
        node = chance.choice([draft.root, *draft.root.iter("objectgroup"), *draft.root.iter()])
        key = chance.choice([*node.attrib, "parent", "__class__", "rotation"])
        node.set(key, chance.choice(["", "0", "-1", "1e9", "inf", "0.5", "a\nb", "__import__('os')"]))
        try:
            draft.load()
        except ContentError as error:
            refusals.append(str(error))
    assert refusals
    assert not any("\n" in refusal for refusal in refusals)
