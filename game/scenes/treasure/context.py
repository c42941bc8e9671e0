"""What the parts of an expedition need from the scene that holds them."""

from typing import Any, Protocol

from game.rules.treasure.state import State
from game.scenes.calls import Calls
from game.scenes.problems.context import TableContext
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView


class TreasureContext(TableContext, Protocol):
    calls: Calls
    plaques: Plaques
    view: TableView

    @property
    def state(self) -> State: ...

    @property
    def by_bot(self) -> bool:
        """Whether the hunter is one."""

    @property
    def sand_in_view(self) -> bool: ...

    def act(self, action: Any) -> bool: ...
