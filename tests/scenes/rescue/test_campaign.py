"""From the title screen to tea, through the real scenes."""

from functools import partial

from game.rules.rescue.envelopes import CHAPTERS, ENVELOPES
from game.scenes.rescue.envelope import Envelope
from game.scenes.rescue.scene import RescueScene
from game.storage.store import Store
from tests.shipped import STORIES
from tools.play.hands import Keyboard
from tools.play.pilot import Pilot
from tools.play.rescue import play_until

MOST_QUESTIONS = 12


def go_on_until(hands, arrived):
    """Presses Enter on whatever is green: ages, results and stickers."""
    pilot = hands.pilot
    for _ in range(MOST_QUESTIONS):
        if arrived():
            return
        pilot.wait_until(lambda: arrived() or any(each.default for each in pilot.targets().values()))
        if not arrived():
            hands.press(next(name for name, each in pilot.targets().items() if each.default))
    raise TimeoutError(f"stuck at {sorted(pilot.targets())}")


def is_playing(pilot):
    return isinstance(pilot.stage.scene, RescueScene)


def has_ended(pilot):
    return not is_playing(pilot)


def in_the_thick_of_it(scene, stop):
    return scene.sand_runs and scene.state.passed == stop and any(scene.state.attempt.deeds)


def opens_envelope(scene):
    return isinstance(scene.interlude, Envelope)


def open_game(home):
    pilot = Pilot(folder=home, stories=STORIES)
    pilot.frame_ms = 310
    pilot.flow.home()
    return pilot, Keyboard(pilot)


def test_the_whole_campaign_by_keys_alone_quitting_in_every_chapter(home):
    pilot, hands = open_game(home)
    try:
        hands.press("rescue")
        for number in CHAPTERS:
            go_on_until(hands, partial(is_playing, pilot))
            scene = pilot.stage.scene
            assert scene.state.chapter.number == number
            play_until(hands, partial(in_the_thick_of_it, scene, number % 6))
            left_at = scene.state, scene.now
            pilot.close()

            pilot, hands = open_game(home)
            hands.press("continue-rescue")
            scene = pilot.stage.scene
            assert (scene.state, scene.now) == left_at
            play_until(hands, partial(opens_envelope, scene))
            play_until(hands, partial(has_ended, pilot))
            assert set(pilot.store.family.chapters) == set(range(1, number + 1))
            for hat in ENVELOPES[number].hats:
                assert [person.player.hat for person in pilot.store.family.people] == [hat, hat]
    finally:
        pilot.close()
    family = Store(home).family
    assert [person.wins for person in family.people] == [{"rescue": 12}] * 2
    assert len(family.unlocked.problems) == 8 and not (home / "rescue.json").exists()
