"""An ordeal: Jungle Treasure's table, played against an hourglass that everyone can see."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, Protocol

from game.bots.grand import plan
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Point
from game.engine.input import Input, Pressed
from game.host.host import Host
from game.puppets.watcher import Watcher
from game.rules.grand import Action, Event, State
from game.rules.grand.events import SandRanOut, SandStarted
from game.rules.grand.state import Ordeal
from game.rules.lost_city.events import CoinsMoved, Hand, Hoard
from game.rules.problems.play import FalseStart, TurnCard
from game.rules.problems.table import Card, ProblemAction, ProblemEvent, Solved, kind_of
from game.scenes.grand import kit
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.lost_city.card_face import CardFace
from game.scenes.lost_city.challenge import Attempt
from game.scenes.lost_city.climax import draw_arch
from game.scenes.lost_city.context import RaceContext, pace_of
from game.scenes.lost_city.journeys import Journeys
from game.scenes.lost_city.option_button import OptionButton
from game.scenes.lost_city.race_view import hurry_button
from game.scenes.preloader import Preloader
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import CARD, CARD_TRAY, CARD_WIDTH, PILE, PILE_BOX, PILE_TOP
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView
from game.scenes.prompt_bar import draw_prompt_bar
from game.ui.effects import Flight
from game.ui.targets import Button, Target

HIGHLIGHT_PACE = 4  # of a bot's ordeal
STEADY_MS = 700  # a hand that was racing the sand must not buy more by accident
TELL_MS, TICKING_S = 1500, 3


class OrdealContext(TableContext, RaceContext, Protocol):
    host: Host[State, Action, Event]

    def act(self, action: Any) -> bool: ...


class OrdealView:
    frame_rate = 60

    def __init__(self, context: OrdealContext, ordeal: Ordeal, face: CardFace, attempt: Attempt) -> None:
        self._context, self._stage, self._queue = context, context.stage, context.queue
        self._face, self._attempt = face, attempt
        self._journeys = Journeys(context.display, context.queue, context.effects, context.stage.audio)
        self.table, self.plaques = TableView(context, priced=False), Plaques(context)
        self._watcher = Watcher(context.stage.stories, face.track)
        self.spared: Card | None = None
        self.solved = ordeal.solved
        self._ordeal = ordeal  # as it was last seen, for it is shown a moment after it has gone
        self._problems = ordeal.solved + len(ordeal.cards) + (1 if context.table.card else 0)
        self.out_of_sand = ordeal.phase == "out-of-sand"
        self._age = 0.0  # of the phase
        self._left_ms = self._sand(ordeal)
        self._preloader = Preloader(self.pictures)

    @property
    def by_bot(self) -> bool:
        return self._context.players[self._context.table.hunter].bot is not None

    @property
    def narrowness(self) -> float:
        """How much of the sand has gone, from 0 to 1."""
        return 1 if self._ordeal.bought_sand else max(0, 1 - self._left_ms / max(1, self._ordeal.sand_ms))

    @property
    def live(self) -> bool:
        """Whether it can be played: not while it comes or goes."""
        return not self._queue.running

    @property
    def busy(self) -> bool:
        playing = self._context.host.due is not None or self._context.bot_hand.busy or not self.live
        return playing or self._age < 2 * STEADY_MS or self._ordeal.phase == "running" or self.plaques.busy

    @property
    def clock_rate(self) -> float:
        return self._pace if self.live and not self.table.celebrating else 0

    def pictures(self) -> Iterator[Picture]:
        yield from self.table.pictures(next(iter(self._ordeal.cards), None))
        yield from self._watcher.pictures(self._stage.canvas.view, kit.WATCHER)
        yield from (*kit.pictures(self._attempt), *self.plaques.pictures())

    def targets(self) -> list[Target]:
        if not self.live:
            return []
        may_hurry = self.by_bot and not self._queue.hurried and not self._context.guide.teaching
        return [*self._moves(), hurry_button(self.hurry)] if may_hurry else self._moves()

    def prompt(self) -> Prompt | None:
        table, phase = self._context.table, self._ordeal.phase
        if not self.live or self.table.celebrating or (self._queue.talking and phase != "running"):
            return None
        if phase == "running" and table.card:
            return self.table.prompt() if self.table.played_by_people else None
        if self.by_bot:
            return None
        if phase == "ready":
            line = f"grand-ready.{self._attempt.character}"
            return Prompt(line, table.moves, kit.GO, None, "lesson-grand-ready")
        if phase == "running":
            return Prompt("turn-card", table.moves, PILE, patience_ms=TELL_MS, urgent=True)
        green = next((button.box for button in self._offer if button.default), None)
        return Prompt("grand-buy-sand", table.moves, green, patience_ms=STEADY_MS)

    def handle(self, event: Input) -> bool:
        if self._context.calls.excuses(event, self._context.table):
            return True
        if self.live and self._ordeal.phase == "running" and self.table.handle(event):
            return True
        if isinstance(event, Pressed) and kit.WATCHER.holds(event.at):
            self._watcher.touch()
            return True
        return False

    def hurry(self) -> None:
        if self.by_bot:
            self._queue.hurried = self._queue.hurries_bots = True

    def let_go(self) -> None:
        self.table.pause()

    def show(self, event: Event) -> None:
        self._follow(self._context.host.state.ordeal)
        if isinstance(event, ProblemEvent):
            self.table.show(event)
        match event:
            case Solved(card, seat):
                pip = kit.pip_place(self.solved, self._problems)
                self._context.effects.fly(
                    Flight("table/card-back", CARD, pip, CARD_WIDTH, ms=380, scales=(1, 0.2))
                )
                self.solved += 1
                self._context.host.notes.add(seat, kind_of(card))
                self._watcher.react(success=True)
                self.plaques.react(seat, "cheer")
            case FalseStart(seat):
                self.plaques.react(seat, "groan")
            case SandStarted():
                self.out_of_sand = False
                self._stage.audio.effect("hourglass-turn")
            case SandRanOut():
                self.out_of_sand = True
                self.table.pause()
                self._watcher.react(success=False)
                self.plaques.react(self._context.table.hunter, "groan")
                self._stage.audio.effect("groan")
                self._queue.say("grand-out", at_once=True)
            case CoinsMoved(source=source, target=target):
                self._journeys.coins(event, self._purse(source), self._purse(target))

    def update(self, ms: float) -> None:
        context, paced, seconds = self._context, ms * self._pace, self._seconds
        self._age += paced
        self._follow(context.host.state.ordeal)
        if 0 < self._seconds < seconds <= TICKING_S + 1:
            self._stage.audio.effect("tick")
        self.plaques.update(paced)
        self._watcher.update(ms, self._stage.audio)
        self.table.update(paced, pile_needed=context.host.state.ordeal is not None)
        context.effects.update(paced)
        due = context.host.due
        context.bot_hand.update(
            paced, context.now, due, self._gesture(due.action) if due and self.live else None
        )
        self._stage.audio.play_music("finale" if context.display.inside else "expedition")
        self._queue.update(paced)

    def draw(self, canvas: Canvas) -> None:
        context, stage, phase = self._context, self._stage, self._ordeal.phase
        hunter, prompt = context.players[context.table.hunter], context.guide.prompt
        self._watcher.draw_set(canvas, canvas.view)
        self._watcher.draw_puppet(canvas, kit.WATCHER, stage.settings.calm)
        self._preloader.load(canvas, (context.table.cards_posed, context.table.card))
        kit.draw_peril(canvas, self._face, self._attempt)
        running = phase == "running" and self.solved < self._problems and not self.table.celebrating
        kit.draw_sand(canvas, 0 if self.out_of_sand else self._left_ms, self._ordeal.sand_ms, running)
        canvas.kept(
            kit.draw_tally,
            self.solved,
            self._problems,
            context.display.shown.coins[Hand(context.table.hunter)],
        )
        canvas.frame("ui/tray", CARD_TRAY, corner=36, alpha=0.45)
        if self.out_of_sand:
            kit.draw_out_of_sand(canvas, self._attempt, self._offer, stage.focus)
        else:
            self.table.draw(canvas, stage.focus.scale("pile"))
        if self._face.final:
            draw_arch(canvas, kit.ARCH, stage.sway_s)
        if phase == "ready":
            kit.draw_waiting(canvas, self._attempt, self.spared)
        elif self._wants_card and not self.table.covered and self.solved < self._problems:
            draw_arrow(canvas, PILE_TOP, stage.sway_s)
        self.plaques.draw(canvas, snatching=True)
        for seat in context.host.notes.calls:
            context.calls.draw(canvas, seat, hunter.character, self.plaques.call_box(seat))
        draw_prompt_bar(canvas, stage, hunter, prompt.words if prompt else f"{hunter.title} races the sand.")

    def draw_flying(self, canvas: Canvas) -> None:
        self._context.effects.draw(canvas)
        if self.out_of_sand:
            self._context.bot_hand.draw(canvas, self._attempt.character)
        else:
            self.table.draw_flying(canvas)

    @property
    def _pace(self) -> float:
        if self.table.played_by_people and (self.live or self.table.celebrating):
            return 1
        return pace_of(self._context, HIGHLIGHT_PACE)

    @property
    def _offer(self) -> list[OptionButton]:
        """The green answer is the medium bot's."""
        state = self._context.host.state
        if not state.ordeal or state.ordeal.phase != "out-of-sand":
            return []
        planned = plan(state, state.table.hunter, "medium", seed=0)
        return kit.offer(planned.action if planned else None)

    @property
    def _wants_card(self) -> bool:
        return not self.by_bot and not self._context.table.card and not self.out_of_sand

    @property
    def _seconds(self) -> int:
        return 0 if self.out_of_sand else math.ceil(self._left_ms / 1000)

    def _follow(self, ordeal: Ordeal | None) -> None:
        if ordeal:
            if ordeal.phase != self._ordeal.phase:
                self._age = 0
            self._ordeal, self._left_ms = ordeal, self._sand(ordeal)

    def _sand(self, ordeal: Ordeal) -> int:
        return ordeal.sand_ms if ordeal.phase == "ready" else ordeal.glass.left_ms(self._context.now)

    def _moves(self) -> list[Target]:
        act, phase = self._context.act, self._ordeal.phase
        if phase == "running":
            targets = [*self.plaques.targets(), *self.table.targets()]
            pile = Target("pile", PILE_BOX, partial(act, TurnCard()), True, sound=None)
            return [*targets, pile] if self._wants_card else targets
        if self.by_bot or self._age < STEADY_MS:
            return []
        if phase == "ready":
            return [
                Button(
                    "go", kit.GO, partial(act, TurnCard()), True, label="Go!", icon="icons/play", look="green"
                )
            ]
        return [button.target(act) for button in self._offer]

    def _gesture(self, action: object) -> tuple[Point, Point | None] | None:
        if isinstance(action, ProblemAction):
            return self.table.gesture(action)
        spots = {button.option.action: button.box.centre for button in self._offer} | {TurnCard(): PILE}
        return (spots[action], None) if action in spots else None

    def _purse(self, holder: Hand | Hoard) -> Point:
        return kit.GLASS if isinstance(holder, Hoard) else self._context.home(holder.seat)
