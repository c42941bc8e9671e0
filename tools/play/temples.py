"""Builds a temple through the workshop's real builder."""

from game.rules.problems import blocks
from game.rules.problems.blocks import Placed, Site
from game.scenes.workshop.temple.builder import TempleBuilder
from tools.play.hands import Hands

# By block. It is none of the box's temples.
GATEWAY: Site = (
    Placed("pillar", 0, 3, 0),
    Placed("pillar", 0, 7, 0),
    Placed("beam", 0, 3, 3),
    Placed("cube", 0, 5, 0),
    Placed("arch", 2, 5, 4),
    Placed("steps", 0, 0, 0),
)


def place(hands: Hands, index: int, at: Placed) -> None:
    builder = hands.pilot.stage.scene
    assert isinstance(builder, TempleBuilder)
    hands.press(f"block-{index}")
    for _ in range((at.turn - builder.hand.shown[index].turn) % blocks.TURNS[at.shape]):
        hands.turn()
    width, height = blocks.extent(at.shape, at.turn)
    hands.press(f"cell-{at.x + (width - 1) // 2}-{at.y + (height - 1) // 2}")


def build_a_temple(hands: Hands, site: Site = GATEWAY) -> None:
    """From the ground up, and saved."""
    standing = [(index, block) for index, block in enumerate(site) if block]
    for index, block in sorted(standing, key=lambda pair: pair[1].y):
        place(hands, index, block)
    hands.pilot.store.writer.wait()
