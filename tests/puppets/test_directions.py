"""What each word of the vocabulary does, and how a wrong one is refused."""

import pytest
from msgspec.structs import astuple
from pytest import approx

from game.content.check import check_stagings
from game.content.files import ContentError
from game.engine.geometry import STAGE
from game.puppets.view import camera_lens


def pose(show, time, who, part=""):
    return show.play.actors[who].joints[part].on_stage(time)


def seen(show, time):
    show.seek(time)
    return [paper.actor.name for paper in show.papers()]


@pytest.mark.parametrize(
    ("when", "time"),
    [("", 2), ("yawns:", 3), ("YAWNS#2:", 6), ("and+0.5:", 4.5), ("$-1:", 6), ("+0.25:", 2.25)],
)
def test_a_direction_happens_on_its_word(staged, when, time):
    show = staged(f"{when} coin at 10,10")
    assert "coin" not in seen(show, time - 0.01)
    assert "coin" in seen(show, time)


def test_a_leap_rises_by_its_arc_and_lands_on_time(staged):
    show = staged("you to 300,400 arc 80 in 2")
    assert [astuple(pose(show, time, "you"))[:2] for time in (2, 3, 4)] == [
        (100, 400),
        (200, 320),
        (300, 400),
    ]


def test_a_walker_faces_its_way_and_swings_its_legs_until_it_arrives(staged):
    show = staged("you walk -70,400")
    assert pose(show, 3, "you").x == -70
    assert pose(show, 2.5, "you").across == -1
    assert pose(show, 2.3, "you", "leg").turn == approx(-pose(show, 2.3, "you", "leg-back").turn) != 0
    assert pose(show, 3.1, "you", "leg").turn == 0


def test_a_held_prop_goes_with_the_paw_upright_and_at_its_own_size(staged):
    show = staged("you size 2 in 0; coin on you.paw; you.arm turn -90; you to 300,300", "and: you layer 7")
    coin, paw = pose(show, 5, "coin"), pose(show, 5, "you", "paw")
    assert astuple(coin)[:5] == approx((paw.x, paw.y, 0, 1, 1))
    assert coin.layer > paw.layer == 7


def test_a_prop_keeps_its_size_on_a_holder_that_is_springing_up(staged):
    show = staged("thought at 300,200 size 1.5 do pop; coin on thought.middle")
    assert pose(show, 5, "coin").down == approx(1)


def test_a_hat_leaves_without_a_jump_stays_behind_and_comes_home(staged):
    show = staged(
        "you face left turn 20 size 1.5 in 0",
        "yawns: you.hat to 400,100",
        "and: you to 0,0",
        "she#2: you.hat home",
    )
    assert astuple(pose(show, 3, "you", "hat"))[:5] == approx(
        astuple(pose(show, 2.9999, "you", "hat"))[:5], abs=0.01
    )
    assert astuple(pose(show, 4.9, "you", "hat"))[:2] == approx((400, 100))
    assert astuple(pose(show, 6, "you", "hat"))[:2] == approx(
        astuple(pose(show, 6, "you", "top"))[:2], abs=10
    )


def test_two_things_may_hold_each_other_in_turn(staged):
    show = staged("you on hippo.back", "and: hippo on you.paw; you on you.paw")
    assert {"you", "hippo"} <= set(seen(show, 6))


def test_a_cut_clears_the_stage_and_the_camera(staged):
    show = staged("camera to 0,0 size 2; coin on you.paw", "and: set jungle", "she#2: you at 400,400")
    assert set(seen(show, 4.5)) == {"jungle"}
    assert camera_lens(show.play, 4.5, STAGE).place(800, 450) == approx((1920, 1080))
    assert set(seen(show, 5)) == {"jungle", "you", "coin"}


def test_the_camera_never_shows_past_the_set(staged):
    show = staged("camera to 0,0 size 1.5 do shake much 9", "and: camera home", "she#2: camera do shake")
    for step in range(200, 700):
        lens = camera_lens(show.play, step / 100, STAGE)
        (left, top), (right, bottom) = lens.place(0, 0), lens.place(800, 450)
        assert max(left, top) < 0.01 and right > 1919.99 and bottom > 1079.99


def test_a_loop_runs_until_it_is_stopped_but_idling_goes_on(staged):
    show = staged("hippo keep hop much 30 in 1", "and: hippo stop")
    assert (pose(show, 3.5, "hippo").y, pose(show, 5.5, "hippo").y) == (370, 400)
    assert pose(show, 5.5, "hippo", "belly").down > 1


def test_a_look_beside_an_act_outlasts_the_acts_own(staged):
    show = staged("you do rest swap scared")
    assert show.play.actors["you"].joints["eyes"].look.at(3) == "scared"


def test_copies_stand_in_their_row(staged):
    show = staged("money is coin at 100,50 copies 3 row 40,0")
    show.seek(4)
    assert [paper.pose.x for paper in show.papers() if paper.actor.name == "money"] == [100, 140, 180]


@pytest.mark.parametrize(
    ("direction", "message"),
    [
        ("rhino at 1,1", "no puppet called rhino"),
        ("you to rhino", "no puppet called rhino"),
        ("hippo.wing turn 3", "hippo has no part called wing"),
        ("coin on you.wing", "you has no part called wing"),
        ("you leap 3", "no direction called leap"),
        ("you do tango", "no gesture or act called tango"),
        ("you keep cheer", "no gesture called cheer"),
        ("you swap smug", "no look called smug"),
        ("set moon", "no set called moon"),
        ("set hippo", "no set called hippo"),
        ("hippo is coin", "hippo is already hippo"),
        ("sneezes: you hide", "the word sneezes is not in the row above"),
        ("you to 300", "300 is not two numbers"),
        ("you size big", "big is not a number"),
        ("you turn", "turn needs something after it"),
        ("you turn 1 turn 2", "turn is there twice"),
        ("coin copies 5000", "5000 is not a count"),
    ],
)
def test_a_wrong_name_is_refused_by_name(staged, direction, message):
    with pytest.raises(ContentError, match=f"mine.toml: track 6: .*{message}"):
        staged(direction)


def test_check_reads_the_endings_and_their_sounds(stories_with):
    for direction, message in (
        ("sound kazoo", "no sound called kazoo"),
        ("yeti hide", "no puppet called yeti"),
    ):
        with pytest.raises(ContentError, match=message):
            check_stagings(stories_with(f"> FAILURE\n> {direction}"))


def test_changed_words_ask_for_a_build(stories_with):
    with pytest.raises(ContentError, match="built again"):
        stories_with("He yawns.").staging(6)
