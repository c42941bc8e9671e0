"""Home-made cards as files: their numbers, gifts and damage."""

import json
import shutil
import wave
from io import BytesIO

import pytest
from msgspec.structs import replace

from game.content.check import check_own_cards
from game.content.files import ContentError
from game.creations import deleted
from tests.cards import card_files, keep_card
from tests.shipped import STORIES


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def gift_of(home, card):
    return card_files(home).pack(card_files(home).path_of(card))


def silence(seconds, rate=44_100):
    content = BytesIO()
    with wave.open(content, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(bytes(2 * rate * seconds))
    return content.getvalue()


def test_a_gift_keeps_its_identity_and_takes_no_cards_number(home, tmp_path):
    theirs, files = keep_card(tmp_path / "friend", title="Theirs"), card_files(home)
    ours = keep_card(home, title="Ours")
    assert ours.number == theirs.number == 1001
    before = everything_in(home)
    added = files.add(gift_of(tmp_path / "friend", theirs), "")
    assert added.is_new and files.read(added.path) == replace(theirs, number=1002)
    assert everything_in(home).items() >= before.items()
    assert files.add(gift_of(tmp_path / "friend", theirs), "") == (added.path, False)


def test_a_gift_keeps_a_number_that_is_free(home, tmp_path):
    third = [keep_card(tmp_path / "friend", seconds=0) for _ in range(3)][-1]
    assert card_files(home).add(gift_of(tmp_path / "friend", third), "").path.name == "1003"


def test_a_changed_card_that_comes_back_is_another_card(home):
    card, files = keep_card(home), card_files(home)
    gift = gift_of(home, card)
    files.save(replace(card, title="Changed since"))
    other = files.read(files.add(gift, "").path)
    assert other.id != card.id and other.number == 1002
    assert files.read(files.path_of(card)).title == "Changed since"


def test_the_number_of_a_deleted_or_unsaved_card_is_not_given_away(home, tmp_path):
    card, files = keep_card(home), card_files(home)
    deleted.delete(home, files, files.path_of(card))
    assert files.new().number == files.new().number == 1002
    added = files.add(gift_of(tmp_path / "friend", keep_card(tmp_path / "friend", title="Theirs")), "")
    assert added.path.name == "1003"
    assert files.read(deleted.take_back(files, deleted.deleted(home, "card")[0])) == card


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"set": "moon"}, "no set called 'moon'"),
        ({"set": "hippo"}, "no set called 'hippo'"),
        ({"puppets": [{"role": 0, "puppet": "dragon", "x": 1, "y": 1}]}, "no puppet called 'dragon'"),
        ({"puppets": []}, "the explorer"),
        ({"challenge": 72}, "no challenge 72"),
        ({"pile": "bog"}, "no pile called 'bog'"),
        ({"pile": "bat-caves", "challenge": 40}, "passed or failed"),
        ({"story": {"file": f"story-{0:016}.wav", "seconds": float("nan"), "phrases": []}}, "seconds"),
        ({"version": 2}, "newer"),
        ({"number": 6}, "number"),
        ({"story": {"file": "../family.json", "seconds": 3, "phrases": [{"start": 0, "end": 1}]}}, "file"),
    ],
)
def test_a_bad_card_is_refused_by_name(home, tmp_path, change, cause):
    gift = gift_of(tmp_path / "friend", keep_card(tmp_path / "friend"))
    with pytest.raises(ValueError, match=cause):
        card_files(home).add(
            {**gift, "card.json": json.dumps(json.loads(gift["card.json"]) | change).encode()}, ""
        )
    assert not home.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda wav: b"", "missing or damaged"),
        (lambda wav: wav[:5000], "missing or damaged"),
        (lambda wav: silence(3, rate=8000), "44.1 kHz"),
        (lambda wav: silence(200, rate=8000), "3 minutes"),
        (lambda wav: silence(1), "not as long"),
    ],
)
def test_a_bad_recording_is_refused(home, tmp_path, spoil, cause):
    gift = gift_of(tmp_path / "friend", keep_card(tmp_path / "friend"))
    with pytest.raises(ValueError, match=cause):
        card_files(home).add({**gift, "story.wav": spoil(gift["story.wav"])}, "")
    assert not home.exists()


def test_a_damaged_card_is_named_left_alone_and_keeps_no_other_out(home):
    broken, whole = keep_card(home), keep_card(home)
    file = home / "cards" / "1001" / "card.json"
    file.write_bytes(file.read_bytes()[:70])
    before = everything_in(home)
    cards, (fault,) = STORIES.for_family(home).read_own()
    assert cards == [whole] and fault.path == file and "damaged" in fault.cause
    assert card_files(home).new().number not in (broken.number, whole.number)
    with pytest.raises(ContentError, match="1001"):
        check_own_cards(STORIES.for_family(home))
    assert everything_in(home) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_card_that_was_copied_and_saved_by_hand_is_read(home, encoding):
    card = keep_card(home, title="Zoë")
    file = shutil.copytree(home / "cards" / "1001", home / "cards" / "1005") / "card.json"
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert STORIES.for_family(home).read_own() == ([card, replace(card, number=1005)], [])
    assert check_own_cards(STORIES.for_family(home)) == "home-made cards: 2"
