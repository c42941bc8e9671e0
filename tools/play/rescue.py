"""People who play the Rescue with their keys, at the moments when a bot would press."""

from collections.abc import Callable

from game.rules.players import BotKind
from game.rules.team.attempt import Press
from game.scenes.rescue.scene import RescueScene
from game.scenes.seats import people, snatch_keys
from tools.play.hands import Hands

STRIDE_MS = 1000  # while nothing is asked of anybody
MOST_MOVES = 20_000


def move(hands: Hands, scene: RescueScene, skill: BotKind = "hard", way: str = "safe-way") -> None:
    """One press, or one wait."""
    pilot, host = hands.pilot, scene.host
    if scene.sand_runs:
        plans = [host.game.plan(host.state, seat, skill, host.seed) for seat in people(scene.players)]
        first = min(filter(None, [host.due, *plans]), key=lambda plan: plan.at)
        pilot.step([], max(1, first.at - host.now))
        if host.now >= first.at and first in plans and isinstance(first.action, Press):
            pilot.key(snatch_keys(scene.players)[first.action.seat])
    elif offered := [name for name in (way, "skip", "envelope", "onward") if name in pilot.targets()]:
        hands.press(offered[0])
    else:
        pilot.step([], STRIDE_MS)


def play_until(
    hands: Hands, done: Callable[[], object], skill: BotKind = "hard", way: str = "safe-way"
) -> None:
    for _ in range(MOST_MOVES):
        scene = hands.pilot.stage.scene
        if done():
            return
        if not isinstance(scene, RescueScene):
            break
        move(hands, scene, skill, way)
    raise TimeoutError("the chapter never got that far")
