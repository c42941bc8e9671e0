"""A person's own key, pressed at the table."""

from game.rules.problems.table import PressKey
from game.scenes.problems.context import TableContext


def press_key(context: TableContext, seat: int) -> None:
    """Nobody gets a vine before they have been told what their key is for."""
    table = context.table
    too_soon = table.problem is not None and not table.for_everyone
    if not (too_soon and context.guide.excuses("lesson-key", seat, context.players[seat])):
        context.act(PressKey(seat))
