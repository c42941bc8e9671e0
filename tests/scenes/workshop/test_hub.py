import os
import webbrowser
from contextlib import closing
from dataclasses import replace
from queue import Queue

import pygame
import pytest

from game.catalogue import Choices
from game.content import own, tiled
from game.content.temples import STARTER, load_temple
from game.content.trails.draft import new_draft
from game.content.trails.file import map_bytes, open_draft
from game.creations import files, gift
from game.creations.maps import Temples, Trails
from game.rules.players import Player
from game.rules.problems.temple import Temple
from game.scenes.workshop.hub import Hub
from game.scenes.workshop.news import News
from tests.shipped import STORIES
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.pilot import Pilot

PLAYERS = (Player("tiger"), Player("frog"))
PLAN = load_temple(STARTER)


def press(pilot, *names, hands=Pointer):
    for name in names:
        hands(pilot).press(name)


def drop(pilot, file):
    pilot.send(pygame.DROPFILE, file=str(file))
    pilot.wait(100)


@pytest.fixture
def tower(pilot, home):
    pilot.flow.home()
    return own.start_map(home, "temple", "Tower")


@pytest.fixture
def present(tmp_path):
    friend = tmp_path / "friend"
    return gift.give(Temples(friend), own.start_map(friend, "temple", "Tower"), friend)


@pytest.mark.parametrize("hands", [Pointer, Keyboard, Gamepad])
def test_deleting_asks_and_can_be_taken_back_after_a_restart(pilot, home, tower, hands):
    press(pilot, "workshop", "temple-0", "delete", hands=hands)
    assert pilot.targets()["keep"].default
    press(pilot, "keep", hands=hands)
    assert tower.exists()
    press(pilot, "delete", "delete", hands=hands)
    assert not tower.exists() and "temple-0" not in pilot.targets()
    pilot.close()
    tower.write_bytes(b"a new one of the same name")
    with closing(Pilot(folder=home)) as later:
        later.flow.home()
        press(later, "workshop", "bin", "deleted-0", hands=hands)
        assert "bin" not in later.targets()
    assert {path.read_bytes() for path in Temples(home).made()} == {STARTER.read_bytes(), tower.read_bytes()}
    assert tower.read_bytes() == b"a new one of the same name"


def test_a_file_that_is_not_understood_is_shown_with_its_reason(pilot, tower):
    tower.write_bytes(b'{"layers": []}')
    press(pilot, "workshop", "temple-0")
    pilot.wait(500)
    pilot.picture()
    words = " ".join(line for each in pilot.stage.canvas.written for line in each.fitted.lines)
    assert "saved as JSON" in words and set(pilot.targets()) == {"okay", "delete", "back"}
    assert tower.read_bytes() == b'{"layers": []}'


def test_only_what_is_on_show_is_read_and_a_full_shelf_takes_no_more(pilot, home, monkeypatch):
    for number in range(own.MOST):
        files.write(path := home / "temples" / f"{number}.tmx", STARTER.read_bytes())
        os.utime(path, (number, number))
    read, read_xml = set(), tiled.read_xml
    monkeypatch.setattr(tiled, "read_xml", lambda path: read.add(path) or read_xml(path))

    def ours():
        return {path.stem for path in read if path.is_relative_to(home)}

    pilot.flow.home()
    press(pilot, "grand", "back")
    assert ours() == set()
    press(pilot, "workshop")
    assert ours() == {"59", "58", "57", "56"}
    press(pilot, "more-temple", "new-temple")
    assert len(ours()) == 8 and isinstance(pilot.stage.scene, Hub)


def test_playing_is_one_press_from_the_shelf(pilot, tower):
    press(pilot, "workshop", "play-temple-0", "pile")
    assert pilot.stage.scene.table.card.plan == PLAN


@pytest.mark.parametrize(
    "way", [(), ("settings",), ("cd-player",), ("treasure",), ("workshop", "new-temple")]
)
def test_a_gift_can_be_dropped_on_any_menu(pilot, home, present, way):
    pilot.flow.home()
    press(pilot, *way)
    under = pilot.stage.scene
    drop(pilot, present)
    assert isinstance(pilot.stage.scene, News) and own.temples(home) == ((PLAN,), [])
    press(pilot, "okay")
    assert pilot.stage.scene is under


def test_a_gift_waits_while_the_sand_runs(pilot, home, present):
    pilot.store.settings.lessons = False
    pilot.flow.start("treasure", PLAYERS, Choices(), seed=1)
    game = pilot.stage.scene
    for _ in range(40):
        if not game.sand_runs:
            pilot.key(pygame.KSCAN_RETURN)
            pilot.wait(400)
    drop(pilot, present)
    assert game.sand_runs and pilot.stage.scene is game
    pilot.wait_until(lambda: pilot.stage.scene is not game)
    assert own.temples(home) == ((PLAN,), []) and set(pilot.targets()) == {"okay"}


def test_after_a_gift_is_played_home_is_the_title_again(pilot, known_family):
    pilot.flow.home()
    press(pilot, "settings")
    pilot.flow.play_now("lost-city")
    pilot.flow.home()
    pilot.flow.home()
    assert len(pilot.stage.scenes) == 1


def test_an_unfinished_trail_opens_in_the_workshop_from_the_lobby(pilot, home):
    own.start_map(home, "board", "Half", map_bytes(new_draft()))
    pilot.flow.home()
    press(pilot, "lost-city", "board", "more", "board-Half")
    assert pilot.stage.scene.path == home / "boards" / "Half.tmx"


def test_any_other_file_is_refused_in_words(pilot, tower):
    drop(pilot, tower)
    assert "not a gift" in pilot.stage.scene.words


def test_a_new_temple_is_on_top_of_the_next_pile_only(pilot, tower):
    tops = []
    for _ in range(2):
        pilot.flow.start("treasure", PLAYERS, Choices(), seed=1)
        pile = pilot.stage.scene.host.state.pile
        assert Temple(2, PLAN) in pile
        tops.append(pile[0] == Temple(2, PLAN))
    assert tops == [True, False]


def test_the_lobbys_switch_leaves_our_temples_out(pilot, known_family, tower):
    press(pilot, "rescue")
    assert "our-own" not in pilot.targets()
    press(pilot, "back", "treasure", "our-own", "start")
    assert Temple(2, PLAN) not in pilot.stage.scene.host.state.pile
    assert pilot.store.family.temples_dealt == set()


def test_a_family_that_has_made_nothing_has_no_switch(pilot):
    pilot.flow.home()
    press(pilot, "grand")
    assert "our-own" not in pilot.targets()


def test_a_game_from_the_workshop_comes_back_to_it_and_a_long_one_is_not_replaced_unasked(
    pilot, known_family
):
    pilot.flow.home()
    press(pilot, "workshop")
    hub = pilot.stage.scene
    for ms in (1000, 200_000):
        pilot.flow.play_now("lost-city")
        pilot.step([], 100)
        assert pilot.stage.scene.host.game.name == "lost-city"
        pilot.stage.now += ms
        pilot.step([], 100)
        pilot.flow.home()
        assert pilot.stage.scene is hub
    pilot.flow.play_now("lost-city")
    assert set(pilot.targets()) == {"continue", "new"} and pilot.targets()["new"].default


def test_a_brief_try_is_not_asked_about_from_another_screen_or_on_another_day(pilot, known_family, home):
    pilot.flow.home()
    press(pilot, "workshop", "new-card", "play", "pause", "leave", "back", "card-0", "play")
    assert pilot.stage.scene.host.game.name == "lost-city"
    press(pilot, "pause", "leave")
    pilot.store.keep()
    pilot.store.writer.wait()
    with closing(Pilot(folder=home)) as later:
        later.flow.home()
        press(later, "workshop", "card-0", "play")
        assert later.stage.scene.host.game.name == "lost-city"


@pytest.mark.parametrize("began", [("lost-city", "start"), ("workshop", "new-card", "play")])
def test_a_familys_game_or_a_try_that_was_continued_is_set_aside_only_after_asking(
    pilot, known_family, home, began
):
    pilot.flow.home()
    press(pilot, *began, "pause", "leave")
    pilot.flow.home()
    press(pilot, "continue-lost-city", "pause", "leave", "lost-city", "start")
    assert pilot.targets()["continue"].default
    press(pilot, "continue", "pause", "leave", "workshop", "new-card", "play")
    assert pilot.targets()["new"].default and not list(home.glob("set-aside/*"))
    press(pilot, "new")
    pilot.store.writer.wait()
    assert len(list(home.glob("set-aside/lost-city-unfinished-*"))) == 1


def test_a_gift_is_announced_and_its_folder_can_be_opened(pilot, home, tower, monkeypatch):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    press(pilot, "workshop", "temple-0", "give")
    pilot.wait_until(lambda: pilot.stage.audio.caption, 1000)
    assert "wrapped" in pilot.stage.audio.caption.text
    press(pilot, "folder")
    assert opened.get(timeout=30) == (home / "gifts").as_uri() and "okay" in pilot.targets()


def test_the_bin_says_what_to_do_and_the_words_stay(pilot, tower):
    press(pilot, "workshop", "temple-0", "delete", "delete", "bin")
    pilot.wait_until(lambda: pilot.stage.audio.caption, 1000)
    words = pilot.stage.audio.caption.text
    pilot.wait(5000)
    pilot.picture()
    assert "take it back" in words and (words,) in [each.fitted.lines for each in pilot.stage.canvas.written]


@pytest.mark.parametrize(("title", "name"), [("mia/..?", "Trail - mia"), ("Zoë's trail", "Zoë's trail")])
def test_a_trails_gift_is_named_after_its_title(home, title, name):
    perils = STORIES.perils
    draft = open_draft(path := own.start_map(home, "board", "Trail 1"), perils)
    path.write_bytes(map_bytes(replace(draft, title=title)))
    assert gift.give(Trails(home, perils), path, home).name == f"Jungle {name}.jungle"
