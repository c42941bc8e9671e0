"""The ordeals of the Grand Expedition."""

from collections.abc import Callable, Iterator

from game.rules.lost_city.phases import Facing
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.grand.scene import GrandScene
from tools.play.arranged import arrange
from tools.play.grand import move
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.screenshots.lost_city import RIVALS, TEMPLE
from tools.screenshots.treasure import FAMILY

MOST_MOVES = 500


def shots(pilot: Pilot) -> Iterator[str]:
    scene = _at_peril(pilot, FAMILY, Explorer(49, 2), 23)
    yield "grand-peril"
    pilot.wait_for("go")
    yield "grand-ready"
    pilot.click("go")
    pilot.click("skip-guide")
    _play_until(pilot, scene, lambda: scene.ordeal_view and scene.ordeal_view.solved and scene.table.card)
    pilot.wait(1500)
    yield "grand-problem"
    pilot.wait_for("BuySand")
    yield "grand-out-of-sand"
    pilot.click("BuySand")
    pilot.wait_until(lambda: not scene.host.state.ordeal)
    pilot.wait(500)
    yield "grand-no-more-sand"
    pilot.wait_until(lambda: not scene.ordeal_view)
    pilot.wait(700)
    yield "grand-failed"

    scene = _at_peril(pilot, FAMILY, Explorer(56, 1, ("torch",)), 27)
    pilot.wait_for("go")
    yield "grand-spared"
    _play_until(pilot, scene, lambda: not scene.host.state.ordeal)
    yield "grand-solved"

    scene = _at_peril(pilot, FAMILY[2:], Explorer(37), 20)
    pilot.wait_until(lambda: scene.table.card)
    pilot.wait(900)
    yield "grand-bot"

    arrange(pilot, FAMILY, (Explorer(TEMPLE, 1, ("net",)), *RIVALS), game="grand", phase=Facing(71), yes=True)
    pilot.click("Ask")
    pilot.click("skip")
    pilot.wait_for("go")
    yield "grand-final"
    pilot.click("go")
    pilot.wait(900)
    yield "grand-final-temple"


def _play_until(pilot: Pilot, scene: GrandScene, done: Callable[[], object]) -> None:
    for _ in range(MOST_MOVES):
        if done():
            return
        move(Pointer(pilot), scene)
    raise TimeoutError("the ordeal never got that far")


def _at_peril(pilot: Pilot, players: tuple[Player, ...], explorer: Explorer, track: int) -> GrandScene:
    """The story has been told, and the problems are set."""
    scene = arrange(pilot, players, (explorer, *RIVALS)[: len(players)], game="grand", card=track)
    assert isinstance(scene, GrandScene)
    if not players[0].bot:
        pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait_until(lambda: scene.display.card.attempt)
    pilot.wait(700)
    return scene
