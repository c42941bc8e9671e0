import os
import platform
import shutil
import sys

import pytest

from game.content import boards, own, temples
from game.content.files import ContentError
from tests.content.maps import Draft
from tests.shipped import load_board

JSON_MAP = '{ "height":30,\n "layers":[],\n "tilesets":[{"tilecount":3}],\n "type":"map"}'
JSON_TILESET = '{ "columns":0,\n "tilecount":3,\n "type":"tileset"}'


def put(home, name, text):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def causes(home, kind):
    if kind == "temple":
        return [fault.cause for fault in own.temples(home)[1]]
    (path,) = own.map_files(home, "board")
    with pytest.raises(ContentError) as fault:
        load_board(path)
    return [fault.value.cause]


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        *[
            (name, name)
            for name in ("ज्वालामुखी", "ภูเขาไฟน้ำ", "Mia\u2019s", "St. Ives (2)!", "🌋", "علی\u200cرضی")
        ],
        ("Zoe\u0308", "Zoë"),
        (" Our\u00a0 garden.TMX ", "Our garden"),
        ("कि" * 35, "कि" * 35),
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_a_new_map_takes_a_name_in_any_script(home, typed, stem):
    assert own.start_map(home, "temple", typed) == home / "temples" / f"{stem}.tmx"
    assert len(own.temples(home)[0]) == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../x", r"no place for that '\.'"),
        ("a/b", "no place for that '/'"),
        ("a:b", "no place for that ':'"),
        ("Why?", r"no place for that '\?'"),
        (" \u200b.tmx", "empty"),
        ("x" * 61, "too long"),
        ("क्षि" * 30, "too long"),
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_a_name_that_no_file_can_have_is_refused_for_its_own_reason(home, name, cause):
    with pytest.raises(ContentError, match=cause):
        own.start_map(home, "temple", name)
    assert not home.exists()


@pytest.mark.parametrize(
    "name", ["con", "NUL", "Aux.tmx", "com1", "lpt9", "prn ", "con.2", "nul .x", "COM¹", "conin$"], ids=ascii
)
def test_a_name_that_windows_keeps_is_refused_there(home, monkeypatch, name):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with pytest.raises(ContentError, match="keeps that name for a device: choose another"):
        own.start_map(home, "temple", name)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps the name")
def test_elsewhere_that_name_is_a_file(home):
    assert own.start_map(home, "temple", "con").is_file()


@pytest.mark.parametrize("kind", ["board", "temple"])
@pytest.mark.parametrize("name", ["ours.tmj", "ours.TMJ", "ours.json", "ours.tmx"])
def test_a_json_map_is_told_of_with_its_cure(home, kind, name):
    put(home, f"{kind}s/{name}", "\ufeff" + JSON_MAP)
    (cause,) = causes(home, kind)
    assert "saved as JSON" in cause and "Save As" in cause


def test_a_json_map_is_told_of_only_until_it_is_saved_as_tmx(home):
    old = put(home, "temples/ours.tmj", JSON_MAP)
    new = own.start_map(home, "temple", "ours")
    os.utime(old, (1e9, 1e9))
    assert causes(home, "temple") == []
    os.utime(new, (9e8, 9e8))
    assert len(causes(home, "temple")) == 1


def test_a_map_that_ends_in_xml_opens_and_other_files_are_left_alone(home):
    put(home, "temples/ours.xml", temples.STARTER.read_text(encoding="utf-8"))
    for name, text in (("tiles.tsj", JSON_TILESET), ("tiles.json", JSON_TILESET), ("notes.txt", "<map >")):
        put(home, f"temples/{name}", text)
    assert own.temples(home) == ((temples.load_temple(temples.STARTER),), [])


def test_a_json_tileset_is_told_of_with_its_cure(tmp_path):
    draft = Draft(tmp_path)
    draft.root.find("tileset").set("source", "tiles.tsj")
    put(tmp_path, "tiles.tsj", JSON_TILESET)
    with pytest.raises(
        ContentError, match=r"its tileset 'tiles.tsj' is saved as JSON.*: click Embed Tileset"
    ):
        draft.load()


@pytest.mark.parametrize(
    ("name", "text"), [("tiles.tsj", JSON_TILESET), ("tiles.tsx", "<tileset/>")], ids=["tsj", "tsx"]
)
def test_a_tileset_given_as_a_map_is_called_one(tmp_path, name, text):
    with pytest.raises(ContentError, match="it is a tileset, not a map: give the"):
        load_board(put(tmp_path, name, text))


def test_a_map_of_the_other_kind_is_sent_to_its_folder(home):
    shutil.copy(temples.STARTER, put(home, "boards/tower.tmx", ""))
    shutil.copy(boards.STARTER, put(home, "temples/volcano.tmx", ""))
    (as_board,), (as_temple,) = causes(home, "board"), causes(home, "temple")
    assert as_board.startswith("it is a temple, not a board: put it in the temples folder")
    assert as_temple == "it is a board, not a temple: move it to the boards folder"


def test_a_label_is_counted_in_letters_as_they_are_seen(tmp_path):
    draft = Draft(tmp_path)
    draft.find("zartak").set("name", "क्षि" * 24)
    assert "क्षि" * 24 in [landmark.label for landmark in draft.load().landmarks]
    draft.find("zartak").set("name", "क्षि" * 25)
    with pytest.raises(ContentError, match="keep to 24 letters"):
        draft.load()
