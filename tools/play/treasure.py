"""A family playing Jungle Treasure."""

from game.bots.treasure import plan
from game.rules.treasure.actions import DrawGem, PassOn, SetOut, Stop, TurnCard
from game.scenes.treasure.scene import TreasureScene
from tools.play.hands import Hands
from tools.play.problems import tackle

TARGETS: dict[object, str] = {
    SetOut(): "go",
    DrawGem(): "bag",
    TurnCard(): "pile",
    Stop(): "stop",
    PassOn(): "next",
}


def move(hands: Hands, scene: TreasureScene) -> None:
    state = scene.state
    decided = plan(state, state.hunter, "hard", seed=1)
    if state.table.card:
        tackle(hands, scene, scene.view)
    elif decided and TARGETS[decided.action] in hands.pilot.targets():
        hands.press(TARGETS[decided.action])
    else:
        hands.pilot.wait(100)
