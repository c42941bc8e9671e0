"""Lost City boards, which are Tiled maps."""

import base64
import io
from contextlib import suppress
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import pygame

from game.content.board_objects import SPACES, Fault, read_things
from game.content.board_parts import build_board, title_of
from game.content.files import ContentError
from game.content.tiled import open_map, read_xml
from game.content.trails import blank
from game.lull import give_way
from game.rules.lost_city.board import Board, Peril
from game.rules.problems.blocks import BLOCKS

STARTER = blank.STARTER
BOARDS = STARTER.parent


def shipped_boards() -> list[Path]:
    """The full trail, then the short one."""
    return sorted(set(BOARDS.glob("*.tmx")) - {STARTER})


@cache
def load_shipped(path: Path, perils: tuple[Peril, ...]) -> Board:
    return load_board(path, perils)


def load_board(path: Path, perils: tuple[Peril, ...]) -> Board:
    tiled = open_map(path)
    kinds = {thing.type for thing in tiled.objects}
    if kinds.intersection(BLOCKS) and kinds.isdisjoint(SPACES):
        cure = "put it in the temples folder, where it joins the deck, or start a board with new-board"
        raise ContentError(path, f"it is a temple, not a board: {cure}")
    try:
        return build_board(title_of(tiled.properties) or path.stem, *read_things(tiled, perils), perils)
    except Fault as fault:
        raise ContentError(path, str(fault)) from fault


def starter_board() -> bytes:
    """A new map that holds its own pictures, so that Tiled shows them wherever it is put."""
    starter = read_xml(STARTER)
    for image in starter.iter("image"):
        SubElement(image, "data", encoding="base64").text = base64.b64encode(_png(image)).decode()
        image.set("format", "png")
        del image.attrib["source"]
    xml: bytes = tostring(starter, "UTF-8", xml_declaration=True)
    return xml


def write_tile_pictures(folder: Path) -> None:
    """Adds those that are missing of the pictures which the workshop's maps in this folder show in Tiled.

    The game never reads them, so a folder that cannot be written is no fault.
    """
    with suppress(OSError):
        for image in read_xml(STARTER).iter("image"):
            path = folder / blank.picture_link(image)
            if not path.exists() or not path.stat().st_size:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(_png(image))


def _png(image: Element) -> bytes:
    picture = pygame.image.load(BOARDS / image.attrib["source"])
    size = (int(image.attrib["width"]), int(image.attrib["height"]))
    picture, png = pygame.transform.smoothscale(picture, size), io.BytesIO()
    give_way()
    pygame.image.save(picture, png, "png")
    return png.getvalue()
