"""A person at the table, who does with their hands what a bot would decide."""

from game.bots import problems
from game.rules.problems import blocks
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.mask import PlaceGem
from game.rules.problems.search import TurnTile
from game.rules.problems.temple import LiftBlock, PlaceBlock
from game.rules.problems.toss import Catch, Miss
from game.scenes.problems import toss
from game.scenes.problems.context import TableContext
from game.scenes.problems.mask import MaskView
from game.scenes.problems.table import TableView
from game.scenes.problems.temple import TempleView
from game.scenes.problems.toss import TossView
from tools.play.hands import Hands


def tackle(hands: Hands, context: TableContext, view: TableView) -> None:
    """One move on the card that shows."""
    table, pilot, panel = context.table, hands.pilot, view.problem_view
    move = problems.plan(problems.view(table), table.hunter, "hard", seed=1)
    if not move or not any(target.default for target in pilot.targets().values()):
        pilot.wait(100)
    elif isinstance(table.card, Adventurer):
        hands.press("adventurer")
    elif isinstance(move.action, TurnTile):
        hands.press(f"tile-{move.action.place}")
    elif isinstance(move.action, Catch | Miss) and isinstance(panel, TossView):
        hands.press("toss")
        if (landing := panel.landing) and context.table.card:
            hands.point(f"lane-{round((landing[0] - toss.lane_x(0)) / toss.LANE)}")
            pilot.wait_until(lambda: not panel.landing or not context.table.card)
    elif isinstance(move.action, PlaceGem) and isinstance(panel, MaskView):
        hands.press(f"gem-{panel.find(move.action.gem)}")
        _press_if_there(hands, f"socket-{move.action.socket}")
    elif isinstance(move.action, LiftBlock):
        hands.press(f"block-{move.action.block}")
        _press_if_there(hands, "tray")
    elif isinstance(move.action, PlaceBlock) and isinstance(panel, TempleView):
        index, at = move.action.block, move.action.at
        hands.press(f"block-{index}")
        for _ in range(blocks.TURNS[at.shape]):
            if "tray" in pilot.targets() and panel.turn_of(index) != at.turn:
                hands.turn()
        width, height = blocks.extent(at.shape, at.turn)
        _press_if_there(hands, f"cell-{at.x + (width - 1) // 2}-{at.y + (height - 1) // 2}")


def _press_if_there(hands: Hands, name: str) -> None:
    """The sand may run out half-way through a move, and a Cub's block needs no second press."""
    if name in hands.pilot.targets():
        hands.press(name)
