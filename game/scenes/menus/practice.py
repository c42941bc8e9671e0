"""Practice: one kind of problem, again and again, with no sand and a personal best."""

import random
from collections.abc import Iterable, Iterator

from game.content.levels import level_of
from game.content.treasure import load_box
from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import Point
from game.engine.input import Input
from game.host.game import Game
from game.host.host import Host
from game.rules import practice
from game.rules.players import Player
from game.rules.problems.blocks import Plan
from game.rules.problems.pieces import GEMS, Gem
from game.rules.problems.play import Posed, TurnCard
from game.rules.problems.table import DEAF_MS, Card, Contents, Solved, Table, check_table
from game.scenes.collector import Collector
from game.scenes.guide import Guide, Prompt, draw_arrow
from game.scenes.menus.menu import BACK
from game.scenes.playing import GameScene
from game.scenes.problems.bot_hand import BotHand
from game.scenes.problems.kinds import PROBLEMS
from game.scenes.problems.places import KIT, PILE, PILE_BOX, PILE_TOP
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView
from game.scenes.prompt_bar import draw_prompt_bar
from game.storage.family import Family
from game.ui import theme
from game.ui.effects import Effects
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

FIGURE, TIMES = rows(KIT.inset(0, 8), FILL, 360, gap=-26)
FIGURE_WIDTH = 300
TELL_MS = 2500
PRACTICE = Game(
    "practice",
    "Practice",
    practice.State,
    practice.RULES,
    lambda state: check_table(state.table),
    lambda state: 1,
)


def seconds(ms: int) -> str:
    return f"{ms / 1000:.1f} s" if ms < 100_000 else f"{min(ms, 999_000) // 1000} s"


class Practice(Scene):
    def __init__(
        self,
        stage: Stage,
        player: Player,
        kind: str,
        family: Family,
        first: Card | None = None,
        temples: Iterable[Plan] = (),
    ) -> None:
        """`temples` are the family's own."""
        self.stage, self.audio = stage, stage.audio
        self._kind, self._person = kind, family.person_of(player)
        box, seed = load_box(temples), random.getrandbits(48)
        state = practice.new_game(
            Contents(box.gems, PROBLEMS[kind].cards(box)), level_of(player), seed, first
        )
        self.host = Host(PRACTICE, state, (player,), seed)
        self._collector = Collector(self.host, family)
        self.effects = Effects(stage.settings)
        self.guide = Guide(stage, "practice", family)
        self.bot_hand = BotHand()
        self.view = TableView(self)
        self._plaques = Plaques(self)
        self._last_ms: int | None = None
        self._fair = True  # a go that had a lesson in it sets no record

    @property
    def players(self) -> tuple[Player, ...]:
        return self.host.players

    @property
    def table(self) -> Table:
        return self.host.state.table

    @property
    def now(self) -> int:
        return self.host.now

    @property
    def gem(self) -> Gem:
        return GEMS[self.table.cards_posed % len(GEMS)]

    @property
    def busy(self) -> bool:
        return self.view.busy or self.effects.busy or self.guide.busy or self._plaques.busy

    @property
    def best_ms(self) -> int | None:
        return self._person.best_ms(self.players[0].level, self._kind)

    def home(self, seat: int) -> Point:
        return self._plaques.boxes[seat].centre

    def act(self, action: practice.Action) -> bool:
        legal = self.host.act(action)
        self._catch_up()
        return legal

    def back(self) -> None:
        self.stage.pop()

    def pictures(self) -> Iterator[Picture]:
        yield Backdrop("backdrops/table")
        yield from self.view.pictures(self.host.state.next_card)

    @property
    def wearers(self) -> tuple[Player, ...]:
        return self.players

    def targets(self) -> list[Target]:
        pile = Target("pile", PILE_BOX, lambda: self.act(TurnCard()), default=True, sound=None)
        back = Button("back", BACK, self.back, sound="back", icon="icons/back")
        playing = self.view.targets() if self.table.card else [pile]
        return [*playing, *self.guide.targets(GameScene.skip_box), back]

    def handle(self, event: Input) -> bool:
        return self.view.handle(event)

    def interrupt(self) -> None:
        self.view.pause()

    def update(self, ms: float) -> None:
        if self.guide.teaching:
            self._fair = False
        self.host.advance(ms, self._catch_up)
        self.view.update(ms)
        self.effects.update(ms)
        self._plaques.update(ms)
        waiting = Prompt("turn-card", self.table.moves, PILE, patience_ms=TELL_MS)
        self.guide.update(ms, self.view.prompt() if self.table.card else waiting, self.players, 0)

    def draw(self, canvas: Canvas) -> None:
        player = self.players[0]
        draw_scenery(canvas, "table", self.stage.sway_s)
        self._plaques.draw(canvas, snatching=True)
        pleased = self._last_ms is not None and not self.table.card
        canvas.sprite(
            f"cast/{player.character}-{'cheer' if pleased else 'idle'}", FIGURE.centre, FIGURE_WIDTH
        )
        self._draw_times(canvas)
        self.view.draw(canvas, self.stage.focus.scale("pile"))
        if not self.table.card and not self.view.covered:
            canvas.preload(self.pictures())
            draw_arrow(canvas, PILE_TOP, self.stage.sway_s)
        if self.guide.prompt:
            draw_prompt_bar(canvas, self.stage, player, self.guide.prompt.words)

    def draw_over(self, canvas: Canvas) -> None:
        self.effects.draw(canvas)
        self.view.draw_flying(canvas)
        self.guide.draw(canvas, [self.caption_box])

    def _draw_times(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel", TIMES)
        times = (("icons/clock", "Last go", self._last_ms), ("ui/medal", "Best", self.best_ms))
        for (icon, label, ms), line in zip(times, rows(TIMES.inset(30), FILL, FILL, gap=24), strict=True):
            picture, words = columns(line, 84, FILL, gap=12)
            heading, time = rows(words, 52, FILL)
            canvas.sprite(icon, picture.centre, picture.w)
            canvas.text(label, heading, theme.QUIET_LABEL)
            canvas.text("?" if ms is None else seconds(ms), time, theme.TITLE)

    def _catch_up(self) -> bool:
        for event in (event for step in self.host.take_steps() for event in step.events):
            self.guide.played()
            self._collector.see([event])
            self.view.show(event)
            if isinstance(event, Posed):
                self._fair = True
            elif isinstance(event, Solved):
                self._time_the_go()
        return True

    def _time_the_go(self) -> None:
        ms, best = max(0, self.now - self.table.shown_at), self.best_ms
        self._last_ms = ms
        self._plaques.react(0, "cheer")
        lucky = ms < DEAF_MS  # pressed before the card could be read
        if self._fair and not lucky and (best is None or ms < best):
            self._person.records_at(self.players[0].level).best_ms[self._kind] = ms
            self.effects.confetti(TIMES.centre)
            self.audio.say("personal-best")
