"""What the problems' views need from the scene that hosts them, and what each view offers."""

from abc import ABC, abstractmethod
from typing import Protocol

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point
from game.engine.input import Input
from game.rules.players import Player
from game.rules.problems.actions import ProblemAction
from game.rules.problems.cards import Gem
from game.rules.problems.events import ProblemEvent
from game.rules.problems.table import Table
from game.scenes.guide import Guide, Prompt
from game.scenes.problems.bot_hand import BotHand
from game.ui.effects import Effects
from game.ui.stage import Stage
from game.ui.targets import Target

# Where a problem that needs room lies, over the circle of tiles.
PANEL = Box(392, 146, 1030, 822)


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


class PanelView(ABC):
    """A problem played on the panel. It lasts a moment longer than its card, to show the result."""

    def __init__(self, context: TableContext) -> None:
        self.context = context
        self.stage = context.stage
        self.audio = context.stage.audio
        self.hunter = context.players[context.table.hunter]
        self.helped = context.table.level.helped

    @property
    def by_bot(self) -> bool:
        return self.context.players[self.context.table.hunter].bot is not None

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def draw(self, canvas: Canvas, drop: float) -> None:
        """`drop` moves everything down, while the panel slides in or out."""

    @abstractmethod
    def show(self, event: ProblemEvent) -> None: ...

    @abstractmethod
    def update(self, ms: float) -> None: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def gesture(self, action: ProblemAction) -> tuple[Point, Point | None] | None:
        """Where a hand presses to do this, and where it drags to."""

    @abstractmethod
    def let_go(self) -> None: ...

    @abstractmethod
    def rehearse(self, canvas: Canvas) -> None:
        """Draws whatever is not on show at first."""

    def draw_carried(self, canvas: Canvas) -> None:
        return

    def handle(self, event: Input) -> bool:
        return False
