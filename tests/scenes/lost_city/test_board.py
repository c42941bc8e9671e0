"""The camera, the pieces and the landmarks."""

import random
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.content.board_objects import PICTURES
from game.content.boards import BOARDS
from game.content.landmarks import load_landmarks, part_picture
from game.engine.geometry import shifted
from game.paths import ART
from game.rules.lost_city import phases as p
from game.rules.lost_city.board import Landmark
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.lost_city.camera import NEAR
from game.scenes.lost_city.landmarks import Landmarks
from game.scenes.lost_city.painter import paint
from game.scenes.lost_city.places import MAP
from game.scenes.lost_city.stands import find_stands, outline
from tests.shipped import STORIES, load_board
from tools.play.arranged import arrange
from tools.play.hands import Keyboard

TWO = (Player("tiger"), Player("frog"))


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.tmx")), ids=lambda path: path.stem)
def test_pieces_never_hide_each_other_or_leave_the_map(path):
    board, chance = load_board(path), random.Random(0)
    last = len(board.trail) - 1
    for first in range(last + 1):
        for spread in (0, 2):
            spaces = {seat: min(last, first + chance.randint(0, spread)) for seat in range(4)}
            outlines = [
                outline(shifted(board.trail[spaces[seat]].at, *stand.offset), stand.size)
                for seat, stand in find_stands(board, spaces).items()
            ]
            assert not any(one.inflate(-1, -1).colliderect(other) for one, other in combinations(outlines, 2))
            assert all(pygame.FRect((0, 0), board.size).contains(each) for each in outlines)


def test_the_camera_keeps_a_walking_piece_close(pilot):
    board = arrange(pilot, TWO, [Explorer(58)], face=5).display.map
    pilot.click("Roll")
    pilot.wait_until(lambda: board.travellers)
    for _ in range(30):
        assert board.camera.zoom == NEAR and MAP.inset(200).holds(board.camera.place(board.standing(0)))
        pilot.wait(33)


def test_one_press_shows_the_whole_map_until_the_next(pilot):
    camera = arrange(pilot, TWO, [Explorer(18)], face=1).display.map.camera
    pilot.click("whole-map")
    pilot.click("Roll")
    pilot.wait_for("Roll")
    assert camera.sheet == MAP
    pilot.key(pygame.KSCAN_R)
    pilot.wait(700)
    assert camera.zoom == NEAR
    Keyboard(pilot).press("whole-map")
    assert camera.held_back


def test_a_choice_of_far_places_shows_the_whole_map(pilot):
    assert (
        arrange(pilot, TWO, [Explorer(3), Explorer(64)], phase=p.Swapping()).display.map.camera.sheet == MAP
    )


def test_every_picture_has_a_joke_of_its_own_that_ends_where_it_began():
    arts = load_landmarks()
    assert set(arts) == {*PICTURES, *STORIES.perils}
    assert len({art.sound for art in arts.values()}) == len(arts)
    for picture, art in arts.items():
        landmarks = Landmarks([Landmark(picture, (0, 0), 200)])
        rest = list(landmarks.poses())
        assert all(
            (ART / f"{name}.webp").exists() for name in (part_picture(picture), *(each.name for each in rest))
        )
        landmarks.touch(landmarks.all[0])
        assert list(landmarks.poses(calm=True)) != rest
        landmarks.update(art.ms - 0.001)
        for before, after in zip(rest, landmarks.poses(), strict=True):
            assert (*after.at, *after.scale) == pytest.approx((*before.at, *before.scale), abs=0.01), picture


def test_a_landmark_answers_a_touch_or_a_spare_key_and_the_game_goes_on(pilot):
    scene = arrange(pilot, TWO, [Explorer(11)])
    board, before = scene.display.map, scene.race
    crocodile = next(each for each in board.landmarks_at(None) if each.picture == "death-river")
    pilot.click(board.camera.place(crocodile.at))
    assert board.landmarks.busy and scene.race is before
    pilot.picture()
    pilot.wait_until(lambda: not board.landmarks.busy)
    Keyboard(pilot).point("Roll")
    pilot.key(pygame.KSCAN_J)
    assert board.landmarks.busy and pilot.stage.focus.name == "Roll"


def test_a_peril_that_nobody_has_drawn_gets_a_warning_sign():
    board = load_board(BOARDS / "short-trail.tmx")
    mystery = Landmark("ant-hill", (700, 400), 200, "Ant Hill")
    plain, signed = (
        paint(replace(board, landmarks=board.landmarks + more), 0.25) for more in ((), (mystery,))
    )
    assert plain.get_at((175, 110)) != signed.get_at((175, 110))
    landmarks = Landmarks([mystery])
    assert landmarks.touch(mystery) and [pose.name for pose in landmarks.poses()] == ["board/unknown-peril"]
