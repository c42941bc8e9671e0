"""The Grand Expedition: the Lost City's screen, which gives way to the table for each ordeal."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point
from game.engine.input import Input
from game.host.host import Host
from game.rules import lost_city
from game.rules.core import Step
from game.rules.grand import Action, Event, State
from game.rules.grand.events import OrdealSet, SandRanOut, SandStarted
from game.rules.grand.state import Ordeal
from game.rules.lost_city.events import ChallengeEnded, CoinsMoved, Hand, Hoard
from game.rules.lost_city.tracks import is_final
from game.rules.problems.pieces import GEMS, Gem
from game.rules.problems.play import FalseStart
from game.rules.problems.table import ProblemEvent, Solved, Table
from game.scenes.grand.ordeal import GLASS, OrdealView
from game.scenes.guide import Prompt
from game.scenes.lost_city.challenge import Attempt
from game.scenes.lost_city.race import RaceScene
from game.scenes.playing import Hooks
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import people
from game.ui import theme
from game.ui.motion import Steps
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Target

FADE_MS = 200
KEYS_LESSON = "lesson-grand-keys"


class GrandScene(RaceScene[State]):
    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.view: OrdealView | None = None
        self._veil = 0.0
        if ordeal := host.state.ordeal:
            self._set_task(
                ordeal.track, ordeal.solved + len(ordeal.cards) + bool(self.table.card), ordeal.sand_ms
            )
            self.view = self._lay_table(ordeal)

    @property
    def race(self) -> lost_city.State:
        return self.host.state.race

    @property
    def table(self) -> Table:
        return self.host.state.table

    @property
    def gem(self) -> Gem:
        return GEMS[self.table.cards_posed % len(GEMS)]

    @property
    def sand_runs(self) -> bool:
        ordeal = self.host.state.ordeal
        return ordeal is not None and ordeal.phase == "running"

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.view and self.view.busy)

    @property
    def pace(self) -> float:
        return 1.0 if self._live and self._live.in_real_time else super().pace

    @property
    def _live(self) -> OrdealView | None:
        """The table, while it can be played."""
        return None if self.queue.running else self.view

    def home(self, seat: int) -> Point:
        return self.view.plaques.boxes[seat].centre if self.view else self.race_view.purse(Hand(seat))

    def hurry(self) -> None:
        if not self._live or self._live.by_bot:
            super().hurry()

    def let_go(self) -> None:
        if self.view:
            self.view.table.pause()

    def handle_game(self, event: Input) -> bool:
        return bool(self._live and self.sand_runs and self._live.table.handle(event))

    def game_targets(self) -> list[Target]:
        if self._live:
            return [*self._live.targets(self.act), *self.hurry_targets() * (not self.guide.teaching)]
        return [] if self.view else super().game_targets()

    def prompt(self) -> Prompt | None:
        if self._live:
            return None if self.queue.talking and not self.sand_runs else self._live.prompt()
        return super().prompt()

    def gesture(self, action: object) -> tuple[Point, Point | None] | None:
        return self._live.gesture(action) if self._live else super().gesture(action)

    def show(self, step: Step[State, Event]) -> None:
        """The table answers at once, as the sand will not wait. The race's events take their turn."""
        table, waiting = step.state.race.table, list[lost_city.Event]()
        for event in step.events:
            if isinstance(event, OrdealSet):
                self.queue.add(self.animations.play(waiting, table, open_ended=True))
                self.queue.add(self._begin(event, table.played[-1].track, step.state.ordeal))
                waiting = []
            elif self._live and not isinstance(event, ChallengeEnded):
                self._show_on_table(self._live, event)
            elif isinstance(event, lost_city.Event):
                if self._live:
                    self.queue.add(self._end(self._live))
                waiting.append(event)
        if waiting:
            self.show_race(waiting, table)
        self.question = None

    def animate(self, ms: float) -> None:
        if self.view:
            self.view.update(ms * self.pace, self.host.state.ordeal)
        super().animate(ms)

    def draw_game(self, canvas: Canvas) -> None:
        if self.view:
            hunter, prompt = self.players[self.table.hunter], self.guide.prompt
            draw_scenery(
                canvas, "vault" if self.race_view.inside else "table", self.stage.sway_s, fronds=False
            )
            if (ordeal := self.host.state.ordeal) and ordeal.cards and not self.table.card:
                canvas.preload([*self.view.table.pictures(ordeal.cards[0]), *self.view.plaques.pictures()])
            self.view.draw(canvas, self.race_view.shown.coins[Hand(self.table.hunter)])
            draw_prompt_bar(
                canvas, self.stage, hunter, prompt.words if prompt else f"{hunter.title} races the sand."
            )
        else:
            super().draw_game(canvas)
        if self._veil:
            canvas.fill(canvas.view, theme.NIGHT, self._veil)

    def draw_flying(self, canvas: Canvas) -> None:
        if self.view and not self.view.out_of_sand:
            self.effects.draw(canvas)
            self.view.table.draw_flying(canvas)
        else:
            super().draw_flying(canvas)

    def music(self) -> str | None:
        return super().music() or ("expedition" if self.view else None)

    def _show_on_table(self, view: OrdealView, event: Event) -> None:
        if isinstance(event, ProblemEvent):
            view.table.show(event)
        match event:
            case Solved(seat=seat):
                view.count_solved()
                view.plaques.react(seat, "cheer")
            case FalseStart(seat):
                view.plaques.react(seat, "groan")
            case SandStarted():
                view.out_of_sand = False
                self.audio.effect("hourglass-turn")
            case SandRanOut():
                view.out_of_sand = True
                view.table.pause()
                view.plaques.react(self.table.hunter, "groan")
                self.audio.effect("groan")
                self.queue.say("grand-out", at_once=True)
            case CoinsMoved(source=source, target=target):
                start, end = (
                    GLASS if isinstance(at, Hoard) else self.home(at.seat) for at in (source, target)
                )
                self.animations.journeys.coins(event, start, end)

    def _set_task(self, track: int, problems: int, sand_ms: int) -> Attempt:
        attempt = self.race_view.card.attempt = self.race_view.attempt_at(track)
        rebus = (*["table/card-back"] * problems, "icons/hourglass", str(math.ceil(sand_ms / 1000)))
        words = f"Solve {problems} problem{'s' * (problems > 1)}"
        attempt.task = (words, rebus) if problems else ("No problem!", ("icons/tick",))
        return attempt

    def _lay_table(self, ordeal: Ordeal) -> OrdealView:
        card = self.race_view.card
        assert card.face and card.attempt
        return OrdealView(self, ordeal, card.face, card.attempt)

    def _begin(self, event: OrdealSet, track: int, ordeal: Ordeal | None) -> Steps:
        attempt = self._set_task(track, event.problems, event.sand_ms)
        self.audio.effect("card-slide")
        if event.spared:
            self.queue.say("grand-spared")
            yield 1800
        if not ordeal:
            return
        self.queue.say("grand-final" if is_final(attempt.instruction) else f"grand-problems-{event.problems}")
        view, canvas = self._lay_table(ordeal), self.stage.canvas
        view.spared = event.spared
        canvas.rehearse(lambda: view.draw(canvas, coins=0))
        yield 2400
        yield from self._cut_to(view)
        self.queue.hurried = False
        if people(self.players) and self.guide.is_new(KEYS_LESSON):
            self.stage.settings.learnt |= {KEYS_LESSON}
            self.queue.say(KEYS_LESSON)
            if view.by_bot:
                yield from self.queue.until_said()

    def _end(self, view: OrdealView) -> Steps:
        yield 1200 if view.out_of_sand else 900
        yield lambda: not self.effects.on_the_way("coin")
        yield from self._cut_to(None)

    def _cut_to(self, view: OrdealView | None) -> Steps:
        def veil(t: float) -> None:
            self._veil = t

        self.audio.effect("whoosh")
        yield from self.queue.over(FADE_MS, veil)
        self.view = view
        self.effects.clear()
        yield from self.queue.over(FADE_MS, lambda t: veil(1 - t))
