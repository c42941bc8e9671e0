"""The table on screen: the tiles, the adventurer, the turned card and the problem that it poses."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.engine.input import Input
from game.rules.problems.actions import Grab, ProblemAction, TurnTile
from game.rules.problems.cards import Adventurer, Card, Mask, Search, Temple, Toss
from game.rules.problems.events import Posed, ProblemEvent, Solved, TileTurned
from game.rules.problems.snatch import DEAF_MS
from game.rules.problems.table import FLIP_MS
from game.scenes.guide import Prompt
from game.scenes.problems.card_face import draw_card
from game.scenes.problems.context import PANEL, PanelView, TableContext
from game.scenes.problems.mask import MaskView
from game.scenes.problems.snatch import SnatchView
from game.scenes.problems.temple import TempleView
from game.scenes.problems.tiles import CIRCLE, PLACES, TileCircle
from game.scenes.problems.toss import TossView
from game.ui.motion import between, ease_out, mix, progress
from game.ui.targets import Target

PILE, PILE_WIDTH = shifted(CIRCLE, -92, 0), 176
CARD, CARD_WIDTH = (1670, 436), 400
SOLVED_WIDTH = 96
SLIDE_MS, SLIDE = 150, 900
ADMIRE_MS, GLANCE_MS = 800, 150  # a solved problem stays; less if the pile under it is needed next


class TableView:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        self.tiles = TileCircle(context)
        self.snatch = SnatchView(context)
        self.panel: PanelView | None = None
        self._open = 0.0  # how far the panel has slid in
        self._solved_ms = 0.0
        self._card_age = math.inf
        self._rehearsed: Card | None = None
        if context.table.card:
            self.panel, self._open = self._panel_for(context.table.card), 1.0

    @property
    def busy(self) -> bool:
        sliding = self.panel is not None and (self._open < 1 or not self._live)
        return sliding or self.tiles.busy or self.snatch.busy or self._card_age < 4 * FLIP_MS

    @property
    def covered(self) -> bool:
        """Whether the panel hides the pile."""
        return self.panel is not None and self._open > 0.6

    @property
    def _live(self) -> PanelView | None:
        """The panel, while a person is solving it."""
        return self.panel if self.panel and self._context.table.card and not self.panel.by_bot else None

    def targets(self) -> list[Target]:
        if self._live:
            return self._live.targets()
        by_bot = self._context.players[self._context.table.hunter].bot
        return [*([] if by_bot else self.tiles.targets()), *self.snatch.targets()]

    def handle(self, event: Input) -> bool:
        return self.snatch.handle(event) or bool(self._live and self._live.handle(event))

    def let_go(self) -> None:
        if self.panel:
            self.panel.let_go()

    def show(self, event: ProblemEvent) -> None:
        audio = self._context.stage.audio
        if isinstance(event, Posed):
            self.panel, self._open = self._panel_for(event.card), 0.0
            self._card_age = self._solved_ms = 0.0
            audio.effect("card-flip")
            if isinstance(event.card, Mask):
                audio.effect("bag-open")
        elif isinstance(event, TileTurned):
            self.tiles.show(event)
        elif self.panel:
            self.panel.show(event)
        if isinstance(event, Solved) and not isinstance(event.card, Adventurer):
            audio.effect("success")
        self.snatch.show(event)

    def update(self, ms: float, pile_needed: bool = False) -> None:
        self._card_age += ms
        self.tiles.update(ms)
        self.snatch.update(ms)
        if not self.panel:
            return
        if not self._context.table.card:
            self.panel.let_go()
            self._solved_ms += ms
        leaving = self._solved_ms > (GLANCE_MS if pile_needed else ADMIRE_MS)
        self._open = max(0, self._open - ms / SLIDE_MS) if leaving else min(1, self._open + ms / SLIDE_MS)
        self.panel.update(ms)
        if leaving and not self._open:
            self.panel = None

    def prompt(self) -> Prompt | None:
        table = self._context.table
        # A lesson stops the clock, which must not be while the keys are still ignored.
        if self._context.now < table.shown_at + DEAF_MS:
            return None
        if isinstance(table.card, Adventurer):
            return Prompt("snatch", table.cards_posed, self.snatch.spot, lesson="lesson-snatch", urgent=True)
        if isinstance(table.card, Search):
            first = next(at for place, at in enumerate(PLACES) if place not in table.face_up)
            return Prompt(
                f"find-{table.card.tile}", table.cards_posed, first, None, "lesson-search", urgent=True
            )
        return self.panel.prompt() if self.panel and table.card else None

    def gesture(self, action: ProblemAction) -> tuple[Point, Point | None] | None:
        if isinstance(action, TurnTile):
            return PLACES[action.place], None
        if isinstance(action, Grab):
            return (self.snatch.spot, None) if self.snatch.spot else None
        return self.panel.gesture(action) if self.panel else None

    def draw(self, canvas: Canvas, pile_scale: float = 1.0) -> None:
        if not self.panel or self._open < 1:
            self.tiles.draw(canvas)
            for depth in (10, 5):
                canvas.sprite("table/card-back", shifted(PILE, depth / 2, depth), PILE_WIDTH)
            canvas.sprite("table/card-back", PILE, PILE_WIDTH, scale=pile_scale)
            self.snatch.draw(canvas)
        if self.panel:
            drop = SLIDE * (1 - ease_out(self._open)) * (not self._context.stage.settings.calm)
            canvas.frame("ui/panel-stone", PANEL.moved(0, drop))
            self.panel.draw(canvas, drop)
        if card := self._context.table.card:
            self._draw_card(canvas, card)

    def rehearse(self, canvas: Canvas, card: Card) -> None:
        """Loads what the next card will need, so that turning it costs the hunter no time."""

        def draw() -> None:
            for width in (CARD_WIDTH, SOLVED_WIDTH):
                draw_card(canvas, card, CARD, width)
            canvas.sprite("table/card-back", CARD, CARD_WIDTH)
            canvas.frame("ui/panel-stone", PANEL)
            self.tiles.rehearse(canvas)
            self.snatch.rehearse(canvas)
            if panel := self._panel_for(card):
                panel.draw(canvas, 0)
                panel.rehearse(canvas)

        if card is not self._rehearsed:
            self._rehearsed = card
            canvas.rehearse(draw)

    def draw_flying(self, canvas: Canvas) -> None:
        if self.panel:
            self.panel.draw_carried(canvas)
        self._context.bot_hand.draw(canvas, self._context.players[self._context.table.hunter].character)
        self.snatch.draw_hands(canvas)

    def _draw_card(self, canvas: Canvas, card: Card) -> None:
        """Its face first shows at the table's `shown_at`, half-way through the flip."""
        turned = progress(self._context.now - self._context.table.shown_at + FLIP_MS, 2 * FLIP_MS)
        at, size = (
            between(PILE, CARD, ease_out(turned), 60),
            mix(PILE_WIDTH / CARD_WIDTH, 1, ease_out(turned)),
        )
        scale = max(0.2, abs(1 - 2 * turned)) * size, size
        if turned < 0.5:
            canvas.sprite("table/card-back", at, CARD_WIDTH, scale=scale)
        else:
            draw_card(canvas, card, at, CARD_WIDTH, scale)

    def _panel_for(self, card: Card) -> PanelView | None:
        match card:
            case Toss():
                return TossView(self._context)
            case Temple():
                return TempleView(self._context, card)
            case Mask():
                return MaskView(self._context, card)
        return None
