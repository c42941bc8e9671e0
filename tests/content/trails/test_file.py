import math
import os
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree
from xml.etree.ElementTree import Comment, SubElement, canonicalize, tostring

import pytest

from game.content import temples
from game.content.boards import BOARDS, starter_board, write_tile_pictures
from game.content.files import ContentError
from game.content.trails import edits
from game.content.trails.complete import complete
from game.content.trails.draft import RIVER, new_draft
from game.content.trails.file import map_bytes, open_draft
from game.content.trails.pen import drawn
from tests.content.maps import Draft as TiledMap
from tests.content.maps import long_trail
from tests.content.test_boards import FAULTS
from tests.content.trails.drafts import COMPASS, SNAKE, find, playable, snake, stamp
from tests.shipped import PERILS, load_board

ONLY_TILED_MENDS = ("closed shape", "no known", "tile layer")
OVER_A_LIMIT = ("limit of", "too crowded")


def saved(draft, path):
    path.write_bytes(map_bytes(draft))
    return path


def test_a_drawn_trail_is_a_small_map_of_the_same_board(tmp_path):
    made = playable(replace(snake(), title="Zoë's <b>&"))
    path = saved(made.draft, tmp_path / "ours.tmx")
    assert load_board(path) == made.board == playable(open_draft(path, PERILS)).board
    assert path.stat().st_size < 16_000
    assert all(each.supplied for each in open_draft(path, PERILS).stamps)


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.tmx")), ids=lambda path: path.stem)
def test_opening_and_leaving_changes_nothing(path):
    result = playable(open_draft(path, PERILS))
    assert result.board.trail == load_board(path).trail
    assert map_bytes(result.draft) == path.read_bytes()


@pytest.mark.parametrize("stroke", [[], [COMPASS, (600, 830)]], ids=["compass", "short"])
def test_an_unfinished_draft_is_saved_and_can_be_finished(tmp_path, stroke):
    draft = edits.add_stamp(
        edits.add_stamp(drawn(new_draft(), stroke), "bat-caves", (700, 360)), RIVER, (400, 360)
    )
    again = open_draft(saved(draft, tmp_path / "ours.tmx"), PERILS)
    assert again.path == draft.path
    done = playable(drawn(again, [again.path[-1], *SNAKE[1:]]))
    board = load_board(saved(done.draft, tmp_path / "ours.tmx"))
    assert "bat-caves" in {space.peril for space in board.trail} and len(board.rivers[0]) > 5


def test_what_the_workshop_does_not_understand_survives_an_edit(tmp_path):
    tiled = TiledMap(tmp_path)
    ours = SubElement(
        SubElement(tiled.root, "group", name="Ours", id="20"), "objectgroup", name="Ideas", id="21"
    )
    SubElement(SubElement(ours, "object", id="70", x="5", y="5", type="treasure-chest"), "ellipse")
    SubElement(SubElement(ours, "object", id="71", x="5", y="5"), "polygon", points="0,0 9,9 0,9")
    drawing = SubElement(tiled.root, "imagelayer", id="22", name="Drawing", opacity="0.5")
    SubElement(drawing, "image", source="drawing.png")
    for each in (tiled.root, tiled.find("snake-grove"), tiled.space(17)):
        SubElement(SubElement(each, "properties"), "property", name="Made by", value="Mia")
    tiled.root.append(Comment(" keep me "))
    draft = open_draft(tiled.save(), PERILS)
    draft = playable(edits.move_stamp(draft, find(draft, "snake-grove"), (0, 0), (30, -20))).draft
    draft = playable(edits.move_space(draft, 17, (700, 640))).draft
    path = saved(playable(edits.add_stamp(draft, "bat-caves", (1050, 350))).draft, tiled.path)
    root = ElementTree.parse(path).getroot()
    for part in ("group", "imagelayer", "tileset", "properties", "objectgroup[@name='Notes']"):
        before, after = (
            canonicalize(tostring(each.find(part)), strip_text=True) for each in (tiled.root, root)
        )
        assert before == after
    assert len(root.findall(".//object/properties/property[@value='Mia']")) == 2
    assert b"<!-- keep me -->" in path.read_bytes()
    ids = [each.get("id") for each in root.iter("object")]
    assert len(set(ids)) == len(ids) and int(root.get("nextobjectid")) > max(map(int, ids))
    assert "bat-caves" in {space.peril for space in load_board(path).trail}


def test_an_edit_lands_in_its_place_on_a_scaled_map_with_offsets_and_other_anchors(tmp_path):
    tiled = TiledMap(tmp_path)
    tiled.root.attrib |= {"width": "50", "height": "36"}
    del tiled.root.find("tileset").attrib["objectalignment"]
    for layer in ("Pictures", "Spaces"):
        tiled.layer(layer).attrib |= {"offsetx": "-34", "offsety": "34"}
    draft = playable(open_draft(tiled.save(), PERILS)).draft
    made = playable(edits.add_stamp(edits.move_space(draft, 22, (1100, 760)), "bat-caves", (1000, 330)))
    board = load_board(saved(made.draft, tiled.path))
    pairs = zip(board.trail + board.landmarks, made.board.trail + made.board.landmarks, strict=True)
    assert max(math.dist(a.at, b.at) for a, b in pairs) < 1


def test_a_map_of_version_1_keeps_its_own_pictures_and_a_long_one_its_spaces(tmp_path):
    (tmp_path / "old.tmx").write_bytes(starter_board())
    for path in (tmp_path / "old.tmx", long_trail(tmp_path, 300).save()):
        before, pictures = load_board(path), path.read_bytes().count(b"iVBOR")
        saved(playable(edits.add_stamp(open_draft(path, PERILS), "sloth", (900, 100))).draft, path)
        assert load_board(path).trail == before.trail and path.read_bytes().count(b"iVBOR") == pictures


@pytest.mark.parametrize("message", FAULTS)
def test_the_workshop_mends_a_fault_made_in_tiled_or_says_that_it_cannot(tmp_path, message):
    tiled = TiledMap(tmp_path)
    FAULTS[message](tiled)
    if any(words in message for words in OVER_A_LIMIT):
        with pytest.raises(ContentError, match=message):
            open_draft(tiled.save(), PERILS)
    elif any(words in message for words in ONLY_TILED_MENDS):
        hint = complete(open_draft(tiled.save(), PERILS), PERILS)
        with pytest.raises(ContentError) as fault:
            load_board(tiled.path)
        assert (hint.cause, hint.detail) == ("needs-tiled", fault.value.cause)
    else:
        mended = playable(open_draft(tiled.save(), PERILS))
        assert load_board(saved(mended.draft, tiled.path)).trail == mended.board.trail


@pytest.mark.parametrize("index", [0, 5, 8, 14, 25, 28])
def test_a_space_that_was_moved_off_the_line_keeps_its_place_in_the_order(tmp_path, index):
    tiled = TiledMap(tmp_path)
    before = tiled.load().trail
    (ax, ay), (bx, by), (x, y) = before[max(0, index - 1)].at, before[min(28, index + 1)].at, before[index].at
    aside = 85 / math.hypot(bx - ax, by - ay)
    to = (round(x - (by - ay) * aside), round(y + (bx - ax) * aside))
    tiled.space(index).attrib |= {"x": str(to[0]), "y": str(to[1])}
    assert [space.at for space in tiled.load().trail] == [
        to if i == index else each.at for i, each in enumerate(before)
    ]


def test_a_space_that_was_dragged_far_away_is_brought_back(tmp_path):
    tiled = TiledMap(tmp_path)
    before = tiled.load().trail
    tiled.space(20).attrib |= {"x": "1000", "y": "60"}
    board = playable(open_draft(tiled.save(), PERILS)).board
    assert [space.kind for space in board.trail] == [space.kind for space in before]
    assert math.dist(board.trail[20].at, before[20].at) < 40


def test_a_temple_is_not_opened_as_a_trail():
    with pytest.raises(ContentError, match="it is a temple"):
        open_draft(temples.STARTER, PERILS)


def test_every_tile_has_its_picture_beside_the_map(tmp_path):
    write_tile_pictures(tmp_path)
    images = list(ElementTree.parse(saved(new_draft(), tmp_path / "ours.tmx")).iter("image"))
    assert images and all((tmp_path / image.get("source")).read_bytes()[1:4] == b"PNG" for image in images)


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_a_trail_that_tiled_has_saved_again_is_the_same_trail(tmp_path):
    made = playable(replace(snake(), title="Ours"))
    write_tile_pictures(tmp_path)
    command = ["tiled", "--export-map", "tmx", saved(made.draft, tmp_path / "a.tmx"), tmp_path / "b.tmx"]
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True, timeout=60)
    assert load_board(tmp_path / "b.tmx") == made.board
    assert stamp(open_draft(tmp_path / "b.tmx", PERILS), "zartak").supplied
