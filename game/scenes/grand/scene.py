"""The Grand Expedition: the race, which gives way to the table for each ordeal."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point
from game.host.host import Host
from game.rules import lost_city
from game.rules.core import Step
from game.rules.grand import Action, Event, State
from game.rules.grand.events import OrdealSet
from game.rules.grand.state import Ordeal
from game.rules.lost_city.events import ChallengeEnded, Hand
from game.rules.lost_city.tracks import is_final
from game.rules.problems.pieces import GEMS, Gem
from game.rules.problems.table import Table
from game.scenes.grand.ordeal import OrdealView
from game.scenes.lost_city.board_scene import BoardScene
from game.scenes.lost_city.challenge import Attempt
from game.scenes.lost_city.deeds import escape
from game.scenes.lost_city.view import View
from game.scenes.playing import Hooks
from game.scenes.preloader import Preloader
from game.ui import theme
from game.ui.motion import Steps
from game.ui.stage import Stage

FADE_MS = 200
KEYS_LESSON = "lesson-grand-keys"


class GrandScene(BoardScene[State, Action, Event]):
    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.ordeal_view: OrdealView | None = None
        self._veil = 0.0
        self._coming: Preloader | None = None  # an ordeal, while it is announced
        if ordeal := host.state.ordeal:
            problems = ordeal.solved + len(ordeal.cards) + (1 if self.table.card else 0)
            self._set_task(ordeal.track, problems, ordeal.sand_ms)
            self._take_up(ordeal)

    @property
    def view(self) -> View:
        return self.ordeal_view or self.race_view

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

    def home(self, seat: int) -> Point:
        ordeal = self.ordeal_view
        return ordeal.plaques.boxes[seat].centre if ordeal else self.display.purse(Hand(seat))

    def show(self, step: Step[State, Event]) -> None:
        """The table answers at once, as the sand will not wait. The race's events take their turn."""
        position, waiting = step.state.race.table, list[lost_city.Event]()
        for event in step.events:
            ordeal = self.ordeal_view if self.ordeal_view and self.ordeal_view.live else None
            if isinstance(event, OrdealSet):
                self.race_view.show(waiting, position, open_ended=True)
                self.queue.add(self._begin(event, position.played[-1].track, step.state.ordeal))
                waiting = []
            elif ordeal and not isinstance(event, ChallengeEnded):
                ordeal.show(event)
            elif isinstance(event, lost_city.Event):
                if ordeal and isinstance(event, ChallengeEnded):
                    if event.passed:
                        self.host.notes.consider(escape(self.host, self.race, event, ordeal.narrowness))
                    self.queue.add(self._end(ordeal))
                waiting.append(event)
        if waiting or not step.state.ordeal:
            self.race_view.show(waiting, position)

    def draw_game(self, canvas: Canvas) -> None:
        super().draw_game(canvas)
        if self._coming:
            self._coming.load(canvas)
        if self._veil:
            canvas.fill(canvas.view, theme.NIGHT, self._veil)

    def _take_up(self, ordeal: Ordeal) -> None:
        """A game left before the sand began to run hears the story again."""
        view = self._lay_table(ordeal)
        if ordeal.phase == "ready":
            self.race_view.retell()
            self.queue.add(self._cut_to(view))
        else:
            self.ordeal_view = view

    def _set_task(self, track: int, problems: int, sand_ms: int) -> Attempt:
        attempt = self.display.card.attempt = self.display.attempt_at(track, self.display.listener)
        rebus = (*["table/card-back"] * problems, "icons/hourglass", str(math.ceil(sand_ms / 1000)))
        words = "Solve 1 problem" if problems == 1 else f"Solve {problems} problems"
        attempt.task = (words, rebus) if problems else ("No problem!", ("icons/tick",))
        return attempt

    def _lay_table(self, ordeal: Ordeal) -> OrdealView:
        card = self.display.card
        assert card.face and card.show and card.attempt
        card.show.finish()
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
        view = self._lay_table(ordeal)
        view.spared = event.spared
        self._coming = Preloader(view.pictures)
        yield 2400
        self._coming = None
        yield from self._cut_to(view)
        self.queue.hurried = False
        if self.guide.takes_up(KEYS_LESSON, for_everyone=True):
            self.queue.say(KEYS_LESSON)
            if view.by_bot:
                yield from self.queue.until_said()

    def _end(self, view: OrdealView) -> Steps:
        yield 1200 if view.out_of_sand else 900
        yield lambda: not view.table.celebrating
        yield lambda: not self.effects.on_the_way("coin")
        yield from self._cut_to(None)

    def _cut_to(self, view: OrdealView | None) -> Steps:
        def veil(t: float) -> None:
            self._veil = t

        self.calls.close()  # the keys are for snatching now
        self.audio.effect("whoosh")
        yield from self.queue.over(FADE_MS, veil)
        self.ordeal_view = view
        self.effects.clear()
        yield from self.queue.over(FADE_MS, lambda t: veil(1 - t))
