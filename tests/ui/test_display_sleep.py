import pygame
import pytest

from game.ui.stage import LINGER_MS, PLAYING_MS

may_sleep = pygame.display.get_allow_screensaver


@pytest.fixture
def title(pilot):
    pilot.frame_ms = 1000
    pilot.flow.home()
    pilot.wait(1000)
    return pilot


def test_the_display_may_sleep_on_the_title(title):
    assert may_sleep()


def test_it_stays_on_for_a_story_that_nobody_touches(title):
    title.wait(PLAYING_MS)
    title.stage.audio.play_track(1)
    title.wait_until(lambda: not may_sleep(), 1000)
    title.wait_until(lambda: may_sleep() or title.stage.audio.track is None, 600_000)
    assert not may_sleep()
    title.wait(LINGER_MS + 1000)
    assert may_sleep()


def test_it_stays_on_for_a_gamepad_until_that_is_put_down(title):
    title.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    title.wait(PLAYING_MS)
    assert not may_sleep()
    title.wait(LINGER_MS + 1000)
    assert may_sleep()
