from random import Random

import pygame
import pytest

from game.content import own
from game.content.temples import STARTER, load_temple, plan_of
from game.creations.maps import Temples
from game.engine.geometry import STAGE
from game.rules.problems.blocks import EMPTY_SITE, Placed
from game.scenes.pointing import GESTURE_MS, LENGTH, WIDTH
from game.scenes.problems.site import SLOTS, centre
from game.scenes.workshop.temple import guests, surprise
from game.scenes.workshop.temple.builder import SURPRISE
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.temples import GATEWAY, build_a_temple, place


@pytest.fixture
def builder(pilot):
    pilot.flow.home()
    pilot.click("workshop")
    pilot.click("new-temple")
    return pilot.stage.scene


def saved(pilot):
    pilot.store.writer.wait()
    plans, faults = own.temples(pilot.store.folder)
    assert not faults
    return plans


@pytest.mark.parametrize("hands", [Pointer, Keyboard, Gamepad])
def test_a_temple_is_built_saved_and_played(pilot, builder, hands):
    build_a_temple(hands(pilot))
    assert saved(pilot) == (plan_of(GATEWAY),)
    hands(pilot).press("play")
    hands(pilot).press("pile")
    assert pilot.stage.scene.table.card.plan == plan_of(GATEWAY)
    pilot.click("back")
    assert pilot.stage.scene is builder


def test_undo_and_redo_are_saved_too(pilot, builder):
    build_a_temple(Pointer(pilot))
    pilot.click("undo")
    assert saved(pilot) == () and builder.hand.site.count(None) == 1
    pilot.click("redo")
    assert saved(pilot) == (plan_of(GATEWAY),)


def test_an_empty_site_leaves_no_file(pilot, builder):
    pilot.drag(SLOTS[0].centre, centre(GATEWAY[0]))
    pilot.store.writer.wait()
    assert builder.value[0] == GATEWAY[0] and builder.path.exists()
    pilot.click("undo")
    pilot.click("back")
    assert not builder.path.exists()


def test_a_block_that_cannot_stand_goes_back_to_the_tray(pilot, builder):
    place(Pointer(pilot), 0, GATEWAY[0])
    place(Pointer(pilot), 2, Placed("beam", 0, 3, 3))
    assert builder.value == (GATEWAY[0], *EMPTY_SITE[1:])


def test_escape_puts_a_lifted_block_back_with_all_that_it_held_up(pilot, builder):
    build_a_temple(Pointer(pilot))
    pilot.click("block-0")
    assert builder.hand.site.count(None) > 1
    pilot.key(pygame.KSCAN_ESCAPE)
    assert pilot.stage.scene is builder and builder.hand.site == builder.value == GATEWAY


def test_playing_too_soon_has_the_parrot_point_at_the_tray(pilot, builder):
    pilot.click("play")
    assert pilot.stage.scene is builder and builder.parrot.pointing_at == SLOTS[0].centre


def test_the_dice_finishes_a_temple_round_the_childs_blocks_and_rolls_again(pilot, builder):
    place(Pointer(pilot), 0, GATEWAY[0])
    temples = set()
    for _ in range(3):
        pilot.click("surprise")
        pilot.wait_until(lambda: builder.playable)
        assert builder.value[0] == GATEWAY[0] and builder.hand.site == builder.value
        temples.add(*saved(pilot))
    assert len(temples) > 1


def test_neither_the_dice_nor_the_monkey_loses_a_finished_temple(pilot, builder):
    build_a_temple(Pointer(pilot))
    assert "surprise" not in pilot.targets()
    pilot.click("knock-down")
    assert builder.hand.site == EMPTY_SITE
    pilot.click("back")
    assert saved(pilot) == (plan_of(GATEWAY),)


def test_another_temple_leaves_the_first_on_the_shelf(pilot, builder):
    build_a_temple(Pointer(pilot))
    pilot.click("another")
    pilot.click("surprise")
    assert len(saved(pilot)) == 2 and plan_of(GATEWAY) in saved(pilot)


def test_a_map_from_tiled_is_the_same_file_after_an_undo(pilot, home):
    path = own.start_map(home, "temple", "Tower")
    pilot.flow.home()
    for target in ("workshop", "temple-0", "change", "block-5", "tray"):
        pilot.click(target)
    assert saved(pilot) == ()
    pilot.click("undo")
    pilot.click("back")
    assert path.read_bytes() == STARTER.read_bytes()


@pytest.mark.parametrize("first", [[], ["block-5", "tray"]])
def test_building_after_a_knock_down_makes_a_new_temple(pilot, builder, first):
    build_a_temple(Pointer(pilot))
    for target in ("play", "back", *first, "knock-down", "surprise", "back"):
        pilot.click(target)
    assert len(saved(pilot)) == 2 and plan_of(GATEWAY) in saved(pilot)


def test_the_dice_does_not_build_over_a_finished_temple_that_has_lost_a_block(pilot, builder):
    build_a_temple(Pointer(pilot))
    first = builder.path
    for target in ("block-5", "tray", "surprise", "back"):
        pilot.click(target)
    assert len(list(first.parent.glob("*.tmx"))) == 2 and load_temple(first) == plan_of(GATEWAY)


def test_undoing_a_knock_down_goes_back_to_the_same_file(pilot, builder):
    build_a_temple(Pointer(pilot))
    first = builder.path
    for target in ("knock-down", "surprise", "undo", "undo"):
        pilot.click(target)
    assert (builder.path, builder.value, saved(pilot)) == (first, GATEWAY, (plan_of(GATEWAY),))
    pilot.click("redo")
    pilot.click("redo")
    assert len(saved(pilot)) == 2


def test_a_surprise_that_has_been_played_is_not_rolled_over(pilot, builder):
    for target in ("surprise", "play", "back"):
        pilot.click(target)
    assert pilot.stage.scene is builder and "surprise" not in pilot.targets()


def test_with_a_full_shelf_the_monkey_leaves_a_finished_temple_standing(pilot, builder, monkeypatch):
    build_a_temple(Pointer(pilot))
    monkeypatch.setattr(Temples, "most", 1)
    pilot.click("knock-down")
    assert builder.value == GATEWAY and builder.parrot.pointing_at


def test_no_guest_stands_behind_the_buttons():
    for seed in range(8):
        for _, y in guests._roofs(surprise.finished(EMPTY_SITE, Random(seed))):
            assert y - guests.FEET > SURPRISE.bottom


def test_the_parrots_hand_stays_in_the_window(pilot, builder, monkeypatch):
    build_a_temple(Pointer(pilot))
    pilot.click("parrot")
    places = []
    monkeypatch.setattr(pilot.stage.canvas, "sprite", lambda name, at, *_, **__: places.append((name, at)))
    for _ in range(8):
        pilot.wait(GESTURE_MS / 8)
        builder.parrot.draw(pilot.stage.canvas)
    hands = [at for name, at in places if name == "cast/ghost-hand"]
    assert hands and all(map(STAGE.inset(WIDTH / 2, LENGTH / 2).holds, hands))
