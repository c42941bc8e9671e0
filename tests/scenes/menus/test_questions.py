"""Ages, changes of level and house rules."""

import pytest

from game.rules.players import Player
from game.scenes.treasure.scene import TreasureScene
from tests.scenes.menus.test_people import click


def test_each_person_is_asked_their_age_once(pilot):
    pilot.flow.home()
    scene = click(pilot, "treasure", "start", "scout", "cub")
    assert [level.sand_ms for level in scene.table.levels] == [85_000, 100_000]
    assert click(pilot, "pause", "leave", "grand", "start").players == scene.players


def known(pilot, level, run):
    family = pilot.store.family
    person = family.add(Player("tiger", level=level))
    person.chose_level, person.runs, family.lineup = True, {"treasure": run}, (person.player,)
    pilot.flow.home()
    click(pilot, "treasure", "start")
    return person


@pytest.mark.parametrize(
    ("level", "run", "answer", "after"),
    [("cub", 3, "yes", "scout"), ("cub", 3, "no", "cub"), ("explorer", -4, "yes", "scout")],
)
def test_a_clear_run_brings_an_offer_of_the_next_level(pilot, level, run, answer, after):
    pilot.store.family.offered.add("sly")
    person = known(pilot, level, run)
    assert click(pilot, answer).players[0].level == person.player.level == after and person.runs == {
        "treasure": 0
    }


@pytest.mark.parametrize(("level", "run"), [("cub", 2), ("cub", -9), ("legend", 9), ("scout", -3)])
def test_no_offer_is_made_without_a_clear_run_or_a_level_to_go_to(pilot, level, run):
    pilot.store.family.offered.add("sly")
    known(pilot, level, run)
    assert isinstance(pilot.stage.scene, TreasureScene)


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_sly_guardian_is_offered_once_after_the_first_game_and_green_keeps_the_printed_rules(
    pilot, answer
):
    known(pilot, "cub", 1)
    assert pilot.targets()["no"].look == "green"
    assert bool(click(pilot, answer).state.glasses) == (answer == "yes")
    assert isinstance(click(pilot, "pause", "leave", "treasure", "start", "new"), TreasureScene)


def test_house_rules_are_switched_in_the_lobby(pilot):
    pilot.flow.home()
    state = click(pilot, "treasure", "house-rules", "younger", "sly", "done", "start", "cub", "cub").state
    assert state.younger and state.glasses
