"""Practice: one kind of problem, again and again, with no sand and a personal best."""

import random

from game.content.levels import level_of
from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, shifted
from game.engine.input import Input
from game.rules.core import shuffled
from game.rules.players import Player
from game.rules.problems import play, snatch
from game.rules.problems.actions import ProblemAction
from game.rules.problems.cards import GEMS, TILES, Card, Gem, kind_of
from game.rules.problems.events import Solved
from game.rules.problems.table import cleared, lay_table
from game.scenes.guide import Guide, Prompt, draw_arrow
from game.scenes.menus.menu import BACK
from game.scenes.playing import GameScene
from game.scenes.problems.bot_hand import BotHand
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import PILE, TableView
from game.scenes.prompt_bar import draw_prompt_bar
from game.storage.family import Family
from game.ui import theme
from game.ui.effects import Effects
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PICTURES = {
    "toss": "table/toss",
    "temple": "blocks/arch",
    "search": "tiles/parrot",
    "mask": "masks/1",
    "adventurer": "cast/adventurer-leap",
}
TIMES = Box(24, 600, 352, 360)


def seconds(ms: int) -> str:
    return f"{ms / 1000:.1f} s" if ms < 100_000 else f"{min(ms, 999_000) // 1000} s"


class Practice(Scene):
    def __init__(
        self, stage: Stage, player: Player, cards: list[Card], bag: tuple[Gem, ...], family: Family
    ) -> None:
        self.stage, self.audio = stage, stage.audio
        self.players: tuple[Player, ...] = (player,)
        self._cards, self._bag, self._family = cards, bag, family
        self._next = random.choice(cards)
        self._kind = kind_of(cards[0])
        self.table = lay_table((level_of(player),), 0, bag, shuffled(TILES, random.Random()))
        self.gem: Gem = GEMS[0]
        self._clock = 0.0
        self.effects = Effects(stage.settings)
        self.guide = Guide(stage, "practice")
        self.bot_hand = BotHand()
        self.view = TableView(self)
        self._plaques = Plaques(self)
        self._last_ms: int | None = None
        self._fair = True  # a go that had a lesson in it sets no record

    @property
    def now(self) -> int:
        return int(self._clock)

    @property
    def busy(self) -> bool:
        return self.view.busy or self.effects.busy or self.guide.busy or self._plaques.busy

    @property
    def best_ms(self) -> int | None:
        fame = self._family.find(self.players[0])
        return fame.best_ms.get(self._kind) if fame else None

    def home(self, seat: int) -> Point:
        return self._plaques.boxes[seat].centre

    def act(self, action: ProblemAction) -> bool:
        played = play.play(self.table, action, self.now)
        self._follow(played)
        return bool(played.events)

    def back(self) -> None:
        self.stage.pop()

    def targets(self) -> list[Target]:
        pile = (
            []
            if self.table.card
            else [Target("pile", around(PILE, 220, 290), self._turn_card, True, sound=None)]
        )
        back = Button("back", BACK, self.back, sound="back", icon="icons/back")
        return [*pile, *self.view.targets(), *self.guide.targets(GameScene.skip_box), back]

    def handle(self, event: Input) -> bool:
        return self.view.handle(event)

    def interrupt(self) -> None:
        self.view.let_go()

    def update(self, ms: float) -> None:
        self._clock += ms
        self._fair &= not self.guide.teaching
        if (due := snatch.deadline(self.table)) and due.at <= self.now:
            self.act(due.action)
        self.view.update(ms)
        self.effects.update(ms)
        self._plaques.update(ms)
        waiting = Prompt("turn-card", self.table.moves, PILE, patience_ms=2500)
        self.guide.update(ms, self.view.prompt() if self.table.card else waiting)

    def draw(self, canvas: Canvas) -> None:
        player = self.players[0]
        draw_scenery(canvas, "table", self.stage.sway_s)
        self._plaques.draw(canvas)
        pleased = self._last_ms is not None and not self.table.card
        canvas.sprite(f"cast/{player.character}-{'cheer' if pleased else 'idle'}", (200, 390), 300)
        canvas.frame("ui/panel", TIMES)
        for y, icon, label, ms in (
            (30, "icons/clock", "Last go", self._last_ms),
            (190, "ui/medal", "Best", self.best_ms),
        ):
            canvas.sprite(icon, (TIMES.x + 76, TIMES.y + y + 70), 84)
            words = Box(TIMES.x + 130, TIMES.y + y, 196, 52)
            canvas.text(label, words, theme.LABEL._replace(colour=theme.WOOD))
            canvas.text(
                "?" if ms is None else seconds(ms),
                words._replace(y=words.bottom, h=84),
                theme.HEADING._replace(size=60),
            )
        self.view.draw(canvas, self.stage.focus.scale("pile"))
        if not self.table.card and not self.view.covered:
            self.view.rehearse(canvas, self._next)
            draw_arrow(canvas, shifted(PILE, 0, -96), self.stage.sway_s)
        if self.guide.prompt:
            draw_prompt_bar(canvas, self.stage, player, self.guide.prompt.words)

    def draw_over(self, canvas: Canvas) -> None:
        self.effects.draw(canvas)
        self.view.draw_flying(canvas)
        self.guide.draw(canvas)

    def _turn_card(self) -> None:
        card, self._next = self._next, random.choice(self._cards)
        self.gem, self._fair = random.choice(GEMS), True
        self._follow(play.pose(cleared(self.table, 0, self._bag), card, self.now))

    def _follow(self, played: play.Played) -> None:
        self.table = played.state
        for event in played.events:
            self.guide.played()
            self.view.show(event)
            if isinstance(event, Solved):
                self._last_ms, best = self.now - self.table.shown_at, self.best_ms
                self._plaques.react(0, "cheer")
                if self._fair and (best is None or self._last_ms < best):
                    self._family.fame_of(self.players[0]).best_ms[self._kind] = self._last_ms
                    self.effects.confetti(TIMES.centre)
                    self.audio.say("personal-best")
