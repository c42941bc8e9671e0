"""What assets/svg/maps/places.toml says of each map."""

from msgspec import Struct

from game.content.files import read_data
from tools.art.bake import SOURCES
from tools.art.drawings.backdrops.plants import Point

Thing = tuple[str, float, float, float]  # a name, where its foot is, and its scale


class River(Struct, frozen=True):
    through: list[Point]
    widths: tuple[float, float]  # at each end


class Place(Struct, frozen=True):
    sky: tuple[str, str]  # top and horizon
    clouds: str
    hills: tuple[str, str]  # far and near
    ground: tuple[str, str, str]  # far, near and patches
    trail: tuple[str, str]  # edge and middle
    leaves: list[str]  # of the horizon and the foreground; none in a barren place
    trees: list[str]
    tree_count: int
    accents: list[str]
    things: list[Thing]
    behind: list[Thing] = []  # on the horizon, under the water and the trail
    above: list[Thing] = []  # in front of the trees and the mist
    water: tuple[str, str, str] = ("#e9dca0", "#2f9cc8", "#8cdcec")  # bank, body and ripples
    bridge: tuple[str, str] = ("#6a4022", "#c8945a")
    rivers: list[River] = []
    pools: list[tuple[float, float, float, float]] = []  # middle and radii
    afloat: list[str] = []  # scattered on the water, as the accents are on the land
    bare: list[tuple[float, float, float, float]] = []  # left, top, right and bottom of where nothing grows
    peaks: bool = False  # the hills are sharp
    paved: bool = False
    mist: bool = False
    fireflies: int = 0


class _File(Struct):
    place: list[Place]


def load_places() -> list[Place]:
    return read_data(SOURCES / "maps" / "places.toml", _File).place
