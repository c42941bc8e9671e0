"""The table on screen: the tiles, the adventurer, the turned card and the problem that it poses."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import clamp, shifted
from game.engine.input import Input
from game.rules.problems.play import FalseStart, Posed
from game.rules.problems.search import TilesSwapped, TileTurned
from game.rules.problems.table import (
    DEAF_MS,
    FLIP_MS,
    Card,
    Problem,
    ProblemAction,
    ProblemEvent,
    Solved,
    kind_of,
)
from game.scenes.guide import Prompt
from game.scenes.problems import tiles
from game.scenes.problems.adventurer import ADVENTURER_PICTURES, draw_adventurer
from game.scenes.problems.antics import MOMENT_MS
from game.scenes.problems.card import card_pictures, draw_card
from game.scenes.problems.context import TableContext
from game.scenes.problems.kinds import PROBLEMS
from game.scenes.problems.lantern import LANTERN_PICTURES, draw_darkness
from game.scenes.problems.places import (
    ADVENTURER,
    CARD,
    CARD_TRAY,
    CARD_WIDTH,
    PANEL,
    PILE,
    PILE_WIDTH,
)
from game.scenes.problems.snatch_key import press_key
from game.scenes.problems.view import AnyProblemView, Gesture
from game.scenes.seats import people, seat_of
from game.ui.motion import between, ease_out, mix, progress
from game.ui.targets import Target

STUDY_MS = 2500
DUSK_MS = 250
SLIDE_MS, SLIDE = 150, 900
ADMIRE_MS, GLANCE_MS = 800, 150  # a solved problem stays; less if the pile under it is needed next


class TableView:
    def __init__(self, context: TableContext, priced: bool = True) -> None:
        self._priced = priced
        self._peeked_at = 0
        self._context = context
        self._tiles = tiles.TileCircle(context)
        self.problem_view = self._view_of(context.table.problem)
        self._finishing: AnyProblemView | None = None  # among the tiles, after the next card has been turned
        self._open = 1.0  # how far the panel has slid in
        self._solved_ms = 0.0
        self._solved_at_move: int | None = None
        self._card_age = math.inf
        self._darkness = 0.0

    @property
    def panel(self) -> AnyProblemView | None:
        return self.problem_view if self.problem_view and self.problem_view.on_panel else None

    @property
    def busy(self) -> bool:
        sliding = self.panel is not None and (self._open < 1 or not self._live)
        remembering = self._context.table.level.from_memory and self._live is not None
        return (
            sliding
            or remembering
            or 0 < self._darkness < 1
            or self.celebrating
            or self._tiles.busy
            or any(view.busy for view in self._views)
            or self._card_age < 4 * FLIP_MS
        )

    @property
    def covered(self) -> bool:
        """Whether the panel hides the pile."""
        return self.panel is not None and self._open > 0.6

    @property
    def celebrating(self) -> bool:
        """The clock must stand still, so that watching costs no sand. The hunter's next move ends it."""
        view, table = self.problem_view, self._context.table
        solved = view and view.has_moment and not view.by_bot and self._solved_at_move == table.moves
        return bool(solved) and self._solved_ms < MOMENT_MS

    @property
    def played_by_people(self) -> bool:
        """Whether a person's own speed counts just now."""
        table, seats = self._context.table, people(self._context.players)
        return table.hunter in seats or (table.for_everyone and bool(seats))

    @property
    def _views(self) -> list[AnyProblemView]:
        return [view for view in (self._finishing, self.problem_view) if view]

    @property
    def _live(self) -> AnyProblemView | None:
        """The view, while a person is solving its problem."""
        return self.problem_view if self._context.table.problem and self.played_by_people else None

    def pictures(self, next_card: Card | None) -> Iterator[Picture]:
        """The next card's too, as it may be turned the moment that this one is solved."""
        for card in filter(None, (self._context.table.card, next_card)):
            yield from card_pictures(card, CARD_WIDTH, self._priced)
            yield from PROBLEMS[kind_of(card)].view.pictures(card, self._context)
        yield from tiles.PICTURES
        yield from (Sprite("table/card-back", width) for width in (PILE_WIDTH, CARD_WIDTH))
        yield from (Frame("ui/panel-stone", PANEL), Frame("ui/tray", CARD_TRAY, 36), *ADVENTURER_PICTURES)
        if "darkness" in self._context.table.twists:
            yield from LANTERN_PICTURES

    def targets(self) -> list[Target]:
        peek = [Target("peek", CARD_TRAY, self._peek, sound="card-flip")] if self._face_down else []
        return [*peek, *self._live.targets()] if self._live else []

    def handle(self, event: Input) -> bool:
        seat = seat_of(event, self._context.players)
        if seat is not None:
            press_key(self._context, seat)
            return True
        return bool(self._live and self._live.handle(event))

    def pause(self) -> None:
        if self.problem_view:
            self.problem_view.pause()

    def show(self, event: ProblemEvent) -> None:
        audio, problem = self._context.stage.audio, self._context.table.problem
        if isinstance(event, Posed):
            self._finishing = self._finishing if self.panel else self.problem_view or self._finishing
            self.problem_view, self._open = self._view_of(problem), 0.0
            self._card_age = self._solved_ms = 0.0
            audio.effect("card-flip")
        elif isinstance(event, TileTurned):
            self._tiles.show(event)
        elif isinstance(event, TilesSwapped):
            self._tiles.swap(event)
        elif isinstance(event, FalseStart):
            audio.effect("vine")
            if not self._context.players[event.seat].bot:
                told = self._context.guide.takes_up("lesson-vine", for_everyone=True)
                audio.say("lesson-vine" if told else "too-soon", at_once=True)
        elif isinstance(event, Solved) and not self._was_for_everyone:
            audio.effect("success")
            self._solved_at_move = self._context.table.moves
        if self.problem_view:
            self.problem_view.problem = problem or self.problem_view.problem
            self.problem_view.show(event)

    def update(self, ms: float, pile_needed: bool = False) -> None:
        self._card_age += ms
        self._tiles.update(ms)
        self._darkness = clamp(self._darkness + (ms if self._in_the_dark else -ms) / DUSK_MS, 0, 1)
        view = self.problem_view
        if view and (problem := self._context.table.problem):
            view.problem = problem
        elif view:
            view.let_go()
            self._solved_ms += ms
        leaving = self._solved_ms > (GLANCE_MS if pile_needed else ADMIRE_MS) and not self.celebrating
        for each in self._views:
            playing = each is view and self.celebrating and not self._context.stage.settings.calm
            each.moment = self._solved_ms / MOMENT_MS if playing else None
        self._open = max(0, self._open - ms / SLIDE_MS) if leaving else min(1, self._open + ms / SLIDE_MS)
        for each in self._views:
            each.update(ms)
        if self._finishing and not self._finishing.busy:
            self._finishing = None
        if view and leaving and not self._open and not view.busy:
            self.problem_view = None

    def prompt(self) -> Prompt | None:
        # A lesson stops the clock, which must not be while the keys are still ignored.
        heard = self._context.now >= self._context.table.shown_at + DEAF_MS
        return self._live.prompt() if self._live and heard else None

    def gesture(self, action: ProblemAction) -> Gesture | None:
        return self.problem_view.gesture(action) if self.problem_view else None

    def draw(self, canvas: Canvas, pile_scale: float = 1.0) -> None:
        if not self.panel or self._open < 1:
            self._draw_circle(canvas, pile_scale)
        if self.panel:
            drop = 0 if self._context.stage.settings.calm else SLIDE * (1 - ease_out(self._open))
            canvas.frame("ui/panel-stone", PANEL.moved(0, drop))
            self.panel.draw(canvas, drop)
        if self._darkness:
            lantern = self._context.stage.pointer if self.played_by_people else self._context.bot_hand.at
            draw_darkness(canvas, lantern, self._darkness)
        self._tiles.draw_monkey(canvas)
        if card := self._context.table.card:
            self._draw_card(canvas, card)

    def draw_flying(self, canvas: Canvas) -> None:
        for view in self._views:
            view.draw_carried(canvas)
        self._context.bot_hand.draw(canvas, self._context.players[self._context.table.hunter].character)

    @property
    def _in_the_dark(self) -> bool:
        table, view = self._context.table, self.problem_view
        return "darkness" in table.twists and bool(table.problem and view and view.by_lantern)

    @property
    def _was_for_everyone(self) -> bool:
        return bool(self.problem_view and self.problem_view.problem.for_everyone)

    @property
    def _face_down(self) -> bool:
        """A Legend must remember the card, or spend a moment turning it over again."""
        table = self._context.table
        remembered = table.level.from_memory and self._live is not None and not table.for_everyone
        return remembered and self._context.now - max(table.shown_at, self._peeked_at) > STUDY_MS

    def _peek(self) -> None:
        self._peeked_at = self._context.now

    def _view_of(self, problem: Problem | None) -> AnyProblemView | None:
        return PROBLEMS[kind_of(problem.card)].view(self._context, problem) if problem else None

    def _draw_circle(self, canvas: Canvas, pile_scale: float) -> None:
        self._tiles.draw(canvas)
        for depth in (10, 5):
            canvas.sprite("table/card-back", shifted(PILE, depth / 2, depth), PILE_WIDTH)
        canvas.sprite("table/card-back", PILE, PILE_WIDTH, scale=pile_scale)
        with_him = [view for view in self._views if view.has_adventurer]
        if not with_him:
            draw_adventurer(canvas, ADVENTURER)
        for view in self._views:
            if not view.on_panel and view not in with_him[:-1]:
                view.draw(canvas, 0)

    def _draw_card(self, canvas: Canvas, card: Card) -> None:
        """Its face first shows at the table's `shown_at`, half-way through the flip."""
        turned = progress(self._context.now - self._context.table.shown_at + FLIP_MS, 2 * FLIP_MS)
        at = between(PILE, CARD, ease_out(turned), 60)
        size = mix(PILE_WIDTH / CARD_WIDTH, 1, ease_out(turned))
        scale = max(0.2, abs(1 - 2 * turned)) * size, size
        if turned < 0.5 or self._face_down:
            canvas.sprite("table/card-back", at, CARD_WIDTH, scale=scale)
        else:
            canvas.kept(draw_card, card, at, CARD_WIDTH, scale, self._priced)
