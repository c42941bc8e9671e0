"""What the arena asks of a team problem's view. Places are in the puppet stage's 800 by 450 units."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point
from game.puppets.troupe import Troupe
from game.rules.players import Player
from game.rules.team.problem import TeamEvent, TeamProblem, Terms
from game.ui.effects import Effects
from game.ui.stage import Stage

P = TypeVar("P", bound=TeamProblem)

FLOOR = 368  # where feet stand. Keys are shown just below, and captions cover the stage from 405
KEYS = 387
GUEST = "guest"
GUEST_LAYER = -6


class TeamView(ABC, Generic[P]):
    """The explorers are `p0` to `p3`. It must be able to start from any moment, as after Continue."""

    title: ClassVar[str]
    icon: ClassVar[str]
    own_set: ClassVar[str] = "jungle"  # when the game names none
    keeps_set: ClassVar[bool] = False  # it is always played on its own set
    guest_spot: ClassVar[Box | None] = None  # where the place's own puppet looks on, if there is room
    miss_lines: ClassVar[tuple[str, ...]] = ()  # said now and then, in turn
    weather: ClassVar[tuple[str, ...]] = ()  # of the twists wind and darkness, those that the arena draws

    def __init__(
        self,
        stage: Stage,
        players: Sequence[Player],
        terms: Terms,
        problem: P,
        now: int,
        scenery: str = "",
        guest: str = "",
    ) -> None:
        self.stage, self.audio, self.calm = stage, stage.audio, stage.settings.calm
        self.players, self.terms = players, terms
        self.problem, self.now = problem, now  # the arena keeps both up to date
        self.effects = Effects(stage.settings)
        self.has_guest = bool(guest and self.guest_spot)
        roles = {f"p{seat}": f"explorer-{player.character}" for seat, player in enumerate(players)}
        scenery = self.own_set if self.keeps_set or not scenery else scenery
        opening = "\n".join([f"set {scenery}", self._guest_entrance(guest), self.opening()])
        self.troupe = Troupe(stage.stories.rigs, self.audio, roles, opening, self.calm)

    @abstractmethod
    def opening(self) -> str:
        """Directions that name every puppet, at the size that it is mostly seen. Runs before `ready`."""

    def ready(self) -> None:
        """Sets up whatever the view keeps for itself."""
        return

    @abstractmethod
    def key_spot(self, seat: int) -> Point:
        """Where the seat's key is shown."""

    @abstractmethod
    def show(self, event: TeamEvent) -> None:
        """`problem` is already as the event left it. Every `Tapped` wants an answer."""

    def update(self, ms: float) -> None:
        """Places whatever the rules move, from `problem` and `now`."""
        return

    def celebrate(self) -> None:
        self.troupe.direct("; ".join(f"p{seat} do cheer" for seat in self.terms.seats))

    def pictures(self) -> Iterable[Picture]:
        """Any that are not puppets."""
        return ()

    def draw_behind(self, canvas: Canvas) -> None:
        """Over the layers below 0, and under the rest. The canvas takes `on_screen` places."""
        return

    def draw_front(self, canvas: Canvas) -> None:
        return

    def _guest_entrance(self, guest: str) -> str:
        if not guest or not (spot := self.guest_spot):
            return ""
        boxes = [Box(*piece.box) for piece in self.stage.stories.rigs[guest].pieces]
        left, right = min(box.x for box in boxes), max(box.right for box in boxes)
        top, bottom = min(box.y for box in boxes), max(box.bottom for box in boxes)
        size = min(spot.w / (right - left), spot.h / (bottom - top), 1)
        x, y = spot.centre[0] - size * (left + right) / 2, spot.bottom - size * bottom
        return f"{GUEST} is {guest} at {x:.0f},{y:.0f} size {size:.2f} layer {GUEST_LAYER}"


AnyTeamView = TeamView[Any]


def spread(count: int, middle: float, step: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * step for index in range(count)]
