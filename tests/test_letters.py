import pytest

from game.letters import first_letters, letters, reads_leftwards, visible

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WHOLE = ["e\u0308", "क्षि", "น้ำ", "שָׂ", "\u1100\u1175\u11b7", "👍🏽", "🇬🇧", FAMILY, SCOTLAND]


@pytest.mark.parametrize("letter", WHOLE, ids=ascii)
def test_a_letter_is_counted_once_and_never_cut(letter):
    assert letters(f"a{letter}{letter}") == ["a", letter, letter]
    assert first_letters("a" + letter * 40, 16) == "a" + letter * 15


def test_a_heap_of_accents_is_left_out_whole():
    assert first_letters("Ab" + "\u0301" * 5000, 16) == "A"


def test_only_what_is_no_part_of_a_spelling_is_taken_out():
    assert visible("A\0\u200b\u202e\ud800e\u0308") == "Aë"
    for kept in (FAMILY, SCOTLAND, "علی\u200cرضی", "\U0001fa77"):
        assert visible(kept) == kept


def test_a_line_reads_leftwards_only_if_all_its_words_do():
    assert reads_leftwards("שרה 2!") and reads_leftwards("علي")
    assert not any(map(reads_leftwards, ("שרה wins!", "Mia", "12", "")))
