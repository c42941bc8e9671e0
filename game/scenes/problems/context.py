"""What the problems' views need from the scene that hosts them."""

from typing import Protocol

from game.engine.geometry import Point
from game.rules.players import Player
from game.rules.problems.pieces import Gem
from game.rules.problems.table import ProblemAction, Table
from game.scenes.guide import Guide
from game.scenes.problems.bot_hand import BotHand
from game.ui.effects import Effects
from game.ui.stage import Stage


class TableContext(Protocol):
    stage: Stage
    effects: Effects
    guide: Guide
    bot_hand: BotHand

    @property
    def table(self) -> Table: ...

    @property
    def now(self) -> int: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def gem(self) -> Gem:
        """The one to toss."""

    def act(self, action: ProblemAction) -> bool: ...

    def home(self, seat: int) -> Point:
        """Where a seat's hand sets out from, and its cards go."""
