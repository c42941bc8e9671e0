"""The team's own explorers play a short go by themselves, while the narrator gives the lesson."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Point
from game.host.team import host_alone
from game.rules.players import Player
from game.rules.team.problem import Terms
from game.scenes.team.arena import Arena
from game.ui import theme
from game.ui.ribbon import draw_ribbon
from game.ui.stage import Stage

SEED = 1
LONGEST_MS = 16_000
TITLE: Point = (960, 70)


class Demonstration:
    def __init__(
        self, stage: Stage, players: Sequence[Player], kind: str, scenery: str = "", guest: str = ""
    ) -> None:
        self._stage, self._lesson = stage, f"lesson-{kind}"
        terms = Terms(tuple(player.level for player in players), SEED, brief=True)
        self._host = host_alone(kind, terms, [replace(player, bot="hard") for player in players])
        self._arena = Arena(stage, players, self._host.state, 0, scenery, guest)

    @property
    def finished(self) -> bool:
        return self._host.now >= LONGEST_MS or (self._arena.finished and not self._stage.audio.speaking)

    def pictures(self) -> Iterable[Picture]:
        return self._arena.pictures()

    def update(self, ms: float) -> None:
        if not self._host.now:
            self._stage.audio.say(self._lesson, at_once=True)
        self._host.advance(ms)
        for step in self._host.take_steps():
            self._arena.show(*step)
        self._arena.update(ms, self._host.now)

    def draw(self, canvas: Canvas) -> None:
        self._arena.draw(canvas)
        draw_ribbon(canvas, f"Watch: {self._arena.view.title}", TITLE, 800, theme.RIBBON)
