"""People, not animals."""

from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from game.rules.players import Player
from tests.host.test_results import near_the_end
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.pilot import Pilot
from tools.play.treasure import a_card, with_card


def click(pilot, *names):
    for name in names:
        pilot.click(name)
    return pilot.stage.scene


def name(pilot, face, text):
    click(pilot, f"edit-face-{face}", "name")
    pilot.send(pygame.TEXTINPUT, text=text)
    click(pilot, "done", "done")


@pytest.fixture
def lobby(pilot, known_family):
    pilot.flow.home()
    return click(pilot, "treasure")


def looks(players):
    return tuple(replace(player, person="") for player in players)


def test_the_second_evening_starts_in_two_clicks_with_the_same_players(pilot, home, lobby):
    click(
        pilot,
        "edit-face-0",
        "gorilla",
        "cub",
        "more-sand",
        "done",
        "add-robot",
        "edit-face-2",
        "easy",
        "done",
    )
    click(pilot, "edit-face-1", "key")
    pilot.key(pygame.KSCAN_K)
    scene = click(pilot, "done", "bravest", "start")
    assert looks(scene.players) == (
        Player("gorilla", level="cub", sand_s=105),
        Player("elephant", key=pygame.KSCAN_K),
        Player("tiger", bot="easy"),
    )
    assert scene.state.hunter == 1 and scene.table.levels[0].sand_ms == 105_000
    pilot.close()
    with closing(Pilot(folder=home)) as evening:
        evening.flow.home()
        assert click(evening, "grand", "start").players == scene.players


def test_a_named_cub_who_changes_animal_is_the_same_person(pilot, lobby):
    name(pilot, 0, "Mia")
    before = click(pilot, "edit-face-0", "cub", "done").lineup.players[0]
    assert click(pilot, "edit-face-0", "flamingo", "done").lineup.players[0] == replace(
        before, character="flamingo"
    )


def finish(pilot, players, bot_takes_over=False):
    """Returns the winner's seat."""
    host, action = near_the_end("lost-city")
    host.players = (*players, *(replace(each, bot="easy") for each in host.players[len(players) :]))
    pilot.flow.play(host)
    if bot_takes_over:
        click(pilot, "pause", *(f"kind-{seat}" for seat in range(len(players))))
        pilot.stage.pop()
    assert pilot.stage.scene.act(action)
    return host


def test_playing_as_two_animals_makes_one_row(pilot):
    for animal in ("tiger", "flamingo"):
        finish(pilot, [Player(animal, "Mia")])
    assert [(person.player.name, person.games) for person in pilot.store.family.people] == [("Mia", 2)]


def test_a_person_keeps_the_game_and_the_win_when_a_bot_makes_their_last_move(pilot):
    host = finish(pilot, near_the_end("lost-city")[0].players, bot_takes_over=True)
    people = pilot.store.family.people
    assert all(player.bot for player in host.players)
    assert [person.games for person in people] == [1] * len(host.players)
    assert people[host.winners[0]].wins == {"lost-city": 1}


def test_each_person_has_each_lesson_once(pilot):
    mia, sam = Player("tiger", "Mia"), Player("frog", "Sam")
    taught = []
    for players in ((mia, sam), (sam, mia), (replace(mia, character="llama"), sam)):
        scene = with_card(pilot, players, a_card("mask"))
        click(pilot, "pile")
        pilot.wait(100)
        taught.append(scene.guide.teaching)
    assert taught == [True, True, False]


def test_a_parent_who_skips_the_guide_does_not_skip_it_for_the_child(pilot):
    parent, child = Player("tiger", "Dad"), Player("frog", "Sam")
    with_card(pilot, (parent, child), a_card("mask"))
    click(pilot, "skip-guide")
    assert with_card(pilot, (child, parent), a_card("mask")).guide.teaching


@pytest.mark.parametrize("kind", [Pointer, Keyboard, Gamepad])
def test_faces_are_tapped_in_and_out_and_a_fifth_must_wait(pilot, lobby, kind):
    for target in ("add", "done", "add", "done", "add", "done", "face-4"):
        kind(pilot).press(target)
    assert len(lobby.lineup.players) == 4 and "taken" in pilot.stage.audio.caption.text
    for target in ("face-0", "face-4", "start", "cub", "cub", "cub"):
        kind(pilot).press(target)
    assert [player.character for player in pilot.stage.scene.players] == [
        "elephant",
        "flamingo",
        "gorilla",
        "llama",
    ]


def test_start_gives_a_lone_person_a_robot_and_asks_again_if_nobody_plays(pilot, lobby):
    assert click(pilot, "face-0", "face-1", "start") is lobby
    assert [player.bot for player in click(pilot, "face-1", "start").players] == [None, "medium"]


def test_two_people_with_one_animal_look_different_in_the_game_and_keep_their_own(pilot, lobby):
    players = click(pilot, "edit-face-1", "tiger", "done", "start").players
    assert len({player.character for player in players}) == 2
    assert [person.player.character for person in pilot.store.family.people] == ["tiger", "tiger"]


@pytest.mark.parametrize(("answer", "left"), [("keep", 2), ("forget", 1)])
def test_removing_a_person_asks_first(pilot, lobby, answer, left):
    click(pilot, "edit-face-0", "remove")
    assert pilot.targets()["keep"].default
    click(pilot, answer)
    assert len(pilot.store.family.people) == len(lobby.lineup.players) == left


def test_a_new_name_reaches_a_saved_game(pilot, lobby):
    click(pilot, "start", "pause", "leave", "treasure")
    name(pilot, 0, "Mia")
    assert click(pilot, "back", "continue-treasure").players[0].name == "Mia"


def test_a_large_family_can_all_be_reached(pilot):
    for number in range(25):
        pilot.store.family.add(Player("frog", str(number)))
    pilot.flow.home()
    assert click(pilot, "treasure", "more", "more", "face-24", "start", "cub").players[0].name == "24"
