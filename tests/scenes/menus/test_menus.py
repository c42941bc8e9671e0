import pygame
import pytest

from game import app
from game.catalogue import GAMES, Choices
from game.content import own
from game.content.boards import load_board
from game.content.temples import STARTER, load_temple
from game.engine import keys
from game.rules.players import Player, clean_name
from game.scenes.menus.message import Message
from game.scenes.menus.title import Title
from game.scenes.seats import snatch_keys
from game.storage.error_log import LOG
from tests.shipped import PERILS
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.pilot import Pilot

pytestmark = pytest.mark.usefixtures("known_family")

NAMES = {
    "Zoë": "Zoë",
    "Zoe\u0308": "Zoë",
    "Łucja": "Łucja",
    "Даша": "Даша",
    "🐯": "🐯",
    "{0} %s": "{0} %s",
    "../x": "../x",
    "x" * 500: "x" * 16,
    "x" * 15 + "👍🏽y": "x" * 15 + "👍🏽",
    "कि" * 9: "कि" * 9,
    "   ": "",
    "\u200b": "",
    "A\x00b": "Ab",
    " Ann\n\tMarie ": "Ann Marie",
    "\ud800": "",
    "\u0301": "\u0301",
}


def click(pilot, *names):
    for name in names:
        pilot.click(name)
    return pilot.stage.scene


@pytest.mark.parametrize(("typed", "kept"), NAMES.items(), ids=range(len(NAMES)))
def test_any_name_is_kept_drawn_and_saved_as_text_even_for_two_players(pilot, typed, kept):
    assert clean_name(typed) == kept
    pilot.flow.home()
    click(pilot, "treasure")
    for seat in (0, 1):
        click(pilot, f"edit-face-{seat}", "name")
        pilot.send(pygame.TEXTINPUT, text=typed)
        pilot.picture()
        click(pilot, "done", "done")
    click(pilot, "start")
    pilot.picture()
    assert all(written.fitted.whole for written in pilot.stage.canvas.written)
    assert [player.name for player in click(pilot, "pause", "leave", "continue-treasure").players] == [
        kept
    ] * 2


def test_a_space_typed_in_a_name_is_a_space_and_enter_ends_it(pilot):
    pilot.flow.home()
    lobby = click(pilot, "treasure")
    click(pilot, "edit-face-0", "name")
    for text in ("Jo", " ", "Annx"):
        if text == " ":
            pilot.key(pygame.KSCAN_SPACE)
        pilot.send(pygame.TEXTINPUT, text=text)
    pilot.key(pygame.KSCAN_BACKSPACE)
    pilot.key(pygame.KSCAN_RETURN)
    assert lobby.lineup.players[0].name == "Jo Ann"


def test_a_key_that_is_taken_or_a_modifier_cannot_be_bound(pilot):
    pilot.flow.home()
    lobby = click(pilot, "treasure")
    choice = click(pilot, "edit-face-0", "key")
    for key in (pygame.KSCAN_C, pygame.KSCAN_LSHIFT, pygame.KSCAN_LCTRL, pygame.KSCAN_RALT, pygame.KSCAN_R):
        pilot.key(key)
    assert pilot.stage.scene is choice
    assert [keys.label(key) for key in snatch_keys(lobby.lineup.players)] == ["Q", "C"]


def test_players_who_bring_the_same_key_each_get_their_own():
    players = [Player("tiger", key=pygame.KSCAN_C), Player("frog"), Player("llama", key=pygame.KSCAN_C)]
    assert snatch_keys(players) == [pygame.KSCAN_C, pygame.KSCAN_Q, pygame.KSCAN_M]


def test_a_new_game_asks_before_it_replaces_an_unfinished_one(pilot):
    pilot.flow.home()
    first = click(pilot, "treasure", "start", "go")
    assert isinstance(click(pilot, "pause", "leave", "treasure", "start"), Message)
    assert click(pilot, "continue").state == first.state
    assert click(pilot, "pause", "leave", "treasure", "start", "new").state.seed != first.state.seed


@pytest.mark.parametrize("kind", [Pointer, Keyboard, Gamepad])
def test_settings_change_by_any_hands_and_are_kept(pilot, home, kind):
    pilot.flow.home()
    for name in ("settings", "music-minus", "text_percent-plus", "calm", "back"):
        kind(pilot).press(name)
    pilot.close()
    evening = Pilot(folder=home)
    settings = evening.store.settings
    assert (settings.music, settings.text_percent, settings.calm) == (7, 125, True)
    evening.close()


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_the_picture_rules_is_drawn_and_spoken(pilot, game):
    pilot.flow.home()
    click(pilot, game, "start", "pause", "rules")
    heard = set()
    for _ in GAMES[game].rules_pages:
        pilot.picture()
        heard.add(pilot.stage.audio.caption.text)
        click(pilot, "onwards")
    assert len(heard) == len(GAMES[game].rules_pages) and "resume" in pilot.targets()


def test_a_familys_own_board_is_offered_and_its_game_outlives_the_map(pilot, home):
    board = own.start_map(home, "board", "Our garden")
    (home / "boards" / "broken.tmx").write_text("<map")
    pilot.flow.home()
    click(pilot, "lost-city", "board", "more")
    assert click(pilot, "board-broken").detail.endswith("broken.tmx")
    scene = click(pilot, "okay", "board-Our garden", "start")
    assert scene.host.state.setup.board == load_board(board, PERILS)
    click(pilot, "pause", "leave")
    board.unlink()
    assert click(pilot, "continue-lost-city").host.state == scene.host.state


def test_a_familys_own_temple_joins_the_deck_and_a_faulty_one_is_named(pilot, home):
    own.start_map(home, "temple", "ours")
    own.start_map(home, "temple", "wobbly").write_text(
        STARTER.read_text().replace('x="256" y="64"', 'x="0" y="64"')
    )
    pilot.flow.home()
    assert "cannot stand" in click(pilot, "treasure", "start").words
    cards = click(pilot, "okay").state.pile
    assert len(cards) == 75 and load_temple(STARTER) in [getattr(card, "plan", None) for card in cards]


def test_a_damaged_save_is_explained_in_plain_words(pilot):
    pilot.flow.home()
    click(pilot, "treasure", "start", "go", "pause", "leave")
    pilot.flow.unfinished()[0].file.write_text("{")
    assert "damaged" in click(pilot, "continue-treasure").words


def test_an_unexpected_error_keeps_the_save_writes_a_log_and_says_where(pilot, home):
    pilot.flow.start("treasure", (Player("tiger"), Player("frog")), Choices())
    scene = click(pilot, "go", "bag")
    scene.animate = lambda ms: 1 / 0

    def play():
        pilot.wait(100)
        assert str(home / LOG) in pilot.stage.scene.detail
        assert isinstance(click(pilot, "okay"), Title)
        assert click(pilot, "continue-treasure").state == scene.state
        pilot.stage.quit()

    app.play_safely(lambda: pilot.flow, play)
    assert (home / LOG).read_text().count("Traceback") == 1
    assert "ZeroDivisionError" in (home / LOG).read_text()


@pytest.mark.parametrize(
    "way",
    [
        "",
        "grand",
        "cd-player",
        "practice temple pile",
        "treasure start",
        "treasure start go",
        "lost-city start skip",
    ],
)
def test_a_screen_left_alone_stops_being_drawn(pilot, way):
    pilot.flow.home()
    click(pilot, *way.split())
    pilot.wait(12_000)
    pilot.stage.needs_drawing()
    sway_s = pilot.stage.sway_s
    pilot.wait(1000)
    assert not pilot.stage.needs_drawing() and pilot.stage.sway_s == sway_s
    pilot.move((1, 1))
    assert pilot.stage.needs_drawing()
