"""Something that has the whole screen for a while: a story, a lesson, an envelope or the fireside."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from game.engine.canvas import Canvas, Picture
from game.engine.input import Input
from game.rules.players import Player
from game.scenes.seats import seat_of
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.targets import Target


class Interlude(Protocol):
    @property
    def finished(self) -> bool: ...

    def pictures(self) -> Iterable[Picture]: ...

    def targets(self) -> list[Target]: ...

    def press(self, seat: int) -> None: ...

    def update(self, ms: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Encore(Scene):
    """An interlude by itself, outside any game."""

    def __init__(self, stage: Stage, interlude: Interlude, players: Sequence[Player]) -> None:
        self._stage, self._interlude, self._players = stage, interlude, players

    @property
    def busy(self) -> bool:
        return True

    @property
    def wearers(self) -> Sequence[Player]:
        return self._players

    def pictures(self) -> Iterable[Picture]:
        return self._interlude.pictures()

    def targets(self) -> list[Target]:
        return self._interlude.targets()

    def handle(self, event: Input) -> bool:
        seat = seat_of(event, self._players)
        if seat is not None:
            self._interlude.press(seat)
        return seat is not None

    def update(self, ms: float) -> None:
        self._interlude.update(ms)
        if self._interlude.finished:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        self._interlude.draw(canvas)

    def back(self) -> None:
        self._stage.pop()
        self._stage.audio.play_music("title")
