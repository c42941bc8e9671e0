"""What every game's scene shares: the clock, the guide, pausing and saving."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Box, around, shifted
from game.engine.input import Command, Input
from game.host.autosave import Autosave
from game.host.host import Host
from game.rules.core import Action, Event, State, Step
from game.rules.players import Player
from game.scenes.calls import Calls
from game.scenes.collector import Collector
from game.scenes.guide import Guide, Prompt
from game.storage.family import Family
from game.ui import theme
from game.ui.effects import Effects
from game.ui.layout import anchored
from game.ui.motion import overshoot, progress
from game.ui.ribbon import draw_ribbon
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

COUNT_MS, COUNTS = 700, 3
READY = shifted(STAGE.centre, 0, -310)
HURRY = 4  # times as fast


@dataclass(frozen=True)
class Hooks:
    """How a game's scene reaches the rest of the program."""

    pause: Callable[["AnyGameScene"], None]
    finish: Callable[["AnyGameScene"], None]
    autosave: Autosave
    family: Family
    attended: bool = True  # False in a demo, which has no guide and ignores the window's focus


@dataclass(frozen=True)
class Score:
    """What each seat has at the end, for the results."""

    items: Sequence[Sequence[int]]  # by seat: the worth of each card or coin
    picture: str = "items/coin"
    count_out: str | None = None  # a line, if the winner is only known once these have been counted


@dataclass(frozen=True)
class PauseEntry:
    label: str
    icon: str
    question: str  # the line that asks first, as there is no way back
    action: object


class GameScene(Scene, Generic[State, Action, Event]):
    pause_box = anchored(STAGE.inset(0, 10), "top-right", 92, 92, margin=12)
    skip_box = anchored(STAGE.inset(4, 0), "bottom-right", 310, 84, margin=16)

    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        self.stage, self.audio = stage, stage.audio
        self.host = host
        self.hooks = hooks
        self.effects = Effects(stage.settings)
        self.calls = Calls(stage, host)
        self.guide = Guide(stage, host.game.name, hooks.family if hooks.attended else None)
        self._collector = Collector(host, hooks.family if hooks.attended else None)
        self._countdown = 0.0

    @property
    def players(self) -> tuple[Player, ...]:
        return self.host.players

    @property
    def wearers(self) -> Sequence[Player]:
        return self.players

    @property
    def now(self) -> int:
        return self.host.now

    @property
    def mover(self) -> int | None:
        """Whose turn it is, and so whom a lesson is for. None is everyone."""
        return None

    @property
    def keep_clear(self) -> Sequence[Box]:
        """What the guide's hand must not cover."""
        return self.caption_box, self.skip_box, self.pause_box

    @property
    def busy(self) -> bool:
        return self._countdown > 0 or self.effects.busy or self.guide.busy or self.moving

    @property
    @abstractmethod
    def moving(self) -> bool:
        """Whether the game's own picture is changing."""

    @property
    @abstractmethod
    def sand_runs(self) -> bool:
        """Whether play must resume with a countdown."""

    @property
    @abstractmethod
    def clock_rate(self) -> float:
        """How fast the game clock goes now. 0 holds the bots back while the screen catches up."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """The game is over, and the screen has shown it."""

    @abstractmethod
    def score(self) -> Score: ...

    @abstractmethod
    def show(self, step: Step[State, Event]) -> None:
        """Turns what has happened into animation and sound."""

    @abstractmethod
    def animate(self, ms: float) -> None: ...

    @abstractmethod
    def prompt(self) -> Prompt | None:
        """What a person should do now, if anything."""

    @abstractmethod
    def game_targets(self) -> list[Target]: ...

    @abstractmethod
    def draw_game(self, canvas: Canvas) -> None: ...

    def handle_game(self, event: Input) -> bool:
        return False

    def let_go(self) -> None:
        """The game is about to be paused."""
        return

    def pause_buttons(self) -> list[PauseEntry]:
        """The game's own entries in the pause menu."""
        return []

    def act(self, action: Action) -> bool:
        legal = self.host.act(action)
        if legal:
            self.hooks.autosave.update()
            self.guide.played()
            self._catch_up()
        return legal

    def enter(self) -> None:
        self.audio.resume()
        self.guide.repeat()
        self._countdown = COUNTS * COUNT_MS if self.sand_runs and self.hooks.attended else 0

    def leave(self) -> None:
        self.hooks.autosave.flush()
        self.audio.resume()  # drops a track held for the pause
        self.audio.hush()

    def back(self) -> None:
        self.let_go()
        self.audio.hold()
        self.hooks.autosave.flush()
        self.hooks.pause(self)

    def interrupt(self) -> None:
        if self.hooks.attended:
            self.back()

    def handle(self, event: Input) -> bool:
        if event is Command.DRAGGED and self.sand_runs:
            self.interrupt()
            return True
        return not self._countdown and event is not Command.BACK and self.handle_game(event)

    def targets(self) -> list[Target]:
        pause = Button("pause", self.pause_box, self.back, icon="icons/pause")
        return (
            [pause] if self._countdown else [*self.game_targets(), *self.guide.targets(self.skip_box), pause]
        )

    def update(self, ms: float) -> None:
        if self._countdown:
            before, self._countdown = self._countdown, max(0, self._countdown - ms)
            if before % COUNT_MS == 0 or before // COUNT_MS != self._countdown // COUNT_MS:
                self.audio.effect("tick")
            elif not self._countdown:
                self.audio.effect("go")
            return
        if self.clock_rate and not self.guide.teaching:
            self.host.advance(ms * self.clock_rate, self._keep_up)
        self.animate(ms)
        self._collector.hear(self.audio.track)
        self.guide.update(ms, self.prompt(), self.players, self.mover)
        self.hooks.autosave.update()
        if self.finished:
            self.hooks.finish(self)

    def draw(self, canvas: Canvas) -> None:
        if self._countdown:
            self._draw_countdown(canvas)
        else:
            self.draw_game(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if not self._countdown:
            self.draw_flying(canvas)
            self.guide.draw(canvas, self.keep_clear)

    def draw_flying(self, canvas: Canvas) -> None:
        self.effects.draw(canvas)

    def _keep_up(self) -> bool:
        """However long the frame, each step is shown in its own state, and may hold back the next."""
        self._catch_up()
        return self.clock_rate > 0

    def _catch_up(self) -> None:
        for step in self.host.take_steps():
            self._collector.see(step.events)
            self.show(step)

    def _draw_countdown(self, canvas: Canvas) -> None:
        """The table stays covered, so a pause gives no time to study a card."""
        draw_scenery(canvas, "table", self.stage.sway_s)
        count, left = divmod(self._countdown - 1e-6, COUNT_MS)
        canvas.sprite("ui/rays", STAGE.centre, 800)
        pop = overshoot(progress(COUNT_MS - left, 300))
        canvas.text(str(int(count) + 1), around(STAGE.centre, 400), theme.COUNTDOWN, scale=pop)
        draw_ribbon(canvas, "Get ready!", READY, 900, theme.BANNER)


AnyGameScene = GameScene[Any, Any, Any]
