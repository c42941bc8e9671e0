"""A trail, a temple and a card, from the editors into a game and on to a friend."""

import shutil
from contextlib import closing

import pygame
import pytest

from game.content.boards import load_board
from game.content.temples import plan_of
from game.creations import gift
from game.engine.geometry import shifted
from game.rules.players import Player
from game.rules.problems.temple import Temple
from game.scenes.menus.results import Results
from game.scenes.problems.site import CELL, centre
from game.scenes.workshop.crafts import crafts
from game.scenes.workshop.trail.places import SHEET
from tests.shipped import PERILS
from tools.play.grand import move
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.temples import GATEWAY
from tools.play.trail import stamp
from tools.play.workshop import make_all_three

KINDS = ("trail", "temple", "card")
CARD = 1001


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A data folder, once all three have been made in it through the real scenes."""
    folder = tmp_path_factory.mktemp("afternoon")
    with closing(Pilot(folder=folder / "home")) as pilot:
        make_all_three(pilot, folder)
    return folder / "home"


@pytest.fixture
def ours(made, folder):
    return shutil.copytree(made, folder)


def press(pilot, *names):
    for name in names:
        pilot.click(name)


def start_grand(pilot):
    """From the title, on the family's own trail."""
    family, settings = pilot.store.family, pilot.store.settings
    settings.lessons, settings.speed_percent = False, 300
    person = family.add()
    person.chose_level = True
    family.lineup = (person.player, Player("frog", bot="hard"))
    (trail,) = (pilot.store.folder / "boards").glob("*.tmx")
    pilot.flow.home()
    press(pilot, "grand", "board", "more", f"board-{trail.stem}", "start")
    assert pilot.stage.scene.race.setup.board == load_board(trail, PERILS)
    return pilot.stage.scene


def play(pilot, until, listen=True):
    """Returns the tracks that were heard and the temples that were posed."""
    scene, tracks, temples = pilot.stage.scene, set(), set()
    for _ in range(20_000):
        if pilot.stage.scene is not scene or until(tracks, temples):
            return tracks, temples
        move(Pointer(pilot), scene)
        if listen and CARD not in tracks and CARD in [each.track for each in scene.race.table.played]:
            pilot.wait_until(lambda: pilot.stage.audio.track == CARD, 10_000)  # rather than skip it
        tracks.add(pilot.stage.audio.track)
        if isinstance(card := scene.table.card, Temple):
            temples.add(card.plan)
    raise AssertionError("the game never ended")


def all_came_up(tracks, temples):
    return CARD in tracks and plan_of(GATEWAY) in temples


def test_all_three_come_up_in_a_game_here_and_at_a_friends(ours, pilot):
    with closing(Pilot(folder=ours)) as here:
        start_grand(here)
        assert all_came_up(*play(here, until=lambda *seen: False))
        assert isinstance(here.stage.scene, Results)
        here.flow.home()
        press(here, "workshop")
        for kind in KINDS:
            press(here, f"{kind}-0", "give")
            if kind == "card":
                assert "family's voice" in here.stage.scene.words and here.targets()["keep"].default
                assert len(list(gift.gifts_folder(ours).iterdir())) == 2
                press(here, "give")
            assert here.stage.scene.detail.endswith(gift.SUFFIX)
            press(here, "okay", "back")

    pilot.flow.home()
    for file in 2 * sorted(gift.gifts_folder(ours).iterdir()):
        pilot.send(pygame.DROPFILE, file=str(file))
        press(pilot, "okay")
    for theirs, mine in zip(crafts(pilot.flow, pilot.store.folder), crafts(pilot.flow, ours), strict=True):
        (copy,), (original,) = theirs.kind.made(), mine.kind.made()
        assert theirs.kind.pack(copy) == mine.kind.pack(original)
    start_grand(pilot)
    assert all_came_up(*play(pilot, until=all_came_up))


def delete_all(pilot):
    for kind in KINDS:
        press(pilot, f"{kind}-0", "delete", "delete")
    assert not any(shelf.exhibits for shelf in pilot.stage.scene.shelves)


def change_all(pilot):
    press(pilot, "trail-0", "change")
    stamp(pilot, "bat-caves", SHEET.centre)
    press(pilot, "back", "back", "temple-0", "change")
    cube = GATEWAY[3]
    pilot.drag(centre(cube), shifted(centre(cube), CELL, 0))
    press(pilot, "back", "back")
    press(pilot, "card-0", "change", "step-puppets", "add-monkey", "back", "back")


@pytest.mark.parametrize("meddle", [delete_all, change_all])
def test_a_saved_game_outlives_its_creations(ours, meddle):
    with closing(Pilot(folder=ours)) as pilot:
        state = start_grand(pilot).host.state
        pilot.flow.home()
        kinds = [craft.kind for craft in crafts(pilot.flow, ours)]
        before = [kind.pack(*kind.made()) for kind in kinds]
        press(pilot, "workshop")
        meddle(pilot)
        assert not any(kind.pack(path) in before for kind in kinds for path in kind.made())
    with closing(Pilot(folder=ours)) as pilot:
        pilot.flow.home()
        press(pilot, "continue-grand")
        scene = pilot.stage.scene
        assert scene.host.state == state
        _, temples = play(pilot, until=lambda *seen: False, listen=False)
        assert isinstance(pilot.stage.scene, Results) and plan_of(GATEWAY) in temples
        assert CARD in [each.track for each in scene.race.table.played]
