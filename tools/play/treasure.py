"""A family playing Jungle Treasure."""

from collections.abc import Callable

from msgspec.structs import replace

from game.bots.treasure import plan
from game.catalogue import new_host
from game.content.treasure import load_box
from game.host.host import Host
from game.rules.core import without
from game.rules.players import Player
from game.rules.problems.hourglass import Hourglass
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Card, Twist, kind_of
from game.rules.treasure.actions import DrawGem, PassOn, SetOut, Stop
from game.rules.treasure.state import Expedition
from game.scenes.playing import COUNT_MS, COUNTS
from game.scenes.treasure.scene import TreasureScene
from tools.play.hands import Hands
from tools.play.pilot import Pilot
from tools.play.problems import tackle

MOST_MOVES = 5000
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


def play_until(hands: Hands, scene: TreasureScene, done: Callable[[], object]) -> None:
    for _ in range(MOST_MOVES):
        if done():
            return
        move(hands, scene)
    raise TimeoutError(f"the game is still in the phase {scene.state.phase}")


def with_card(
    pilot: Pilot, players: tuple[Player, ...], card: Card, seed: int = 1, twists: tuple[Twist, ...] = ()
) -> TreasureScene:
    """A game in which the first player has drawn a green gem, and this card is on top of the pile."""
    host = new_host("treasure", players, seed)
    state = host.state
    table = replace(state.table, bag=without(state.table.bag, "green"), twists=twists)
    expedition = Expedition(gems=("green",), owed=1, glass=Hourglass(table.level.sand_ms))
    state = replace(
        state, phase="hunting", table=table, expedition=expedition, pile=(card, *without(state.pile, card))
    )
    pilot.flow.play(Host(host.game, state, players, seed))
    pilot.wait(COUNTS * COUNT_MS + 100)
    assert isinstance(pilot.stage.scene, TreasureScene)
    return pilot.stage.scene


def a_card(kind: str, number: int = 0) -> Card:
    return [card for card in load_box().cards if kind_of(card) == kind][number]
