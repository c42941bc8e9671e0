"""The Rescue's hats."""

import pygame
import pytest

from game.content.hats import hat_spots
from game.engine.geometry import STAGE
from game.paths import ART
from game.puppets.show import Show
from game.rules.players import CHARACTERS, HATS, Player
from game.ui.hats import costumes, wearing
from tools.play.treasure import a_card, with_card


def looks(pilot, draw, players):
    canvas, found = pilot.stage.canvas, set()
    for player in players:
        canvas.fill(canvas.view, "black")
        with wearing(canvas, player):
            draw(canvas)
        found.add(pygame.image.tobytes(canvas.snapshot(), "RGB"))
    return len(found)


@pytest.mark.parametrize("animal", CHARACTERS)
def test_every_picture_of_a_head_has_a_place_for_a_hat(animal):
    views = {path.stem.partition("-")[2] for path in (ART / "cast").glob(f"{animal}-*")}
    assert set(hat_spots()[animal]) == views - {"hand", "fist", "cover"}
    assert all((ART / "bare" / f"{animal}-{view}.webp").exists() for view in hat_spots()[animal])


def test_each_hat_shows_on_its_wearer_and_on_nobody_else(pilot):
    players = [Player("frog", hat=hat) for hat in (None, *HATS)]
    assert looks(pilot, lambda canvas: canvas.sprite("cast/frog-piece", STAGE.centre, 300), players) == 6
    assert looks(pilot, lambda canvas: canvas.sprite("cast/llama-piece", STAGE.centre, 300), players) == 1


def test_each_hat_shows_in_a_story(pilot):
    show = Show(pilot.stage.stories, 2, "llama")
    show.seek(show.key_moment)
    players = [Player("llama", hat=hat) for hat in (None, *HATS)]
    assert looks(pilot, lambda canvas: show.draw(canvas, STAGE), players) == 6


def test_a_game_and_its_pause_menu_dress_the_players(pilot):
    players = Player("tiger", hat="crown"), Player("frog")
    with_card(pilot, players, a_card("toss"))
    pilot.click("pause")
    pilot.picture()
    assert pilot.stage.canvas.costumes == costumes(players) != costumes([])
