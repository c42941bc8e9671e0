"""What each level is given, and screens that must not mislead."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game.engine.geometry import shifted
from game.rules.players import Player
from game.rules.problems import blocks
from game.rules.problems.temple import PlaceBlock
from game.scenes.guide import EXCUSED_MS
from game.scenes.problems import site
from tools.play.hands import Keyboard
from tools.play.treasure import a_card, with_card


def at_level(level):
    return (Player("tiger", level=level), Player("frog"))


def wanted_block(scene):
    return blocks.next_block(scene.table.problem.site, scene.table.card.plan)[0]


def test_a_cub_who_looks_builds_any_temple_in_six_taps_even_if_they_slip(pilot, facing):
    for number in range(20):
        scene = facing("temple", at_level("cub"), number)
        for slip in (0, 20, 40, 60, 90, 0):
            slot = site.SLOTS[wanted_block(scene)].centre
            pilot.drag(slot, shifted(slot, slip, slip / 3))
        assert scene.state.expedition.solved


def test_tapping_blindly_along_the_tray_is_slower_than_looking(pilot, facing):
    times = []
    for number in range(0, 20, 4):
        scene = facing("temple", at_level("cub"), number)
        start = scene.now
        for block in random.choices(range(6), k=300):
            if scene.table.card:
                pilot.click(site.SLOTS[block].centre)
        assert scene.state.expedition.solved
        times.append(scene.table.moved_at - start)
    assert sum(times) / len(times) > 9000


def test_a_scouts_block_turns_itself_but_must_be_carried(pilot, facing):
    scene = facing("temple", at_level("scout"), 3)
    index, spot = blocks.next_block(scene.table.problem.site, scene.table.card.plan)
    pilot.press(site.SLOTS[index].centre)
    pilot.move(site.centre(spot))
    pilot.wait(100)
    assert not any(scene.table.problem.site)
    pilot.release(site.centre(spot))
    assert scene.table.problem.site[index] == spot


@pytest.mark.parametrize(("level", "hides"), [("explorer", False), ("legend", True)])
def test_a_legends_card_turns_face_down_until_they_peek(pilot, facing, level, hides):
    facing("temple", at_level(level))
    pilot.wait(3000)
    assert ("peek" in pilot.targets()) == hides
    if hides:
        pilot.click("peek")
        assert "peek" not in pilot.targets()


def test_six_blocks_with_one_a_column_out_get_a_verdict_and_a_mark(pilot, facing):
    scene = facing("temple", number=3)
    plan = scene.table.card.plan
    for _ in range(5):
        scene.act(PlaceBlock(*blocks.next_block(scene.table.problem.site, plan)))
    index, _ = blocks.next_block(scene.table.problem.site, plan)
    scene.act(PlaceBlock(index, blocks.Placed(blocks.BLOCKS[index], 0, 0, 0)))
    assert blocks.misplaced(scene.table.problem.site, plan) == [index]
    assert "Not quite" in pilot.stage.audio.caption.text


def test_a_block_held_by_the_keys_stays_above_the_plinth(pilot, facing):
    scene = facing("temple")
    Keyboard(pilot).press("block-0")
    assert scene.view.panel._held()[1][1] + 1.5 * site.CELL <= site.SITE.bottom


def test_the_first_false_start_and_the_first_vine_are_explained(pilot):
    with_card(pilot, at_level("explorer"), a_card("toss"))
    pilot.click("pile")
    pilot.wait(100)
    pilot.click("skip-guide")
    pilot.key(pygame.KSCAN_C)
    assert "adventurer" in pilot.stage.audio.caption.text
    pilot.wait(EXCUSED_MS + 100)
    pilot.key(pygame.KSCAN_C)
    assert "vine" in pilot.stage.audio.caption.text


def test_a_mask_whose_gem_has_gone_is_seen_before_the_hunter_cries(pilot, monkeypatch):
    scene = with_card(pilot, at_level("cub"), card := a_card("mask", 4))
    table = replace(scene.table, bag=(*(gem for gem in scene.table.bag if gem != "red"), "red"))
    scene.host.state = replace(
        scene.state, table=table, expedition=replace(scene.state.expedition, gems=(*["red"] * 4, "green"))
    )
    pilot.click("pile")
    pilot.wait(2000)
    drawn = {}
    monkeypatch.setattr(
        pilot.stage.canvas, "sprite", lambda name, at, width, **_: drawn.update({name: width})
    )
    pilot.picture()
    assert drawn[f"masks/{card.face}"] > 300 and "cast/tiger-groan" not in drawn
