import zlib

import platformdirs
import pytest

from game.content import own
from game.content.files import ContentError
from game.content.temples import STARTER, TEMPLES
from game.content.tiled import MAX_BYTES
from game.creations import gift
from game.creations.gift import Gift, encode
from game.creations.maps import MAP, Temples, Trails
from tests.shipped import STORIES

TEMPLE = STARTER.read_bytes()
GOOD = encode(Gift("temple", "Tower", {MAP: TEMPLE}))
OUTSIDE = TEMPLE.replace(b" <objectgroup", b'<tileset firstgid="1" source="../a.tsx"/><objectgroup')


def signed(body, version=gift.VERSION):
    return gift.SIGNATURE + bytes([version]) + zlib.crc32(body).to_bytes(4) + body


def receive(home, content):
    file = home.parent / "dropped.jungle"
    file.write_bytes(content)
    return gift.receive(file, [Temples(home), Trails(home, STORIES.perils)])[1]


def test_a_gift_replaces_nothing_and_makes_no_double(home):
    other = next(TEMPLES.glob("*.tmx")).read_bytes()
    ours = own.start_map(home, "temple", "tower (gift)", other)
    added = receive(home, GOOD)
    assert added.is_new and added.path.read_bytes() == TEMPLE and ours.read_bytes() == other
    assert receive(home, GOOD) == (added.path, False)
    assert len(Temples(home).made()) == 2


@pytest.mark.parametrize(
    "title", ["../../up", "C:\\x", "", ".hidden", "CON.", "a\0b\n", "🐯" * 300, "{0}%s*"]
)
def test_a_title_cannot_choose_where_a_gift_is_kept(home, title):
    added = receive(home, encode(Gift("temple", title, {MAP: TEMPLE})))
    assert [path for path in home.rglob("*") if path.is_file()] == [added.path] == Temples(home).made()
    assert not own.WINDOWS_DEVICE.fullmatch(added.path.name)


REFUSED = {
    "empty": (b"", "damaged"),
    "cut": (GOOD[:-9], "did not all arrive"),
    "changed": (GOOD.replace(b"320", b"384"), "damaged"),
    "newer": (signed(b"?", version=2), "newer Jungle Expedition"),
    "nested": (signed(b"\x81\xa1x" + b"\x91" * 100_000), "damaged"),
    "kind": (encode(Gift("program", "A", {})), "not a trail, a temple or a card"),
    "no map": (encode(Gift("temple", "A", {})), "map is missing"),
    "extra": (encode(Gift("temple", "A", {MAP: TEMPLE, "../family.json": b"{}"})), "no part of a temple"),
    "many": (encode(Gift("temple", "A", {str(n): b"" for n in range(99)})), "damaged"),
    "large map": (encode(Gift("temple", "A", {MAP: bytes(MAX_BYTES + 1)})), "limit of 2,000,000"),
    "large": (gift.SIGNATURE + bytes(gift.MAX_BYTES), "limit of 20,000,000"),
    "other file": (encode(Gift("temple", "A", {MAP: OUTSIDE})), "tileset from another file"),
    "deep": (
        encode(
            Gift(
                "temple",
                "A",
                {MAP: TEMPLE.replace(b"</map>", b"<group>" * 5000 + b"</group>" * 5000 + b"</map>")},
            )
        ),
        "nested",
    ),
    "falls": (encode(Gift("temple", "A", {MAP: TEMPLE.replace(b'y="64"', b'y="0"')})), "cannot stand"),
    "wrong kind": (encode(Gift("trail", "A", {MAP: TEMPLE})), "temple"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_gift_is_refused_with_its_cause_and_writes_nothing(home, name):
    content, cause = REFUSED[name]
    with pytest.raises(ContentError) as refusal:
        receive(home, content)
    assert cause in refusal.value.cause and refusal.value.path.name == "dropped.jungle"
    assert not home.exists()


def test_a_full_shelf_refuses_a_gift(home, monkeypatch):
    monkeypatch.setattr(Temples, "most", 1)
    own.start_map(home, "temple", "Ours", next(TEMPLES.glob("*.tmx")).read_bytes())
    with pytest.raises(ContentError, match="delete one in the workshop"):
        receive(home, GOOD)


def test_a_tileset_in_another_file_goes_with_its_map(home, tmp_path):
    path = own.start_map(home, "temple", "Tower", OUTSIDE)
    (home / "a.tsx").write_text(
        '<tileset name="stones" tilewidth="8" tileheight="8"><tile id="0"/></tileset>'
    )
    file = gift.give(Temples(home), path, tmp_path / "out")
    _, added = gift.receive(file, [Temples(tmp_path / "friend")])
    assert b'name="stones"' in added.path.read_bytes()


def test_giving_twice_makes_one_file_which_is_known_under_any_name(home, tmp_path):
    path = own.start_map(home, "temple", "Tower")
    file = gift.give(Temples(home), path, tmp_path / "out")
    assert gift.give(Temples(home), path, tmp_path / "out") == file
    assert [each.name for each in file.parent.iterdir()] == ["Jungle Temple - Tower.jungle"]
    assert gift.is_gift(file.rename(file.with_name("attachment.bin"))) and not gift.is_gift(path)


def test_gifts_go_to_downloads_unless_the_data_folder_was_chosen(home):
    usual = platformdirs.user_data_path("jungle-expedition", False)
    assert gift.gifts_folder(usual).parent == platformdirs.user_downloads_path()
    assert gift.gifts_folder(home).parent == home
