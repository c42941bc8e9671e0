"""A family on the Grand Expedition."""

from game.scenes.grand.scene import GrandScene
from tools.play import lost_city
from tools.play.hands import Hands
from tools.play.problems import tackle


def move(hands: Hands, scene: GrandScene) -> None:
    default = next((name for name, target in hands.pilot.targets().items() if target.default), None)
    if not scene.ordeal_view:
        lost_city.move(hands, scene)
    elif scene.sand_runs and scene.table.card and not scene.ordeal_view.by_bot:
        tackle(hands, scene, scene.ordeal_view.table)
    elif default:
        hands.press(default)
    else:
        hands.hurry()
