"""The empty map on which a new trail is written."""

from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from game.content.tiled import read_xml
from game.paths import LEVELS
from game.rules.lost_city.board import Point

STARTER = LEVELS / "boards" / "starter.tmx"


def picture_link(image: Element) -> str:
    """All the maps in a folder share one set of pictures, which keeps each of them small."""
    return f"pictures/{PurePosixPath(image.attrib['source']).stem}.png"


def blank_map(size: Point) -> Element:
    """The starter's tiles and layers, with nothing on them."""
    root = read_xml(STARTER)
    root.set("tilewidth", str(round(size[0] / int(root.attrib["width"]))))
    root.set("tileheight", str(round(size[1] / int(root.attrib["height"]))))
    root.set("nextobjectid", "1")
    for image in root.iter("image"):
        image.set("source", picture_link(image))
    for layer in root.findall("objectgroup"):
        del layer[:]
    return root
