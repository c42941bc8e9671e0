import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.files import ContentError
from game.content.temples import STARTER, load_temple
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, TURNS, Placed
from game.rules.problems.table import kind_of
from game.rules.problems.temple import LiftBlock, PlaceBlock
from tests.rules.treasure.scenario import BOX, Game

TEMPLES = [card for card in BOX.cards if kind_of(card) == "temple"]
PILLAR, OTHER_PILLAR, BEAM, CUBE, ARCH, STEPS = range(6)


def site():
    game = Game()
    game.face(TEMPLES[0])
    return game


def drop(game, block, x, y=None, turn=0):
    top = blocks.SITE_HEIGHT - blocks.extent(BLOCKS[block], turn)[1]
    assert game.act(PlaceBlock(block, Placed(BLOCKS[block], turn, x, top if y is None else y)))
    return game.table.problem.site[block]


def test_the_twenty_temples_all_differ():
    assert all(blocks.is_built(a.plan, b.plan) == (a is b) for a in TEMPLES for b in TEMPLES)


@pytest.mark.parametrize("card", TEMPLES)
def test_every_temple_can_be_built_and_counts_wherever_it_stands(card):
    left = min(block.x for block in card.plan)
    for shift in (0, -left):
        game = Game()
        game.face(card)
        game.build(tuple(replace(block, x=block.x + shift) for block in card.plan))
        assert game.state.expedition.solved == (card,)


def test_like_blocks_are_interchangeable():
    plan = TEMPLES[0].plan
    assert blocks.is_built(plan[::-1], plan)
    assert not blocks.is_built((*plan[1:], None), plan)


def test_a_block_drops_until_it_is_supported():
    game = site()
    assert (drop(game, PILLAR, 5).y, drop(game, BEAM, 3).y, drop(game, CUBE, 0).y) == (0, 3, 0)


def test_a_block_that_cannot_balance_tumbles_and_upsets_no_other():
    game = site()
    pillar = drop(game, PILLAR, 5)
    assert drop(game, BEAM, 4) is None
    assert game.table.problem.site[PILLAR] == pillar


def test_the_cube_can_be_slipped_into_the_arch():
    game = site()
    drop(game, ARCH, 4)
    assert drop(game, CUBE, 5, y=0).y == 0


def test_lifting_a_block_lets_those_above_it_drop_or_tumble():
    game = site()
    for block, x in ((PILLAR, 3), (OTHER_PILLAR, 7), (BEAM, 3), (CUBE, 5)):
        drop(game, block, x)
    game.act(LiftBlock(PILLAR))
    assert game.table.problem.site[BEAM] is None and game.table.problem.site[CUBE].y == 0


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*(st.integers(0, most) for most in (5, 3, 10, 6))), max_size=25))
def test_whatever_is_dropped_the_site_holds_only_blocks_that_stand(drops):
    game = site()
    for block, turn, x, y in drops:
        game.act(PlaceBlock(block, Placed(BLOCKS[block], turn % TURNS[BLOCKS[block]], x, y)))
        now = game.table.problem.site
        assert all(blocks.stands(with_item(now, n, None), each) for n, each in enumerate(now) if each)


def edited(tmp_path, old, new):
    text = STARTER.read_text()
    assert old in text
    path = tmp_path / "mine.tmx"
    path.write_bytes(text.replace(old, new).encode())
    return path


@pytest.mark.parametrize(
    ("old", "new"),
    [(' type="', ' class="'), ("\n", "\r\n"), ("<?xml", "\ufeff<?xml"), ('type="arch"', 'type=" Arch "')],
)
def test_a_temple_is_the_same_however_it_was_saved(tmp_path, old, new):
    assert load_temple(edited(tmp_path, old, new)) == load_temple(STARTER)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('type="steps" x="256" y="64"', 'type="steps" x="0" y="64"', r"the steps \(object 6\) cannot stand"),
        ('type="cube" x="320" y="256"', 'type="cube" x="320" y="192"', "overlaps another block"),
        ('type="cube" x="320"', 'type="cube" x="350"', r"the cube \(object 4\) is off the grid"),
        ('type="cube" x="320" y="256"', 'type="cube" x="320" y="448"', "below the bottom"),
        ('type="cube" x="320"', 'type="cube" x="1280"', "too big"),
        ('type="cube"', 'type="rock"', "0 of the class cube"),
        ("0,0 320,0 320,64 0,64", "0,0 256,0 256,64 0,64", r"the beam \(object 3\) has lost its shape"),
    ],
)
def test_a_faulty_temple_is_refused_with_the_object_and_the_cure(tmp_path, old, new, cause):
    with pytest.raises(ContentError, match=f"mine.tmx: .*{cause}"):
        load_temple(edited(tmp_path, old, new))
