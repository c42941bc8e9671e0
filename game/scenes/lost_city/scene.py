"""Search for the Lost City."""

from collections.abc import Iterable

from game.engine.canvas import Canvas, Picture
from game.engine.input import Input
from game.host.host import Host
from game.rules.core import Step
from game.rules.lost_city import Action, Event, State, final_coins
from game.scenes.guide import Prompt
from game.scenes.lost_city import places
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.display import RaceDisplay
from game.scenes.lost_city.race_view import RaceView
from game.scenes.playing import GameScene, Hooks, Score
from game.scenes.problems.bot_hand import BotHand
from game.ui.stage import Stage
from game.ui.targets import Target


def race_score(race: State) -> Score:
    return Score([[1] * coins for coins in final_coins(race)])


class LostCityScene(GameScene[State, Action, Event]):
    caption_box, pause_box, skip_box = places.BAR, places.PAUSE, places.HEAR_AGAIN

    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.queue, self.bot_hand = AnimationQueue(stage.audio), BotHand()
        self.display = RaceDisplay(stage, self.race, host.players)
        self.race_view = RaceView(self)

    @property
    def race(self) -> State:
        return self.host.state

    @property
    def mover(self) -> int:
        """As the screen has it: the rules may be a turn ahead."""
        return self.display.shown.seat

    @property
    def moving(self) -> bool:
        return self.race_view.busy

    @property
    def sand_runs(self) -> bool:
        return False

    @property
    def clock_rate(self) -> float:
        return self.race_view.clock_rate

    @property
    def frame_rate(self) -> int:
        return self.race_view.frame_rate

    @property
    def finished(self) -> bool:
        return self.host.over and not self.queue.running

    def score(self) -> Score:
        return race_score(self.race)

    def show(self, step: Step[State, Event]) -> None:
        self.race_view.show(step.events, step.state.table)

    def pictures(self) -> Iterable[Picture]:
        return self.race_view.pictures()

    def game_targets(self) -> list[Target]:
        return self.race_view.targets()

    def prompt(self) -> Prompt | None:
        return self.race_view.prompt()

    def handle_game(self, event: Input) -> bool:
        return self.race_view.handle(event)

    def hurry(self) -> None:
        self.race_view.hurry()

    def let_go(self) -> None:
        self.race_view.let_go()

    def animate(self, ms: float) -> None:
        self.race_view.update(ms)

    def draw_game(self, canvas: Canvas) -> None:
        self.race_view.draw(canvas)

    def draw_flying(self, canvas: Canvas) -> None:
        self.race_view.draw_flying(canvas)
