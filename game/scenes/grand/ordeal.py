"""An ordeal: Jungle Treasure's table, played against an hourglass that everyone can see."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, clamp, row, shifted
from game.rules.grand.actions import BuySand
from game.rules.grand.state import Ordeal
from game.rules.lost_city.actions import Decline
from game.rules.lost_city.tracks import Challenge
from game.rules.problems.play import TurnCard
from game.rules.problems.table import Card, ProblemAction
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.lost_city.card import CardFace
from game.scenes.lost_city.challenge import Attempt, draw_stake
from game.scenes.lost_city.option_button import OptionButton, draw_option
from game.scenes.lost_city.options import COIN, Option
from game.scenes.problems.card import draw_card
from game.scenes.problems.context import TableContext
from game.scenes.problems.hourglass import draw_hourglass
from game.scenes.problems.places import CARD, CARD_WIDTH, PANEL, PILE, PILE_WIDTH
from game.scenes.problems.plaques import Plaques
from game.scenes.problems.table import TableView
from game.ui import theme
from game.ui.effects import Flight
from game.ui.targets import Button, Target

PERIL = Box(16, 146, 364, 330)
TIMER = Box(16, 482, 364, 486)
GLASS, GLASS_WIDTH = (TIMER.x + 130, TIMER.y + 200), 210
GO = around((CARD[0], 630), 380, 140)
STAKES = Box(1430, 728, 480, 118), Box(1430, 850, 480, 118)
STEADY_MS = 700  # a hand that was racing the sand must not buy more by accident
TELL_MS, TICKING_S = 1500, 3

_YES, _NO = row((PANEL.centre[0], PANEL.bottom - 190), 2, 380, 250, 30)
OFFER = (
    OptionButton(
        Option("BuySand", BuySand(), "More sand", (COIN, "icons/next", "icons/hourglass")),
        _YES,
        "green",
        True,
    ),
    OptionButton(Option("Decline", Decline(), "No thanks", ("icons/cross",)), _NO),
)


class OrdealView:
    def __init__(self, context: TableContext, ordeal: Ordeal, face: CardFace, attempt: Attempt) -> None:
        self._context, self._face, self._attempt = context, face, attempt
        self.table = TableView(context)
        self.plaques = Plaques(context)
        self.spared: Card | None = None
        self.solved = ordeal.solved
        self._ordeal = ordeal  # as it was last seen, for it is shown a moment after it has gone
        self._problems = ordeal.solved + len(ordeal.cards) + bool(context.table.card)
        self.out_of_sand = ordeal.phase == "out-of-sand"
        self._age = 0.0  # of the stage
        self._left_ms = self._sand(ordeal)

    @property
    def by_bot(self) -> bool:
        return self._context.players[self._context.table.hunter].bot is not None

    @property
    def in_real_time(self) -> bool:
        """Whether a person's own speed counts."""
        return self.table.played_by_people

    @property
    def busy(self) -> bool:
        return self._age < 2 * STEADY_MS or self._ordeal.phase == "running" or self.plaques.busy

    def targets(self, act: Callable[[object], object]) -> list[Target]:
        stage, turn = self._ordeal.phase, partial(act, TurnCard())
        if stage == "running":
            pile = Target("pile", around(PILE, 220, 290), turn, True, sound=None)
            return [*self.plaques.targets(), *self.table.targets(), *[pile] * self._wants_card]
        if self.by_bot or self._age < STEADY_MS:
            return []
        if stage == "ready":
            return [Button("go", GO, turn, True, label="Go!", icon="icons/play", look="green")]
        return [Target(t.option.name, t.box, partial(act, t.option.action), t.default) for t in OFFER]

    def prompt(self) -> Prompt | None:
        table, stage = self._context.table, self._ordeal.phase
        if stage == "running" and table.card:
            return self.table.prompt() if self.in_real_time else None
        if self.by_bot:
            return None
        if stage == "ready":
            line = f"grand-ready.{self._context.players[table.hunter].character}"
            return Prompt(line, table.moves, GO.centre, None, "lesson-grand-ready")
        if stage == "running":
            return Prompt("turn-card", table.moves, PILE, patience_ms=TELL_MS, urgent=True)
        return Prompt("grand-buy-sand", table.moves, _YES.centre, patience_ms=STEADY_MS)

    def gesture(self, action: object) -> tuple[Point, Point | None] | None:
        if isinstance(action, ProblemAction):
            return self.table.gesture(action)
        spots = {tile.option.action: tile.box.centre for tile in OFFER} | {TurnCard(): PILE}
        return (spots[action], None) if action in spots else None

    def update(self, ms: float, ordeal: Ordeal | None) -> None:
        self._age += ms
        if ordeal:
            self._age *= ordeal.phase == self._ordeal.phase
            self._ordeal, before, self._left_ms = ordeal, self._seconds, self._sand(ordeal)
            if 0 < self._seconds < before <= TICKING_S + 1:
                self._context.stage.audio.effect("tick")
        self.plaques.update(ms)
        self.table.update(ms, pile_needed=ordeal is not None)

    def count_solved(self) -> None:
        flight = Flight("table/card-back", CARD, self._pip(self.solved), CARD_WIDTH, ms=380, scales=(1, 0.2))
        self._context.effects.fly(flight)
        self.solved += 1

    def draw(self, canvas: Canvas, coins: int) -> None:
        stage = self._context.stage
        self._draw_peril(canvas)
        self._draw_timer(canvas, coins)
        for passed, box in zip((True, False), STAKES, strict=True):
            draw_stake(canvas, self._attempt, passed, box)
        canvas.frame("ui/tray", around(CARD, CARD_WIDTH - 20, CARD_WIDTH * 1.4 - 20), corner=36, alpha=0.45)
        if self.out_of_sand:
            self._draw_offer(canvas)
        else:
            self.table.draw(canvas, stage.focus.scale("pile"))
        if self._ordeal.phase == "ready":
            self._draw_ready(canvas)
        elif self._wants_card and not self.table.covered and self.solved < self._problems:
            draw_arrow(canvas, shifted(PILE, 0, -PILE_WIDTH * 0.55), stage.sway_s)
        self.plaques.draw(canvas)

    @property
    def _wants_card(self) -> bool:
        return not self.by_bot and not self._context.table.card and not self.out_of_sand

    @property
    def _seconds(self) -> int:
        return 0 if self.out_of_sand else math.ceil(self._left_ms / 1000)

    def _sand(self, ordeal: Ordeal) -> int:
        return ordeal.sand_ms if ordeal.phase == "ready" else ordeal.glass.left_ms(self._context.now)

    def _draw_peril(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel", PERIL, corner=34)
        canvas.sprite(f"scenes/{self._face.picture}", (PERIL.centre[0], PERIL.y + 128), 312)
        canvas.text(self._face.title, Box(PERIL.x + 22, PERIL.y + 234, PERIL.w - 44, 76), theme.LABEL)

    def _draw_timer(self, canvas: Canvas, coins: int) -> None:
        """The sand, a card for each problem, and the coins that could buy more."""
        canvas.frame("ui/panel-dark", TIMER, corner=34)
        left = 0 if self.out_of_sand else clamp(self._left_ms / max(1, self._ordeal.sand_ms), 0, 1)
        running = self._ordeal.phase == "running" and self.solved < self._problems
        draw_hourglass(canvas, GLASS, GLASS_WIDTH, left, running=running)
        seconds = theme.LIGHT_HEADING._replace(size=64, colour=theme.GOLD)
        canvas.text(f"{self._seconds} s", around((GLASS[0], TIMER.bottom - 70), 200, 84), seconds)
        x = TIMER.right - 76
        for index in range(self._problems):
            at = self._pip(index)
            canvas.sprite("table/card-back", at, 74, alpha=0.5 if index < self.solved else 1)
            if index < self.solved:
                canvas.sprite("icons/tick", at, 76)
        canvas.sprite(COIN, (x - 26, TIMER.bottom - 70), 50)
        canvas.text(
            str(coins), around((x + 26, TIMER.bottom - 70), 52, 56), theme.LIGHT_LABEL._replace(size=42)
        )

    def _pip(self, index: int) -> Point:
        return TIMER.right - 76, GLASS[1] + (index - (self._problems - 1) / 2) * 110

    def _draw_ready(self, canvas: Canvas) -> None:
        at = shifted(CARD, 0, -92)
        weapon = (
            self._attempt.instruction.weapon if isinstance(self._attempt.instruction, Challenge) else None
        )
        if self.spared and weapon:
            draw_card(canvas, self.spared, shifted(at, 0, -20), 210)
            canvas.sprite(f"items/{weapon}", shifted(at, -100, 40), 160)
            canvas.sprite("icons/tick", shifted(at, 100, 70), 110)
            canvas.text("Spared!", around(shifted(at, 0, 166), 340, 60), theme.ON_PICTURE)
        else:
            canvas.sprite(f"cast/{self._attempt.character}-idle", at, 280)

    def _draw_offer(self, canvas: Canvas) -> None:
        """The problem is covered, so that thinking it over gains no time."""
        canvas.frame("ui/panel-stone", PANEL)
        canvas.sprite("ui/ribbon", (PANEL.centre[0], PANEL.y + 100), 800)
        canvas.text("Out of sand!", around((PANEL.centre[0], PANEL.y + 92), 540, 80), theme.BANNER)
        offered = self._ordeal.phase == "out-of-sand"
        y = PANEL.y + (330 if offered else 470)
        canvas.sprite(
            f"cast/{self._attempt.character}-groan", (PANEL.centre[0] - 120, y), 240 if offered else 380
        )
        draw_hourglass(canvas, (PANEL.centre[0] + 170, y + 10), 170, 0)
        for tile in OFFER * offered:
            draw_option(canvas, tile, self._context.stage.focus.scale(tile.option.name))
