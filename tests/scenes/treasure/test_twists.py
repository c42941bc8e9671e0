"""The Rescue's twists, as house rules."""

import pygame
import pytest
from msgspec.structs import replace

from game.catalogue import new_host
from game.engine.geometry import shifted
from game.rules.players import Player
from game.rules.problems import blocks, play
from game.rules.problems.table import TWISTS
from game.scenes.entry import Choices
from game.scenes.problems import site, toss
from game.scenes.problems.places import TILE_PLACES
from tools.play.hands import Keyboard, Pointer
from tools.play.treasure import a_card, play_until, with_card

TWO = (Player("tiger"), Player("frog"))


@pytest.fixture
def twisted(pilot):
    def face(kind, *twists, wait=0):
        pilot.store.settings.lessons = False
        scene = with_card(pilot, TWO, a_card(kind), twists=twists)
        pilot.wait(wait)
        pilot.click("pile")
        pilot.wait(150)
        return scene

    return face


def test_only_the_twists_that_are_switched_on_are_dealt():
    assert new_host("treasure", TWO, 1).state.table.twists == ()
    host = new_host("treasure", TWO, 1, Choices(house_rules=frozenset({"sly", "monkey", "wind"})))
    assert host.state.table.twists == ("wind", "monkey")


def test_the_wind_carries_the_gem_out_of_reach_of_where_it_was_heading(pilot, twisted):
    scene = twisted("toss", "wind")
    for _ in range(6):
        pilot.click("toss")
        aimed = scene.view.problem_view._throw.heading(0)
        pilot.move((aimed, toss.PALM_Y))
        pilot.wait(1500)
        assert not scene.state.expedition.solved
    pilot.click("toss")
    pilot.move(scene.view.problem_view.landing)
    pilot.wait(1500)
    assert scene.state.expedition.solved


def test_a_block_lands_where_the_wobbling_plinth_is_now(pilot, twisted):
    scene = twisted("temple", "wobble")
    view, (index, spot) = scene.view.problem_view, blocks.next_block(blocks.EMPTY_SITE, scene.table.card.plan)
    pilot.wait(200)
    pilot.press(site.SLOTS[index].centre)
    while view.turn_of(index) != spot.turn:
        pilot.key(pygame.KSCAN_R)
    pilot.wait_until(lambda: view.slide < -0.8 * site.CELL)
    goal = shifted(site.centre(spot), view.slide, 0)
    pilot.move(goal)
    pilot.release(goal)
    assert scene.table.problem.site[index] == spot


def test_snatching_the_decoy_is_a_false_start_and_the_adventurer_follows(pilot, twisted):
    scenes = (twisted("adventurer", "decoy", wait=50 * tries) for tries in range(20))
    scene = next(each for each in scenes if each.view.problem_view.decoy)
    pilot.wait(200)
    pilot.click("decoy")
    assert scene.table.vines == (1, 0)
    pilot.wait_for("adventurer")
    pilot.click("adventurer")
    pilot.wait(500)
    assert scene.table.problem is None


def test_the_monkey_swaps_two_seen_tiles_and_what_is_known_of_them():
    table = new_host("treasure", TWO, 1, Choices(house_rules=frozenset({"monkey"}))).state.table
    seen = (0, 1, 0, 0, 0, 0, 2, 0, 0, 0)
    before = replace(table, seen=seen, cards_posed=2)
    after, (_, swapped) = play.pose(before, a_card("search"), 500)
    assert sorted(swapped.places) == [1, 6]
    assert (after.tiles[1], after.tiles[6]) == (before.tiles[6], before.tiles[1])
    assert dict(zip(after.tiles, after.seen, strict=True)) == dict(zip(before.tiles, seen, strict=True))


def test_in_the_dark_only_what_is_near_the_pointer_shows(pilot, twisted):
    def brightness(pointer):
        pilot.move(pointer)
        pilot.wait(400)
        x, y = pilot.stage.canvas.to_pointer(TILE_PLACES[0])
        return sum(pygame.transform.average_color(pilot.picture(), (x - 8, y - 8, 16, 16))[:3])

    twisted("search", "darkness")
    assert brightness(TILE_PLACES[0]) > 3 * brightness(TILE_PLACES[5])


@pytest.mark.parametrize("hands", [Pointer, Keyboard])
@pytest.mark.parametrize("kind", ["toss", "search", "adventurer", "temple"])
def test_a_problem_can_be_solved_with_every_twist_at_once(pilot, twisted, kind, hands):
    scene = twisted(kind, *TWISTS)
    play_until(hands(pilot), scene, lambda: scene.table.problem is None)
    assert scene.state.expedition.solved or scene.state.won[0]
