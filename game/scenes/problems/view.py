"""What the table asks of a problem's view."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Point
from game.engine.input import Input
from game.rules.problems.table import Card, Problem, ProblemAction, ProblemEvent
from game.scenes.guide import Prompt
from game.scenes.problems.context import TableContext
from game.ui.targets import Target

C = TypeVar("C", bound=Card)
P = TypeVar("P", bound=Problem)

Gesture = tuple[Point, Point | None]  # where a hand presses, and where it drags to

WINDOW: Point = (0, -34)  # the middle of the picture on a card


class Print(NamedTuple):
    """A picture on a card's face, from the centre of a card 300 wide."""

    name: str
    at: Point
    width: float
    turns: int = 0


class ProblemView(ABC, Generic[C, P]):
    """One turned card. It lasts a moment longer than its problem, to show the result."""

    on_panel: ClassVar[bool] = True  # or else it is played among the tiles
    has_moment: ClassVar[bool] = False  # once solved, while the sand stands still
    by_lantern: ClassVar[bool] = False  # played in the dark, with that twist
    has_adventurer: ClassVar[bool] = False  # so the table does not draw him

    def __init__(self, context: TableContext, problem: P) -> None:
        self.context = context
        self.stage = context.stage
        self.audio = context.stage.audio
        self.hunter = context.players[context.table.hunter]
        self.level = context.table.level
        self.problem = problem  # as it was last seen
        self.moment: float | None = None  # from 0 to 1, while it celebrates being solved

    @staticmethod
    @abstractmethod
    def face(card: C) -> list[Print]: ...

    @staticmethod
    def pictures(card: C, context: TableContext) -> Iterable[Picture]:
        """To load before the card is turned, so that they cost the hunter no time."""
        return ()

    @property
    def by_bot(self) -> bool:
        return self.context.players[self.context.table.hunter].bot is not None

    @property
    def busy(self) -> bool:
        """Whether it moves by itself. Among the tiles, it stays until it has stopped."""
        return False

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def gesture(self, action: ProblemAction) -> Gesture | None:
        """How a bot's hand, or the guide's, does this."""
        return None

    def handle(self, event: Input) -> bool:
        return False

    def show(self, event: ProblemEvent) -> None:
        return

    def update(self, ms: float) -> None:
        return

    def let_go(self) -> None:
        """Cancels a drag."""
        return

    def pause(self) -> None:
        """The next `update` comes after a pause, in which the pointer may have gone anywhere."""
        self.let_go()

    def draw(self, canvas: Canvas, drop: float) -> None:
        """`drop` moves everything down, while the panel slides in or out."""
        return

    def draw_carried(self, canvas: Canvas) -> None:
        """Whatever flies above the rest of the screen."""
        return


AnyProblemView = ProblemView[Any, Any]
