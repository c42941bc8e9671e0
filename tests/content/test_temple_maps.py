from random import Random

import pytest

from game.content import own
from game.content.files import ContentError
from game.content.temple_maps import TempleMap
from game.content.temples import STARTER, TEMPLES, load_temple, plan_of
from game.content.tiled import read_xml
from game.rules.problems.blocks import EMPTY_SITE
from game.scenes.workshop.temple.surprise import finished
from tools.play.temples import GATEWAY

STARTER_TEXT = STARTER.read_text(encoding="utf-8")
CUBE = STARTER_TEXT[STARTER_TEXT.index('  <object id="4"') : STARTER_TEXT.index('  <object id="5"')]


@pytest.fixture
def file(home):
    (home / "temples").mkdir(parents=True)
    return home / "temples" / "Tower.tmx"


def edited(file, *changes):
    text = STARTER_TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")
    return TempleMap(file)


def test_every_shipped_temple_opens_as_its_card_shows_it():
    for path in TEMPLES.glob("*.tmx"):
        assert plan_of(TempleMap(path).site) == load_temple(path)


def test_any_temple_is_read_back_as_it_was_built(file):
    starter = TempleMap(STARTER)
    for seed in range(20):
        site = finished(EMPTY_SITE, Random(seed))
        file.write_bytes(starter.content(site))
        assert TempleMap(file).site == site
        assert load_temple(file) == plan_of(site)


def test_a_half_built_temple_is_left_out_of_games_without_a_word(file, home):
    half = (*GATEWAY[:3], *EMPTY_SITE[3:])
    file.write_bytes(TempleMap(STARTER).content(half))
    assert TempleMap(file).site == half
    assert own.temples(home) == ((), [])
    file.write_bytes(TempleMap(file).content(GATEWAY))
    assert own.temples(home) == ((plan_of(GATEWAY),), [])
    assert b"unfinished" not in file.read_bytes()


def test_what_the_workshop_does_not_understand_is_kept(file):
    notes = (
        '<objectgroup id="7" name="Zoë"><object id="9" x="1" y="2"><text>Hello</text></object></objectgroup>'
    )
    colour = '<properties><property name="colour" value="pink"/></properties>'
    opened = edited(
        file,
        (
            " <objectgroup color",
            f'<!-- mine -->{colour}{notes}<group offsetx="640"><objectgroup offsety="-64" color',
        ),
        (" </objectgroup>\n", "</objectgroup></group>"),
        ('width="11" height="7" tilew', 'width="30" height="6" tilew'),
        ('name="cube" type="cube" x="320" y="256">', f'name="My cube" class="cube" x="320" y="256">{colour}'),
    )
    assert plan_of(opened.site) == load_temple(STARTER)
    file.write_bytes(opened.content(GATEWAY))
    root = read_xml(file)
    assert b"<!-- mine -->" in file.read_bytes()
    assert load_temple(file) == plan_of(GATEWAY)
    assert root.find("objectgroup[@name='Zoë']/object/text").text == "Hello"
    assert root.find("properties/property").get("value") == "pink"
    assert root.find(".//object[@name='My cube']/properties/property").get("value") == "pink"


@pytest.mark.parametrize(
    "change", [(CUBE, ""), ('x="320" y="256"', 'x="350" y="256"'), ('x="320" y="256"', 'x="0" y="0"')]
)
def test_a_block_that_went_wrong_in_tiled_is_in_the_tray_and_can_be_mended(file, change):
    opened = edited(file, change)
    assert [block.shape for block in opened.site if block] == ["pillar", "pillar", "beam", "arch", "steps"]
    file.write_bytes(opened.content(GATEWAY))
    assert load_temple(file) == plan_of(GATEWAY)


def test_blocks_need_no_numbers_of_their_own(file):
    file.write_bytes(edited(file, ('id="2"', 'id="1"'), ('id="3" ', "")).content(GATEWAY))
    assert load_temple(file) == plan_of(GATEWAY)


def test_a_seventh_block_is_not_thrown_away(file):
    with pytest.raises(ContentError, match="too many of the class cube"):
        edited(file, (CUBE, CUBE + CUBE.replace('id="4"', 'id="8"')))
