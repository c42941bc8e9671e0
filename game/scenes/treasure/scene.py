"""Jungle Treasure: the table between hand-overs and reveals."""

from collections.abc import Iterator
from functools import partial

from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import Point
from game.engine.input import Input
from game.host.host import Host
from game.rules.core import Step
from game.rules.problems.pieces import Gem
from game.rules.problems.table import Table
from game.rules.treasure.actions import (
    Action,
    EndNow,
    FinishRound,
    PassOn,
)
from game.rules.treasure.events import (
    Event,
    ExpeditionBegan,
    ExpeditionEnded,
    LastRoundCalled,
    PassedOn,
    PileDealt,
    SandAdded,
)
from game.rules.treasure.play import legal_actions
from game.rules.treasure.state import Ending, State
from game.scenes.guide import Prompt
from game.scenes.playing import HURRY, GameScene, Hooks, PauseEntry, Score
from game.scenes.preloader import Preloader
from game.scenes.problems.bot_hand import BotHand
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import seat_of
from game.scenes.treasure import hand_over, kit, reveal
from game.scenes.treasure.guesses import Guesses
from game.scenes.treasure.hand_over import HandOver
from game.scenes.treasure.hunt import Hunt
from game.scenes.treasure.onlookers import Onlookers
from game.scenes.treasure.reveal import Reveal
from game.ui import theme
from game.ui.motion import chase
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

BOT_HUNT, BOT_REVEAL, BOT_HAND_OVER = 6, 2.5, 1.3  # times as fast, with people waiting


class TreasureScene(GameScene[State, Action, Event]):
    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.bot_hand = BotHand()
        self.view = TableView(self)
        self.plaques = Plaques(self)
        self.onlookers = Onlookers(stage, host, self.calls, self.plaques, self.effects)
        ending = host.state.expedition.ending
        self.reveal = self._reveal(host.state, ending) if ending else None
        self._hunt, self._hand_over = Hunt(self), HandOver(self)
        self._table_shown = float(host.state.phase == "hunting")
        self._hurried = False
        self._preloader = Preloader(self.pictures)

    @property
    def state(self) -> State:
        return self.host.state

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def mover(self) -> int:
        return self.state.hunter

    @property
    def gem(self) -> Gem:
        return (self.state.expedition.gems or ("green",))[-1]

    @property
    def sand_runs(self) -> bool:
        return self.state.sand_runs

    @property
    def finished(self) -> bool:
        return self.host.over

    @property
    def moving(self) -> bool:
        playing = self.reveal.script.running if self.reveal else self._hand_over.busy
        return playing or self.by_bot or self.view.busy or self.plaques.busy or self.bot_hand.busy

    @property
    def clock_rate(self) -> float:
        return 0 if self.view.celebrating else self._table_pace

    @property
    def _table_pace(self) -> float:
        return 1.0 if self.view.played_by_people else self._pace

    @property
    def _pace(self) -> float:
        brief = {"hunting": BOT_HUNT, "reveal": BOT_REVEAL, "hand-over": BOT_HAND_OVER}
        pace = brief.get(self.state.phase, 1) if self._brief else 1
        return self.stage.speed * (max(HURRY, 2 * pace) if self._hurried else pace)

    @property
    def _brief(self) -> bool:
        """A bot's expedition is a quick highlight. A demo shows everything."""
        return self.by_bot and self.hooks.attended

    @property
    def sand_in_view(self) -> bool:
        return self._brief

    @property
    def _guesses(self) -> Guesses | None:
        return self.reveal.guesses if self.reveal else None

    @property
    def by_bot(self) -> bool:
        return self.players[self.state.hunter].bot is not None

    def home(self, seat: int) -> Point:
        return self.plaques.boxes[seat].centre

    def score(self) -> Score:
        won = self.state.won
        if self.state.younger:
            return Score([[1] * len(cards) for cards in won], "icons/cards", "count-out-cards")
        return Score([[card.gold for card in cards] for cards in won], "items/coin", "count-out-gold")

    def enter(self) -> None:
        super().enter()
        self.audio.play_music("expedition")

    def hurry(self) -> None:
        self._hurried = self.by_bot or self.reveal is not None

    def let_go(self) -> None:
        self.view.pause()

    def handle_game(self, event: Input) -> bool:
        seat = seat_of(event, self.players)
        if seat is not None and not self.sand_runs:
            self.onlookers.press(seat, self._guesses)
            return True
        return self.calls.excuses(event, self.table) or self.view.handle(event)

    def _reveal(self, state: State, ending: Ending) -> Reveal:
        return Reveal(
            self, self.plaques, state, ending, self.sand_in_view, partial(self.onlookers.reward, ending.safe)
        )

    def pause_buttons(self) -> list[PauseEntry]:
        legal = legal_actions(self.state)
        if EndNow() in legal:
            return [PauseEntry("End the game now", "icons/moon", "end-now", EndNow())]
        if FinishRound() in legal:
            return [PauseEntry("Finish this round", "icons/moon", "finish-round", FinishRound())]
        return []

    def game_targets(self) -> list[Target]:
        return [*self.onlookers.targets(self._guesses), *self._hunters_targets()]

    def _hunters_targets(self) -> list[Target]:
        if self.state.phase == "hand-over":
            return self._hand_over.targets()
        if self.reveal:
            pass_on = partial(self.act, PassOn())
            onwards = Button(
                "next", reveal.NEXT, pass_on, True, label="Next", icon="icons/next", look="green"
            )
            return [] if self.reveal.script.running else [onwards]
        if self.by_bot and not self._hurried:
            return [
                *self._hunt.targets(),
                Button("hurry", kit.STOP, self.hurry, label="Hurry", icon="icons/skip"),
            ]
        return self._hunt.targets()

    def prompt(self) -> Prompt | None:
        if self.state.phase == "hand-over":
            return self._hand_over.prompt()
        if self.reveal:
            done = not self.reveal.script.running and not self.by_bot
            return Prompt("pass-on", self.table.moves, reveal.NEXT, patience_ms=2500) if done else None
        return None if self.finished else self._hunt.prompt()

    def show(self, step: Step[State, Event]) -> None:
        for event in step.events:
            self.onlookers.note(step.state, event)
            self._hunt.show(step.state, event)
            match event:
                case ExpeditionBegan():
                    self.view = TableView(self)
                    self.audio.effect("whoosh")
                case ExpeditionEnded(ending):
                    self.effects.clear()
                    self.reveal, self._hurried = self._reveal(step.state, ending), False
                case PassedOn():
                    self.effects.clear()
                    self.reveal, self._hand_over, self._hurried = None, HandOver(self), False
                    self.audio.effect("whoosh")
                case PileDealt():
                    self.audio.effect("shuffle")
                case SandAdded():
                    self.effects.sparkle(hand_over.GLASS.centre, 160)
                    self.audio.effect("sparkle")
                case LastRoundCalled():
                    self.audio.say("last-round")

    def animate(self, ms: float) -> None:
        hunting = self.state.phase == "hunting"
        paced = ms * (self._table_pace if hunting else self._pace)
        self._hand_over.update(ms)
        self._table_shown = chase(self._table_shown, 1 if hunting else 0, ms, 45)
        self.effects.update(paced)
        self.plaques.update(ms)
        if self.reveal:
            self.reveal.update(paced)
        self.onlookers.update(self._guesses)
        plan = self.host.plans.get(self.state.hunter)
        self.bot_hand.update(ms, self.now, plan, self._hunt.gesture(plan.action) if plan else None)
        self.view.update(paced, pile_needed=bool(self.state.expedition.owed))

    def draw_game(self, canvas: Canvas) -> None:
        state, sway_s = self.state, self.stage.sway_s
        draw_scenery(canvas, "table", sway_s)
        if state.phase == "hunting":
            self._hunt.draw(canvas)
        self._preloader.load(canvas, (state.phase, state.table.card, state.pile[:1], state.expedition.solved))
        if 0 < self._table_shown < 1:
            canvas.fill(
                canvas.view,
                theme.NIGHT,
                1 - self._table_shown if state.phase == "hunting" else self._table_shown,
            )
        if state.phase == "hand-over":
            self._hand_over.draw(canvas)
        elif self.reveal:
            self.reveal.draw(canvas)
        cards = [len(won) - self.effects.on_the_way(f"won-{seat}") for seat, won in enumerate(state.won)]
        cards[state.hunter] -= self.reveal.unbanked if self.reveal else 0
        self.plaques.draw(canvas, cards, self.onlookers.stars, snatching=state.sand_runs)
        self.onlookers.draw(canvas)
        hunter, prompt = self.players[state.hunter], self.guide.prompt
        if prompt:
            draw_prompt_bar(canvas, self.stage, hunter, prompt.words)
        elif self._guesses and self._guesses.waiting:
            draw_prompt_bar(canvas, self.stage, hunter, "How much sand is left? Press your key to guess!")
        elif state.phase == "hunting":
            draw_prompt_bar(canvas, self.stage, hunter, f"{hunter.title} is hunting." if self.by_bot else "")

    def pictures(self) -> Iterator[Picture]:
        """For this phase and the next."""
        state = self.state
        yield Backdrop("backdrops/table")
        yield from self.plaques.pictures()
        if state.phase != "reveal":
            yield from self._hunt.pictures()
        if state.phase != "hunting":
            yield from self._hand_over.pictures()
        if state.phase != "hand-over":
            yield from reveal.pictures(state, self.players)

    def draw_flying(self, canvas: Canvas) -> None:
        super().draw_flying(canvas)
        if self.state.phase == "hunting":
            self.view.draw_flying(canvas)
