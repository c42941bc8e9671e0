"""Jungle Treasure: the table between hand-overs and reveals."""

from collections.abc import Iterator
from functools import partial

from game.engine.canvas import Backdrop, Canvas, Picture, Sprite
from game.engine.geometry import Point, shifted
from game.engine.input import Input
from game.host.host import Host
from game.rules.core import Step
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.pieces import Gem
from game.rules.problems.play import FalseStart, TurnCard
from game.rules.problems.table import ProblemAction, ProblemEvent, Solved, Table
from game.rules.treasure.actions import (
    Action,
    DrawGem,
    EndNow,
    FinishRound,
    PassOn,
    SetOut,
    Stop,
    TakeMoreSand,
)
from game.rules.treasure.events import (
    Event,
    ExpeditionBegan,
    ExpeditionEnded,
    GemDrawn,
    LastRoundCalled,
    PassedOn,
    PileDealt,
    SandAdded,
)
from game.rules.treasure.play import YELLOWS_A_CARD, legal_actions
from game.rules.treasure.state import Ending, State
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.playing import HURRY, GameScene, Hooks, PauseEntry, Score
from game.scenes.problems.bot_hand import BotHand
from game.scenes.problems.places import CARD, CARD_TRAY, CARD_WIDTH, PILE, PILE_BOX, PILE_TOP
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView
from game.scenes.problems.view import Gesture
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import key_label, seat_of
from game.scenes.treasure import hand_over, kit, reveal
from game.scenes.treasure.guardian import CORNER, CORNER_WIDTH, draw_guardian, guardian_pictures
from game.scenes.treasure.guesses import Guesses
from game.scenes.treasure.onlookers import Onlookers
from game.scenes.treasure.reveal import Reveal
from game.scenes.treasure.teasing import draw_teasing_guardian
from game.ui import theme
from game.ui.effects import Flight
from game.ui.motion import chase
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

READY_MS = 500  # a hand-over cannot be skipped by the tap that brought it
BOT_HUNT, BOT_REVEAL, BOT_HAND_OVER = 6, 2.5, 1.3  # times as fast, with people waiting
TELL_MS = 1500  # a hunter who is quicker than this needs no telling


class TreasureScene(GameScene[State, Action, Event]):
    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.bot_hand = BotHand()
        self.view = TableView(self)
        self.plaques = Plaques(self)
        self.onlookers = Onlookers(stage, host, self.calls, self.plaques, self.effects)
        ending = host.state.expedition.ending
        self.reveal = self._reveal(host.state, ending) if ending else None
        self._age = 0.0  # of the hand-over
        self._table_shown = float(host.state.phase == "hunting")
        self._hurried = False
        self._preloaded: State | None = None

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
        playing = self.reveal.script.running if self.reveal else self._age < 2 * READY_MS
        return playing or self._by_bot or self.view.busy or self.plaques.busy or self.bot_hand.busy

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
        return self._by_bot and self.hooks.attended

    @property
    def sand_in_view(self) -> bool:
        return self._brief

    @property
    def _guesses(self) -> Guesses | None:
        return self.reveal.guesses if self.reveal else None

    @property
    def _by_bot(self) -> bool:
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
        self._hurried = self._by_bot or self.reveal is not None

    def let_go(self) -> None:
        self.view.pause()

    def handle_game(self, event: Input) -> bool:
        seat = seat_of(event, self.players)
        if seat is not None and not self.sand_runs:
            self.onlookers.press(seat, self._guesses)
            return True
        return self.view.handle(event)

    def _reveal(self, state: State, ending: Ending) -> Reveal:
        return Reveal(
            self, self.plaques, state, ending, self.sand_in_view, partial(self.onlookers.reward, ending.safe)
        )

    def pause_buttons(self) -> list[PauseEntry[Action]]:
        legal = legal_actions(self.state)
        if EndNow() in legal:
            return [PauseEntry("End the game now", "icons/moon", "end-now", EndNow())]
        if FinishRound() in legal:
            return [PauseEntry("Finish this round", "icons/moon", "finish-round", FinishRound())]
        return []

    def game_targets(self) -> list[Target]:
        return [*self.onlookers.targets(self._guesses), *self._hunters_targets()]

    def _hunters_targets(self) -> list[Target]:
        state = self.state
        if state.phase == "hand-over":
            return self._hand_over_targets() if self._age >= READY_MS else []
        if self.reveal:
            onwards = Button(
                "next", reveal.NEXT, self._do(PassOn()), True, label="Next", icon="icons/next", look="green"
            )
            return [] if self.reveal.script.running else [onwards]
        targets = [*self.plaques.targets(), *self.view.targets()]
        if self._by_bot:
            faster = Button("hurry", kit.STOP, self.hurry, label="Hurry", icon="icons/skip")
            return targets if self._hurried else [*targets, faster]
        if state.between_gems:
            targets.append(Target("bag", kit.BAG_BOX, self._do(DrawGem()), True, sound="bag"))
            if state.sand_runs:
                targets.append(
                    Button("stop", kit.STOP, self._do(Stop()), label="Stop!", icon="icons/stop", look="red")
                )
        elif state.phase == "hunting" and not self.table.card:
            targets.append(Target("pile", PILE_BOX, self._do(TurnCard()), True, sound=None))
        return targets

    def _hand_over_targets(self) -> list[Target]:
        go = Button(
            "go", hand_over.GO, self._do(SetOut()), True, label="Go!", icon="icons/play", look="green"
        )
        more = self._do(TakeMoreSand())
        offer = Button(
            "more-sand", hand_over.MORE_SAND, more, label="More sand", icon="icons/hourglass", look="gold"
        )
        return [go, offer] if self._offers_sand else [go]

    @property
    def _offers_sand(self) -> bool:
        return not self._by_bot and TakeMoreSand() in legal_actions(self.state)

    def _do(self, action: Action) -> partial[bool]:
        return partial(self.act, action)

    def prompt(self) -> Prompt | None:
        state, moment = self.state, self.table.moves
        hunter = self.players[state.hunter].character
        if state.phase == "hand-over":
            line = "more-sand" if self._offers_sand else "bot-hunts" if self._by_bot else "hunts"
            lesson = None if self._by_bot else "lesson-hunt"
            asides = ["lesson-sly"] if state.glasses else []
            asides += ["lesson-keys", "lesson-calls"] if self.calls.callers else ["lesson-keys"]
            return Prompt(
                f"{line}.{hunter}", moment, hand_over.GO.centre, None, lesson, 300, asides=tuple(asides)
            )
        if self.reveal:
            done = not self.reveal.script.running and not self._by_bot
            return Prompt("pass-on", moment, reveal.NEXT.centre, patience_ms=2500) if done else None
        if self.table.card:
            return self.view.prompt()
        if self._by_bot or self.finished or self.view.celebrating:
            return None
        if state.expedition.owed:
            return Prompt("turn-card", moment, PILE, None, "lesson-card", TELL_MS, urgent=True)
        if not state.sand_runs:
            return Prompt("first-gem", moment, kit.BAG, None, "lesson-gem", urgent=True)
        # Stopping is taught once there is something to lose, and the hand then shows where.
        stop = "lesson-stop" if state.expedition.solved and not self.view.panel else None
        at = kit.STOP.centre if self.guide.teaching else kit.BAG
        return Prompt("gem-or-stop", moment, at, None, stop, TELL_MS, urgent=True)

    def show(self, step: Step[State, Event]) -> None:
        for event in step.events:
            self.onlookers.note(step.state, event)
            if isinstance(event, ProblemEvent):
                self.view.show(event)
            match event:
                case GemDrawn(gem):
                    count = len(step.state.expedition.gems)
                    place, landed = kit.gem_place(count - 1, count), partial(self.audio.effect, f"gem-{gem}")
                    start = shifted(kit.BAG, 0, -110)
                    self.effects.fly(
                        Flight(
                            f"table/gem-{gem}",
                            start,
                            place,
                            160,
                            ms=420,
                            arc=150,
                            scales=(1, 0.4),
                            landed=landed,
                            tag="gem",
                        )
                    )
                    if count == 1:
                        self.audio.effect("hourglass-turn")
                case Solved(card, seat):
                    snatched = isinstance(card, Adventurer)
                    goal = self.plaques.cards_at(seat) if snatched else kit.HEAP.centre
                    tag = f"won-{seat}" if snatched else "solved"
                    self.effects.fly(
                        Flight("table/card-back", CARD, goal, CARD_WIDTH, ms=380, scales=(1, 0.2), tag=tag)
                    )
                    self.plaques.react(seat, "cheer")
                case FalseStart(seat):
                    self.plaques.react(seat, "groan")
                case ExpeditionBegan():
                    self.view = TableView(self)
                    self.audio.effect("whoosh")
                case ExpeditionEnded(ending):
                    self.effects.clear()
                    self.reveal, self._hurried = self._reveal(step.state, ending), False
                case PassedOn():
                    self.effects.clear()
                    self.reveal, self._age, self._hurried = None, 0.0, False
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
        self._age += ms
        self._table_shown = chase(self._table_shown, 1 if hunting else 0, ms, 45)
        self.effects.update(paced)
        self.plaques.update(ms)
        if self.reveal:
            self.reveal.update(paced)
        self.onlookers.update(self._guesses)
        plan = self.host.plans.get(self.state.hunter)
        self.bot_hand.update(ms, self.now, plan, self._gesture(plan.action) if plan else None)
        self.view.update(paced, pile_needed=bool(self.state.expedition.owed))

    def _gesture(self, action: Action) -> Gesture | None:
        if isinstance(action, ProblemAction):
            return self.view.gesture(action)
        spots: dict[Action, Point] = {DrawGem(): kit.BAG, TurnCard(): PILE, Stop(): kit.STOP.centre}
        return (spots[action], None) if action in spots else None

    def draw_game(self, canvas: Canvas) -> None:
        state, sway_s = self.state, self.stage.sway_s
        draw_scenery(canvas, "table", sway_s)
        if state.phase == "hunting":
            self._draw_table(canvas)
        if self._preloaded is not state:
            self._preloaded = state
            canvas.preload(self.pictures())
        if 0 < self._table_shown < 1:
            canvas.fill(
                canvas.view,
                theme.NIGHT,
                1 - self._table_shown if state.phase == "hunting" else self._table_shown,
            )
        if state.phase == "hand-over":
            age = 1e6 if self.stage.settings.calm else self._age
            hand_over.draw_hand_over(canvas, state, self.players, age, sway_s)
            if self.calls.callers:
                hand_over.draw_how_to_call(
                    canvas, self.players[state.hunter], key_label(self.players, self.calls.callers[0])
                )
        elif self.reveal:
            self.reveal.draw(canvas)
        cards = [len(won) - self.effects.on_the_way(f"won-{seat}") for seat, won in enumerate(state.won)]
        cards[state.hunter] -= self.reveal.unbanked if self.reveal else 0
        self.plaques.draw(canvas, cards, self.onlookers.stars)
        self.onlookers.draw(canvas)
        hunter, prompt = self.players[state.hunter], self.guide.prompt
        if prompt or state.phase == "hunting":
            watching = f"{hunter.title} is hunting." if self._by_bot else ""
            words = prompt.words if prompt else watching
            draw_prompt_bar(canvas, self.stage, hunter, words)

    def pictures(self) -> Iterator[Picture]:
        """For this phase and the next."""
        state = self.state
        yield Backdrop("backdrops/table")
        yield from self.plaques.pictures()
        if state.phase != "hunting":
            yield from hand_over.pictures(state, self.players)
        if state.phase != "hand-over":
            yield from reveal.pictures(state, self.players)
        if state.phase != "reveal":
            yield Sprite("table/bag", kit.BAG_WIDTH)
            yield from guardian_pictures(self.players[state.guardian].character, CORNER_WIDTH)
            yield from self.view.pictures(state.pile[0] if state.pile else None)

    def _draw_table(self, canvas: Canvas) -> None:
        state, expedition, sway_s = self.state, self.state.expedition, self.stage.sway_s
        if state.between_gems:
            canvas.sprite("ui/halo", kit.BAG, 440)
        canvas.sprite("table/bag", kit.BAG, kit.BAG_WIDTH, scale=self.stage.focus.scale("bag"))
        kit.draw_gems(canvas, expedition.gems, len(expedition.gems) - self.effects.on_the_way("gem"), sway_s)
        kit.draw_overview(canvas, self.gem if expedition.gems else None)
        canvas.frame("ui/tray", CARD_TRAY, corner=36, alpha=0.45)
        if not self._by_bot:
            kit.draw_stop_place(canvas)
        guardian = self.players[state.guardian].character
        if self.sand_in_view:
            left = expedition.glass.left_ms(self.now) / state.sand_ms if state.sand_runs else 1
            draw_guardian(canvas, guardian, CORNER, CORNER_WIDTH, opened=1, sand=min(1, left))
        else:
            draw_teasing_guardian(canvas, guardian, CORNER, CORNER_WIDTH, sway_s)
        landed = expedition.solved[: len(expedition.solved) - self.effects.on_the_way("solved")]
        kit.draw_stake(canvas, landed, expedition.gems.count("yellow") // YELLOWS_A_CARD)
        self.view.draw(canvas, self.stage.focus.scale("pile"))
        if not self._by_bot and not self.table.card:
            if state.between_gems:
                draw_arrow(canvas, shifted(kit.BAG, 0, -70), sway_s)
            elif not self.view.covered:
                draw_arrow(canvas, PILE_TOP, sway_s)

    def draw_flying(self, canvas: Canvas) -> None:
        super().draw_flying(canvas)
        if self.state.phase == "hunting":
            self.view.draw_flying(canvas)
