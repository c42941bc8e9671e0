"""Practice at a team problem: shown once, then played as often as the team likes, with no sun."""

import random
from collections.abc import Iterable, Sequence

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE
from game.engine.input import Input
from game.host.team import host_alone
from game.rules.players import Player, with_own_animals
from game.rules.team.attempt import Press
from game.rules.team.problem import Terms
from game.scenes.collector import Collector
from game.scenes.guide import Guide
from game.scenes.playing import GameScene
from game.scenes.team.arena import Arena
from game.scenes.team.demonstration import Demonstration
from game.storage.family import Family
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.targets import Button, Target

BACK = anchored(STAGE, "top-left", 110, 100, margin=20)
RESULT = anchored(STAGE, "top", 1000, 340, margin=40)
TIME, CHOICES = rows(RESULT.inset(44, 36), FILL, 130, gap=16)
HARDER = 0.5


class TeamPractice(Scene):
    def __init__(self, stage: Stage, players: Sequence[Player], kind: str, family: Family) -> None:
        self.stage, self._kind, self._family = stage, kind, family
        self._players = with_own_animals(players)
        self._difficulty = 0.0
        self._held = False  # while the window has lost the focus
        self._lay_out()
        self._guide = Guide(stage, "practice", family)
        self._guide.update(0, None, self._players, None)
        self.demonstration: Demonstration | None = None
        if self._guide.takes_up(f"lesson-{kind}"):
            self._watch()

    @property
    def busy(self) -> bool:
        return self.demonstration is not None or not (self._held or self.arena.finished)

    @property
    def wearers(self) -> tuple[Player, ...]:
        return self._players

    def pictures(self) -> Iterable[Picture]:
        return (self.demonstration or self.arena).pictures()

    def enter(self) -> None:
        if not self.demonstration:
            self._announce()

    def leave(self) -> None:
        self.stage.audio.hush()
        if self.demonstration:
            self._guide.put_off(f"lesson-{self._kind}")

    def back(self) -> None:
        self.stage.pop()

    def interrupt(self) -> None:
        self._held = not self.demonstration and not self.host.over

    def targets(self) -> list[Target]:
        back = Button("back", BACK, self.back, sound="back", icon="icons/back")
        if self.demonstration:
            return [
                Button("skip", GameScene.skip_box, self._play, True, label="Skip", icon="icons/skip"),
                back,
            ]
        if self._held:
            box = anchored(RESULT, "centre", 200, 160)
            return [Button("resume", box, self._resume, True, icon="icons/play", look="green"), back]
        if not self.arena.finished:
            return [back]
        watch, again, harder = columns(CHOICES, FILL, FILL, FILL, gap=20)
        buttons = [
            Button("watch", watch, self._watch, label="Watch", icon="icons/help"),
            Button("again", again, self._again, True, label="Again", icon="icons/again", look="green"),
        ]
        if self._difficulty < 1:
            buttons.append(Button("harder", harder, self._harder, label="Harder", icon="icons/star"))
        return [*buttons, back]

    def handle(self, event: Input) -> bool:
        if self.demonstration or self._held or self.arena.finished:
            return False
        return self.arena.handle(event, self._press)

    def update(self, ms: float) -> None:
        if self.demonstration:
            self.demonstration.update(ms)
            if self.demonstration.finished:
                self._play()
        elif not self._held:
            self.host.advance(ms)
            self._catch_up()
            self.arena.update(ms, self.host.now)

    def draw(self, canvas: Canvas) -> None:
        (self.demonstration or self.arena).draw(canvas)
        if self.arena.finished and not self.demonstration:
            clock, time = columns(TIME, 90, 220, gap=10)
            canvas.frame("ui/panel", RESULT)
            canvas.sprite("icons/clock", clock.centre, clock.w)
            canvas.text(f"{self.host.state.acted_at // 1000} s", time, theme.TITLE)

    def _lay_out(self) -> None:
        levels = tuple(player.level for player in self._players)
        terms = Terms(levels, random.getrandbits(48), self._difficulty)
        self.host = host_alone(self._kind, terms, self._players)
        self._collector = Collector(self.host, self._family)
        self.arena = Arena(self.stage, self._players, self.host.state, 0)

    def _announce(self) -> None:
        self.stage.audio.say(f"team-{self._kind}", at_once=True)

    def _watch(self) -> None:
        self.demonstration = Demonstration(self.stage, self._players, self._kind)

    def _play(self) -> None:
        self.demonstration = None
        self._again()

    def _again(self) -> None:
        self._lay_out()
        self._announce()

    def _harder(self) -> None:
        self._difficulty += HARDER
        self._again()

    def _resume(self) -> None:
        self._held = False

    def _press(self, seat: int) -> None:
        self.host.act(Press(seat))
        self._catch_up()

    def _catch_up(self) -> None:
        for step in self.host.take_steps():
            self.arena.show(*step)
            self._collector.see(step.events)
