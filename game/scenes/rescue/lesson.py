"""A problem that is new to somebody is shown once, while the sun stands still."""

from collections.abc import Iterable, Sequence

from game.engine.canvas import Canvas, Picture
from game.rules.players import Player
from game.rules.rescue.state import Way
from game.scenes.rescue.telling import SKIP, UNSKIPPABLE_MS
from game.scenes.team.demonstration import Demonstration
from game.ui.stage import Stage
from game.ui.targets import Button, Target


class Lesson:
    def __init__(self, stage: Stage, players: Sequence[Player], way: Way) -> None:
        self._audio = stage.audio
        self._demonstration = Demonstration(stage, players, way.kind, way.spot.scenery, way.spot.guest)
        self._age, self._skipped = 0.0, False

    @property
    def finished(self) -> bool:
        return self._skipped or self._demonstration.finished

    def pictures(self) -> Iterable[Picture]:
        return self._demonstration.pictures()

    def targets(self) -> list[Target]:
        skip = Button("skip", SKIP, self._skip, default=True, label="Skip", icon="icons/skip")
        return [skip] if self._age >= UNSKIPPABLE_MS else []

    def press(self, seat: int) -> None:
        """It is only to be watched."""

    def update(self, ms: float) -> None:
        self._age += ms
        self._demonstration.update(ms)

    def draw(self, canvas: Canvas) -> None:
        self._demonstration.draw(canvas)

    def _skip(self) -> None:
        self._audio.hush()
        self._skipped = True
