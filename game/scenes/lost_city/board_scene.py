"""What the two games on the board share: the race, and a view that fills the screen."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.engine.input import Input
from game.host.host import Host
from game.rules import lost_city
from game.rules.core import Action, Event, State
from game.rules.lost_city.actions import EndNow
from game.rules.lost_city.phases import InOrdeal, Over
from game.scenes.guide import Prompt
from game.scenes.lost_city import places
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.display import RaceDisplay
from game.scenes.lost_city.race_view import RaceView
from game.scenes.lost_city.view import View
from game.scenes.playing import GameScene, Hooks, PauseEntry, Score
from game.scenes.problems.bot_hand import BotHand
from game.ui.stage import Stage
from game.ui.targets import Target


class BoardScene(GameScene[State, Action, Event]):
    caption_box, pause_box, skip_box = places.BAR, places.PAUSE, places.HEAR_AGAIN

    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.queue, self.bot_hand = AnimationQueue(stage.audio), BotHand()
        self.display = RaceDisplay(stage, self.race, host.players)
        self.race_view = RaceView(self)

    @property
    @abstractmethod
    def race(self) -> lost_city.State: ...

    @property
    def view(self) -> View:
        return self.race_view

    @property
    def mover(self) -> int:
        """As the screen has it: the rules may be a turn ahead."""
        return self.display.shown.seat

    @property
    def keep_clear(self) -> Sequence[Box]:
        return *super().keep_clear, places.WHOLE_MAP, places.BUY_ROLL, places.UNDO

    @property
    def moving(self) -> bool:
        return self.view.busy

    @property
    def clock_rate(self) -> float:
        return self.view.clock_rate

    @property
    def frame_rate(self) -> int:
        return self.view.frame_rate

    @property
    def finished(self) -> bool:
        return self._ended_early or (self.host.over and not self.queue.running)

    @property
    def _ended_early(self) -> bool:
        phase = self.race.table.phase
        return isinstance(phase, Over) and phase.early

    def pause_buttons(self) -> list[PauseEntry]:
        """Once everybody has had a turn."""
        position = self.race.table
        if isinstance(position.phase, InOrdeal | Over) or position.turns <= len(position.explorers):
            return []
        return [PauseEntry("End the game now", "icons/moon", "city-end-now", EndNow())]

    def score(self) -> Score:
        if self._ended_early:
            return Score([[explorer.space] for explorer in self.race.table.explorers], "icons/forward")
        return Score([[1] * coins for coins in lost_city.final_coins(self.race)])

    def pictures(self) -> Iterable[Picture]:
        return self.view.pictures()

    def game_targets(self) -> list[Target]:
        return self.view.targets()

    def prompt(self) -> Prompt | None:
        return self.view.prompt()

    def handle_game(self, event: Input) -> bool:
        return self.view.handle(event)

    def hurry(self) -> None:
        self.view.hurry()

    def let_go(self) -> None:
        self.view.let_go()

    def animate(self, ms: float) -> None:
        self.view.update(ms)

    def draw_game(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def draw_flying(self, canvas: Canvas) -> None:
        self.view.draw_flying(canvas)
