"""The Rescue: one chapter from its lobby to its results, a loss, and the way home."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.catalogue import Choices
from game.rules.players import Player
from game.scenes.rescue.envelope import Envelope
from game.scenes.rescue.fireside import Fireside
from game.scenes.rescue.scene import RescueScene
from game.scenes.seats import snatch_keys
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.rescue import play_until
from tools.play.results import wait_for_the_awards
from tools.screenshots.treasure import FAMILY

TEAM = tuple(replace(player, bot=None) for player in FAMILY[:3])


def shots(pilot: Pilot) -> Iterator[str]:
    pilot.store.family.chapters = {1: 3, 2: 1, 3: 2}
    pilot.flow.home()
    pilot.flow.lobby("rescue")
    pilot.wait(600)
    yield "rescue-lobby"
    pilot.click("chapter")
    pilot.wait(600)
    yield "rescue-chapters"
    yield from _a_win(pilot)
    yield from _a_loss(pilot)
    start(pilot, 12)
    pilot.click("skip")
    pilot.wait(3600)
    yield "rescue-homeward"
    pilot.wait_for("safe-way")
    yield "rescue-last-ways"


def start(pilot: Pilot, chapter: int, players: tuple[Player, ...] = TEAM) -> RescueScene:
    pilot.flow.start("rescue", players, Choices(chapter=chapter), seed=chapter)
    assert isinstance(pilot.stage.scene, RescueScene)
    return pilot.stage.scene


def _a_win(pilot: Pilot) -> Iterator[str]:
    scene, hands = start(pilot, 7), Pointer(pilot)
    pilot.wait(9000)
    yield "rescue-opening"
    pilot.click("skip")
    pilot.wait(2000)
    yield "rescue-map"
    pilot.wait_for("safe-way")
    for seat in (0, 0, 1):
        pilot.key(snatch_keys(TEAM)[seat])
        pilot.wait(700)
    yield "rescue-argument"
    pilot.click("bold-way")
    pilot.wait_for("skip")
    yield "rescue-lesson"
    play_until(
        hands,
        lambda: (
            scene.state.passed == 2
            and scene.state.spent_ms(scene.now) > scene.state.earlier_ms + 9000
            and scene.sand_runs
        ),
        way="bold-way",
    )
    yield "rescue-problem"
    play_until(hands, lambda: scene.state.passed == 3)
    pilot.wait_until(lambda: not scene.arena)
    pilot.wait(1900)
    yield "rescue-treasure"
    play_until(hands, lambda: scene.state.won)
    pilot.wait_until(lambda: scene.journey.stars_shown == scene.state.stars)
    pilot.wait(700)
    yield "rescue-stars"
    play_until(hands, lambda: isinstance(scene.interlude, Envelope))
    pilot.wait(1000)
    yield "rescue-envelope"
    play_until(hands, lambda: "onward" in pilot.targets())
    yield "rescue-gifts"
    pilot.click("onward")
    wait_for_the_awards(pilot)
    yield "rescue-results"
    pilot.wait(5000)
    yield "rescue-best-moment"


def _a_loss(pilot: Pilot) -> Iterator[str]:
    scene, hands = start(pilot, 1, TEAM[:2]), Pointer(pilot)
    play_until(hands, lambda: scene.state.passed == 2, way="bold-way")
    play_until(hands, lambda: scene.sand_runs)
    pilot.step([], scene.state.day_ms)
    pilot.wait(1500)
    yield "rescue-nightfall"
    play_until(hands, lambda: isinstance(scene.interlude, Fireside))
    pilot.wait_for("onward")
    yield "rescue-fireside"
