import subprocess
import sys

import numpy as np
import pygame
import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTCollection

from game.engine import lettering
from game.engine.lettering import Style, fonts, shaping
from game.letters import letters
from game.paths import DATA
from tests.engine.lettering.made_fonts import make_font, name_of
from tools.screenshots.names import NAMES

BLACK = Style(40, "#000000")
OUTLINED = Style(40, "#ffffff", edge="#0000ff")


def drawn(text, style=BLACK, width=2000, height=60):
    return lettering.render(lettering.fit(text, style.face, style.size, width, height), style, "centre", 1)


def count(picture, colour):
    solid = pygame.surfarray.array_alpha(picture) > 250
    return np.sum(solid & (abs(pygame.surfarray.array3d(picture).astype(int) - colour) < 6).all(axis=2))


def glyph_names(line):
    return [glyph.font.get_glyph_name(glyph.number) for glyph in shaping.shape(line, "display").glyphs]


def standing(line):
    """The line's letters as they stand on the screen, from left to right."""
    runs = shaping.runs(line, "display")
    return "".join("".join(letters(run.text)[:: -1 if run.right_to_left else 1]) for run in runs)


@pytest.mark.parametrize("face", ["display", "text"])
@pytest.mark.parametrize(
    "words", ["Żółć Łęg ğş", "Příšera Zoë", "Nguyễn", "Река Ποτάμι", "Zoe\u0308"], ids=ascii
)
def test_european_and_vietnamese_letters_need_no_font_of_the_laptop(font_folder, words, face):
    (line,) = lettering.fit(words, face, 40, 2000, 60).lines
    glyphs = shaping.shape(line, face).glyphs
    assert lettering.can_draw(words) and len(glyphs) == len(letters(words))
    assert all(glyph.number for glyph in glyphs)


@pytest.mark.parametrize("face", ["display", "text"])
def test_both_typefaces_have_every_plain_letter(face):
    plain = "".join(filter(lettering._is_plain, map(chr, range(0x2100))))
    assert "é" in plain and fonts.has_letters(fonts.own_font(face), plain)


def test_a_word_keeps_to_one_font_and_the_sentence_to_its_own(font_folder):
    assert [run.font for run in shaping.runs("Żaneta", "display")] == [fonts.own_font("text")]
    assert shaping.runs("Даша wins", "display")[-1].font is fonts.own_font("display")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("אבג", "גבא"),
        ("אבג wins!", "גבא wins!"),
        ("It is אב גד's turn.", "It is דג בא's turn."),
        ("אבג: 3 to go", "גבא: 3 to go"),
        ("אבג 12!", "!12 גבא"),
        ("אבג 🐯 wins!", "🐯 גבא wins!"),
        ("אב (ג) wins!", ")ג( בא wins!"),  # shaping mirrors the brackets
        ("Mia (אב) wins!", "Mia (בא) wins!"),
    ],
    ids=ascii,
)
def test_right_to_left_names_stand_in_order_inside_english(font_folder, line, expected):
    assert standing(line) == expected


def test_arabic_is_joined_from_the_right(font_folder):
    make_font("علي", joining=True).save(font_folder / "any.ttf")
    forms = [f"{name_of('ي')}.fina", f"{name_of('ل')}.medi", f"{name_of('ع')}.init"]
    assert glyph_names("علي wins")[:3] == forms


def test_a_hindi_vowel_goes_before_its_consonant(font_folder):
    make_font("कि").save(font_folder / "any.ttf")
    assert glyph_names("कि") == [name_of("ि"), name_of("क")]


def test_the_bold_font_of_a_collection_is_found_among_broken_files(font_folder):
    (font_folder / "a-broken.ttf").write_bytes(b"no font")
    (font_folder / "an-empty.otf").touch()
    make_font("王").save(font_folder / "LastResort.otf")
    collection = TTCollection()
    collection.fonts = [make_font("明", 300), make_font("明", 700)]
    collection.save(font_folder / "both.ttc")
    (run,) = shaping.runs("明", "text")
    assert run.font.get_style_value(hb.StyleTag.WEIGHT) == 700
    assert not lettering.can_draw("王")


def test_chinese_letters_in_a_japanese_name_take_the_japanese_font(font_folder):
    make_font("田さー", 600).save(font_folder / "msyhbd.ttc")
    make_font("田さー", 700).save(font_folder / "YuGothB.ttc")
    for name, weight in (("田", 600), ("田さー", 700)):
        (run,) = shaping.runs(name, "text")
        assert run.font.get_style_value(hb.StyleTag.WEIGHT) == weight


@pytest.mark.parametrize("colour", ["layers", "paint", "bitmap"])
def test_an_emoji_keeps_its_colour_inside_an_outline(font_folder, colour):
    make_font("🐯").save(font_folder / "segoeuib.ttf")
    make_font("🐯", colour=colour).save(font_folder / "seguiemj.ttf")
    picture = drawn("🐯", OUTLINED)
    assert count(picture, (255, 0, 0)) == pytest.approx(32 * 28, rel=0.08)
    assert count(picture, (0, 0, 255)) > 250 and not count(picture, (255, 255, 255))


def test_a_foreign_letter_stands_on_the_baseline_of_the_english(font_folder):
    make_font("明").save(font_folder / "any.ttf")
    pictures = [drawn(text) for text in ("H", "明", "H明")]
    feet = [picture.get_bounding_rect(128).bottom - picture.height / 2 for picture in pictures]
    assert max(feet) - min(feet) <= 1


def test_words_with_no_spaces_wrap_and_are_cut_between_letters(font_folder):
    make_font("明कि").save(font_folder / "any.ttf")
    wrapped = lettering.fit("明" * 12, "text", 26, 110, 100)
    assert wrapped.whole and wrapped.lines == ("明" * 4,) * 3
    cut = lettering.fit("कि" * 9, "text", 26, 170, 30)
    assert not cut.whole and cut.lines == ("किकि…",)


def test_a_condensed_line_stays_inside_its_box(font_folder):
    make_font("明").save(font_folder / "any.ttf")
    assert 190 <= drawn("明" * 12, width=200, height=30).get_bounding_rect().w <= 210


def test_a_letter_that_no_font_has_is_a_box_not_a_blank(font_folder):
    assert not lettering.can_draw("Mia 明") and not lettering.can_draw("🐯")
    assert drawn("明").get_bounding_rect().w > 10


@pytest.mark.parametrize(
    "text", ["", "\0", "\u200d", "\ud800", "\u0301", "\u202eא\u2066", "א\n\nb", "\u0378א"], ids=ascii
)
def test_no_text_is_too_odd_to_draw(text):
    for width in (1, 500):
        assert drawn(text, OUTLINED, width, 200).height > 0


@pytest.mark.parametrize("script", NAMES)
def test_the_laptops_own_fonts_draw_a_name_whole(script):
    name = NAMES[script]
    if not lettering.can_draw(name):
        pytest.skip(f"this machine has no font for {script}")
    assert all(glyph.number for glyph in shaping.shape(f"{name} wins!", "display").glyphs)
    ink = drawn(name).get_bounding_rect()
    assert ink.w == pytest.approx(lettering.measure(name, "display", 40), abs=16)
    assert ink.h > 18 and drawn(name).get_rect().inflate(-2, -2).contains(ink)


def test_english_loads_none_of_the_libraries_for_other_scripts():
    program = (
        "import sys; from tools.play.pilot import Pilot; pilot = Pilot(); pilot.flow.home();"
        "pilot.picture(); pilot.click('treasure'); pilot.picture(); pilot.close();"
        "sys.exit(' '.join({'regex', 'uharfbuzz', 'bidi'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", program], cwd=DATA, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_words_look_the_same_after_more_sizes_have_been_used_than_are_kept():
    def pixels(size):
        return pygame.image.tobytes(drawn("Hello", BLACK._replace(size=size), height=200), "RGBA")

    sizes = range(26, 26 + 2 * lettering._SIZES_KEPT)
    first = {size: pixels(size) for size in sizes}
    assert len(set(first.values())) == len(sizes)
    assert {size: pixels(size) for size in reversed(sizes)} == first
    assert len(lettering._fonts["display"]) == lettering._SIZES_KEPT
