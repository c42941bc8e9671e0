import math
from itertools import combinations
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pytest

from game.content.board_objects import PICTURES, SPACES
from game.content.boards import BOARDS, STARTER, shipped_boards, starter_board
from game.content.files import ContentError
from tests.content.maps import Draft, long_trail
from tests.shipped import PERILS, load_board

EVERY_MAP = sorted(BOARDS.glob("*.tmx"))


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path)


def where(board, kind):
    return [index for index, space in enumerate(board.trail) if kind in (space.kind, space.peril)]


def test_the_full_trail_has_its_places_in_order():
    board = load_board(shipped_boards()[0])
    assert (board.title, board.size) == ("The Lost City", (1536, 960))
    places = [where(board, kind) for kind in ("compass", "post", "jetty", "grey-rock", "temple")]
    assert places == [[0], [8, 43, 74], [18], [33], [80]]
    assert [where(board, peril)[0] for peril in PERILS] == [11, 15, 22, 29, 36, 48, 55, 62, 69]


def test_the_short_trail_has_five_perils_and_two_posts():
    _, short = map(load_board, shipped_boards())
    assert len(short.trail) == 37
    assert len({space.peril for space in short.trail if space.peril}) == 5
    assert len(where(short, "post")) == 2


@pytest.mark.parametrize("path", EVERY_MAP, ids=lambda path: path.stem)
def test_our_spaces_are_well_apart(path):
    assert min(math.dist(a.at, b.at) for a, b in combinations(load_board(path).trail, 2)) >= 60


@pytest.mark.parametrize("path", EVERY_MAP, ids=lambda path: path.stem)
def test_our_maps_offer_every_tile_with_its_picture(path):
    tiles = list(ElementTree.parse(path).iter("tile"))
    assert [tile.get("type") for tile in tiles] == [*SPACES, *PERILS, *PICTURES]
    assert all((BOARDS / tile.find("image").get("source")).is_file() for tile in tiles)


def test_a_copy_of_the_starter_holds_its_pictures_and_takes_its_name(tmp_path):
    copy = tmp_path / "Zoë's jungle.tmx"
    copy.write_bytes(starter_board())
    board = load_board(copy)
    assert (board.title, board.trail) == ("Zoë's jungle", load_board(STARTER).trail)
    images = list(ElementTree.parse(copy).iter("image"))
    assert len(images) == len(SPACES + PERILS + PICTURES)
    assert all(
        "source" not in image.attrib and image.findtext("data").startswith("iVBOR") for image in images
    )


def test_a_space_added_last_takes_its_place_along_the_line(draft):
    draft.delete(draft.space(26))
    assert len(draft.load().trail) == 28
    draft.add("red", *load_board(STARTER).trail[26].at, width=68)
    assert draft.load().trail[26].peril == "ghost-ruins"


def test_a_red_space_belongs_to_the_nearest_peril_unless_it_names_one(draft):
    assert where(draft.load(), "snake-grove") == [17, 18]
    draft.space(18).set("name", " GHOST  ruins")
    assert where(draft.load(), "ghost-ruins") == [18, 23, 24]


def test_a_picture_is_labelled_with_its_name(draft):
    draft.find("snake-grove").set("name", "Grandad's Garden")
    labels = {landmark.picture: landmark.label for landmark in draft.load().landmarks}
    assert (labels["snake-grove"], labels["ghost-ruins"], labels["monkey"]) == (
        "Grandad's Garden",
        "Ghost Ruins",
        "",
    )


def test_a_square_map_is_centred_and_its_river_still_leaves_the_board(draft):
    draft.root.set("height", "48")
    draft.layer("River")[0].set("x", "-10")
    board = draft.load()
    assert board.size[0] / board.size[1] == pytest.approx(1.6, abs=0.001)
    assert board.trail[0].at[0] > (board.size[0] - board.size[1]) / 2
    assert board.rivers[0][0][0] < 0


def test_a_long_trail_gets_a_larger_board_so_that_its_spaces_keep_their_size(tmp_path):
    board = long_trail(tmp_path, 800).load()
    assert len(board.trail) == 800
    assert board.size[0] > 2 * 1536
    assert math.dist(board.trail[0].at, board.trail[1].at) == pytest.approx(60, abs=0.2)


def close_the_trail(draft):
    draft.layer("Trail").find("object/polyline").tag = "polygon"


def paint_tiles(draft):
    layer = SubElement(draft.root, "layer", name="Ground", width="1", height="1")
    SubElement(layer, "data", encoding="csv").text = "2"


FAULTS = {
    r"gap in the trail between object \d+ \(red.* and object \d+.*: add a space": lambda draft: draft.delete(
        draft.space(25), draft.space(26)
    ),
    "gap in the trail, as object 998 .*: join": lambda draft: draft.add_line("Trail", [(0, 0), (9, 9)]),
    "no Trail line: draw": lambda draft: draft.delete(*draft.layer("Trail")),
    "is a closed shape: draw it again": close_the_trail,
    "no Temple space: put": lambda draft: draft.delete(draft.find("temple")),
    "no compass space: put": lambda draft: draft.delete(draft.find("compass")),
    "no jetty space: put": lambda draft: draft.change("yellow", 14),
    "no Grey Rock space: put": lambda draft: draft.change("yellow", 20),
    "no Trading Post space: put": lambda draft: draft.change("yellow", 8),
    "no picture of the Temple: put": lambda draft: draft.delete(draft.find("zartak")),
    "no Raft line: draw": lambda draft: draft.delete(*draft.layer("Raft")),
    "no peril: put": lambda draft: draft.delete(
        *map(draft.find, ("death-river", "snake-grove", "ghost-ruins"))
    ),
    "second jetty.*: delete one": lambda draft: draft.change("jetty", 15),
    "second picture of snake-grove.*: delete one": lambda draft: draft.add("snake-grove", 900, 100),
    r"999 \(bat-caves, at 900, 60\) is a peril with no red space: put": lambda draft: draft.add(
        "bat-caves", 900, 60
    ),
    "names no peril on this map: add": lambda draft: draft.space(10).set("name", "Bat Caves"),
    "999 .* is off the trail: move": lambda draft: draft.add("yellow", 900, 100),
    "overlaps object .*: move them apart": lambda draft: draft.add("yellow", 100, 760),
    "999 .* lies outside the map: move": lambda draft: draft.add("monkey", 2000, 100),
    "comes before the compass: move": lambda draft: (draft.change("yellow", 0), draft.change("compass", 1)),
    "comes after the Temple: move": lambda draft: (draft.change("yellow", 28), draft.change("temple", 27)),
    "first post, comes too soon: put 7": lambda draft: draft.delete(draft.space(4)),
    "space 5, where a token starts: make it yellow": lambda draft: draft.change("red", 5),
    "one post too many: keep 3": lambda draft: draft.change("post", 15, 16, 19),
    "before the first post: move the jetty": lambda draft: (
        draft.change("yellow", 14),
        draft.change("jetty", 2),
    ),
    "8 yellow spaces are too few": lambda draft: draft.change("red", 9, 12, 13, 15, 16, 19, 21, 22, 25, 26),
    "has no hut .*: put": lambda draft: draft.change("post", 25),
    "999 .* is a hut with no post space: put": lambda draft: draft.add("stone-post", 900, 100),
    "does not reach .*: move one end": lambda draft: draft.layer("Raft")[0].set("y", "900"),
    "no known space or picture: set its type to yellow": lambda draft: draft.space(2).set("type", "yelow"),
    "998 .* line of no known kind: move": lambda draft: draft.add_line("Spaces", [(0, 0), (9, 9)]),
    "999 .* nine spaces wide: make it smaller": lambda draft: draft.add("monkey", 900, 100, width=900),
    "too long a name: keep to 24": lambda draft: draft.find("monkey").set("name", "Ooh" * 9),
    "tile layer 'ground' cannot be part of a board: delete": paint_tiles,
    "too crowded to be seen: spread": lambda draft: draft.root.set("width", "4800"),
    "limit of 1,000 spaces": lambda draft: [draft.add("yellow", 9, 9) for _ in range(1000)],
    "limit of 200 pictures": lambda draft: [draft.add("monkey", 9, 9) for _ in range(200)],
    "limit of 20 lines": lambda draft: [draft.add_line("River", [(0, 0), (9, 9)]) for _ in range(20)],
    "limit of 2,000 corners": lambda draft: draft.add_line("River", [(0, 0), (9, 9)] * 1000),
    "limit of 30 times the map's width": lambda draft: draft.add_line("River", [(0, 0), (1500, 9)] * 20),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_file_object_and_cure(draft, message):
    FAULTS[message](draft)
    with pytest.raises(ContentError, match=rf"^[^\n]*starter\.tmx: .*{message}[^\n]*$"):
        draft.load()
