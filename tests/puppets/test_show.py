"""A show on the clock of its sound."""

from time import sleep

import pygame
import pytest

from game.engine.geometry import STAGE, Box
from game.puppets.show import Show
from game.puppets.watcher import Watcher
from game.rules.players import CHARACTERS
from game.ui.audio import Moment
from tests.shipped import STORIES

HIPPO, MONKEY, UPSIDE_DOWN_MAP = 6, 39, 56


class Ears:
    """Stands in for the sound."""

    def __init__(self, moment=None):
        self.moment, self.effects = moment, []

    def effect(self, name):
        self.effects.append(name)


def run(show, audio, seconds):
    for _ in range(round(seconds * 25)):
        show.update(40, audio)


def mouth(show, who):
    papers = [paper for paper in show.papers() if (paper.actor.name, paper.piece.part) == (who, "mouth")]
    return papers[0].piece.needs[-1][1] if papers else ()


def talking(show, who):
    return bool({"talk", "wide"} & set(mouth(show, who))) and "happy" not in mouth(show, who)


def test_it_waits_for_its_track_follows_it_and_goes_to_the_end_on_skip(pilot):
    audio, show = pilot.stage.audio, Show(STORIES, HIPPO, "frog")
    show.update(500, audio)
    assert show.time == 0
    for _ in range(2):  # the second time is Hear again
        audio.play_track(HIPPO)
        audio.update(3000)
        show.update(16, audio)
        assert show.time == 3
        audio.hush()
        show.update(16, audio)
        assert show.time == pytest.approx(show.story_s, abs=0.02)


def test_it_rests_when_left_alone_and_a_touch_wakes_it():
    show, ears = Show(STORIES, HIPPO, "frog"), Ears()
    show.finish()
    run(show, ears, 9)
    assert not show.busy
    assert show.touch((1200, 700), STAGE)
    run(show, ears, 1)
    assert show.busy and ears.effects == ["honk"]


def test_a_mouth_moves_with_its_own_voice_alone():
    show, times = Show(STORIES, MONKEY, "frog"), []
    for step in range(300):
        show.seek(step / 25)
        if talking(show, "monkey"):
            times.append(show.time)
    own = [caption for caption in STORIES.recordings[MONKEY].captions if caption.speaker == "Monkey"]
    assert len(times) > 10
    assert all(any(caption.start <= time < caption.end for caption in own) for time in times)


@pytest.mark.parametrize(("loudness", "moves"), [(0.0, False), (0.5, True)])
def test_one_mouth_follows_a_familys_take(loudness, moves):
    show = Show(STORIES, MONKEY, "frog")
    show.update(16, Ears(Moment(MONKEY, 10.0, loudness)))
    assert (talking(show, "monkey"), talking(show, "you")) == (moves, False)


@pytest.mark.parametrize("character", CHARACTERS)
def test_the_weapon_is_in_the_paw_of_the_players_own_animal(character):
    show, ears = Show(STORIES, HIPPO, character), Ears()
    show.end(True, "torch")
    run(show, ears, 0.6)
    weapon = next(paper for paper in show.papers() if paper.actor.puppet == "torch")
    you = show.play.actors["you"]
    assert you.puppet == f"explorer-{character}"
    assert weapon.pose.place(0, 0) == pytest.approx(you.joints["paw"].on_stage(show.time).place(0, 0))


def test_an_ending_ends_with_its_sounds_and_can_be_followed_by_the_other():
    show, ears = Show(STORIES, HIPPO, "frog"), Ears()
    for success, sounds in ((False, ["yawn", "snore"]), (True, ["burp", "boing", "boing", "success"])):
        ears.effects.clear()
        show.end(success)
        assert show.ending
        run(show, ears, 6)
        assert not show.ending and ears.effects == sounds
        assert "weapon" not in {paper.actor.name for paper in show.papers()}


def test_less_motion_shows_a_few_stills():
    show, pictures = Show(STORIES, HIPPO, "frog"), set()
    for step in range(500):
        show.seek(step / 25)
        pictures.add(tuple((paper.piece, paper.pose) for paper in show.papers(calm=True)))
    assert 5 <= len(pictures) <= 12


def test_a_touch_moves_a_puppet_and_leaves_the_story_as_it_was():
    touched, alone, ears = (
        Show(STORIES, HIPPO, "frog"),
        Show(STORIES, HIPPO, "frog"),
        Ears(Moment(HIPPO, 4, None)),
    )

    def poses(show, seconds):
        run(show, ears, seconds)
        return [(paper.piece, paper.pose) for paper in show.papers()]

    touched.seek(4)
    next(target for target in touched.targets(STAGE) if target.name == "toy-you.").press()
    assert poses(touched, 0.2) != poses(alone, 0.2)
    assert poses(touched, 2) == poses(alone, 2)


def test_it_draws_inside_its_box_from_the_pictures_that_it_declared(pilot, monkeypatch):
    canvas, show, box = pilot.stage.canvas, Show(STORIES, HIPPO, "frog"), Box(300, 150, 900, 600)
    declared, drawn, cutout = set(show.pictures(box)), set(), canvas.cutout
    monkeypatch.setattr(canvas, "cutout", lambda picture, *rest: (drawn.add(picture), cutout(picture, *rest)))
    canvas.fill(STAGE, "#ff00ff")
    for time in (1, 7, 13):
        show.seek(time)
        show.draw(canvas, box)
        assert drawn <= declared
        declared |= set(show.pictures(box))
    show.end(False)
    run(show, Ears(), 3)
    show.draw(canvas, box)
    untouched = pygame.mask.from_threshold(canvas.snapshot(), "#ff00ff", (1, 1, 1))
    assert untouched.count() == 640 * 360 - 300 * 200
    assert drawn and drawn <= declared


def test_a_watcher_shows_the_storys_puppet_on_its_dimmed_set(pilot):
    canvas, watcher, spot = pilot.stage.canvas, Watcher(STORIES, HIPPO), Box(1200, 600, 600, 400)
    watcher.draw(canvas, STAGE, spot)
    assert {getattr(picture, "sheet", None) for picture in watcher.pictures(STAGE, spot)[1:]} == {
        "puppets/hippo"
    }
    picture = canvas.snapshot()
    assert 20 < max(pygame.transform.average_color(picture, (0, 0, 300, 360))[:3]) < 130
    assert max(picture.get_at((500, 300))[:3]) > 150


def test_a_puppet_that_is_still_loading_is_not_drawn_in_part(pilot, monkeypatch):
    canvas, show, ready = pilot.stage.canvas, Show(STORIES, HIPPO, "frog"), []
    monkeypatch.setattr(canvas, "cutout", lambda cutout, *_: ready.append(canvas.has([cutout])))
    show.seek(5)
    for _ in range(2000):
        canvas.begin("live")
        show.draw(canvas, STAGE)
        if ready and not canvas.loading:
            break
        sleep(0.005)
    assert ready and all(ready)


def test_the_last_scene_stays_while_a_skip_waits_for_its_set(pilot, monkeypatch):
    canvas, show = pilot.stage.canvas, Show(STORIES, UPSIDE_DOWN_MAP, "frog")

    def picture_at(seconds):
        show.seek(seconds)
        canvas.begin("whole")
        show.draw(canvas, STAGE)
        return pygame.image.tobytes(canvas.snapshot(), "RGB")

    in_the_valley = picture_at(5)
    with monkeypatch.context() as loading:
        loading.setattr(canvas, "can_draw", lambda _: False)
        assert picture_at(14) == in_the_valley
    assert picture_at(14) != in_the_valley
