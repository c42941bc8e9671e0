import pytest

from game import lull
from game.content.staging.directions import YOU
from game.scenes.lost_city.casting import Casting
from tests.shipped import STORIES

HIPPO, SORRY_MONKEY = 6, 40


@pytest.fixture
def casting():
    return Casting(STORIES, ["llama", "frog"])


def billing(show):
    return show.track, show.staging.cast.puppets[YOU]


def test_a_story_is_cast_after_the_frame_that_asks_for_it_and_is_used_once(casting):
    with lull.frame():
        casting.prepare(HIPPO, 1)
        assert not casting.ready and not casting.pictures
    prepared = casting._next.result(60).show
    assert any("explorer-frog" in picture.sheet for picture in casting.pictures)
    assert casting.take(HIPPO, 1) is prepared
    assert not casting.pictures
    assert casting.take(HIPPO, 1) is not prepared


@pytest.mark.parametrize(("track", "seat", "puppet"), [(SORRY_MONKEY, 1, "frog"), (HIPPO, 0, "llama")])
def test_another_story_or_player_than_was_foreseen_gets_a_show_of_its_own(casting, track, seat, puppet):
    casting.prepare_at_once(HIPPO, 1)
    assert billing(casting.take(track, seat)) == (track, f"explorer-{puppet}")


def test_a_story_that_is_wanted_in_the_same_frame_does_not_wait_for_the_thread(casting):
    with lull.frame():
        casting.prepare(HIPPO, 0)
        assert billing(casting.take(HIPPO, 0)) == (HIPPO, "explorer-llama")
    assert not casting._next.running() and not casting.ready
