"""Finds where a hat sits on each picture of an explorer."""

import math

import msgspec

from game.content.hats import SPOTS, HatSpot
from tools.art.drawings.cast import bare_headed
from tools.art.drawings.cast.animals import ANIMALS
from tools.art.puppets.drawing import take_apart


def write_hat_spots() -> None:
    spots = {
        animal.name: {view: _spot_in(svg) for view, svg in bare_headed(animal).items()} for animal in ANIMALS
    }
    SPOTS.write_bytes(msgspec.json.encode(spots) + b"\n")


def _spot_in(bare: str) -> HatSpot:
    drawing = take_apart(bare)
    width = float(drawing.root.attrib["width"])
    (x, y), side = drawing.parts["middle"].pivot, drawing.parts["side"].pivot
    size, angle = 2 * math.dist((x, y), side), math.degrees(math.atan2(side[1] - y, side[0] - x))
    return HatSpot(round(x / width, 3), round(y / width, 3), round(size / width, 3), round(angle, 1))
