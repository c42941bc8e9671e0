"""Choosing a board from its picture and its playing time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.content import own
from game.content.boards import load_board, shipped_boards
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.rules.lost_city.board import Board
from game.scenes.entry import AnyEntry
from game.scenes.lost_city.painter import paint
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import map_fault
from game.scenes.menus.pages import Pages
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, left_of, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ON_A_PAGE = 2
CHOICES, FAULTS = rows(BODY, 680, 92, gap=10)
CARD_WIDTH, MAP_SHAPE = 800, 1.6
NEW_FAMILY = 1.6  # times as long as a simulated game, by tools.pace: they hear every story whole


@dataclass(frozen=True)
class Offer:
    file: Path
    board: Board

    def draw_small(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box, corner=34)
        picture, words = columns(box.inset(18, 14), 166, FILL, gap=10)
        self._draw_picture(canvas, picture.inset(0, 4))
        self._draw_words(canvas, words, game.playing_minutes(self.board, players), theme.BODY, theme.NOTE)

    def draw_large(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box)
        inner = box.inset(24)
        picture, words = rows(inner, inner.w / MAP_SHAPE, FILL, gap=16)
        self._draw_picture(canvas, picture)
        minutes = game.playing_minutes(self.board, players)
        self._draw_words(canvas, words.inset(16, 3), minutes, theme.LARGE_BODY, theme.QUIET_LABEL)

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        pixels_per_unit = box.w * canvas.scale / self.board.size[0]
        canvas.painting(
            (self.file, self.board.trail, box.w), partial(paint, self.board, pixels_per_unit), box
        )

    def _draw_words(
        self, canvas: Canvas, box: Box, minutes: int, title_style: Style, time_style: Style
    ) -> None:
        title, time = rows(box, 0.62 * box.h, FILL)
        canvas.text(self.board.title, title, title_style)
        longest = 5 * round(minutes * NEW_FAMILY / 5)
        written = canvas.text(f"{minutes}-{longest} min", time.inset(24, 0).moved(22, 0), time_style)
        canvas.sprite("icons/clock", left_of(written, time.h, gap=2).centre, 0.9 * time.h)


def shipped_offers(stories: Stories) -> list[Offer]:
    return [Offer(file, load_board(file, stories.perils)) for file in shipped_boards()]


class BoardChoice(Menu):
    heading = "Choose a trail"
    line = "choose-board"

    def __init__(
        self, stage: Stage, folder: Path | None, game: AnyEntry, players: int, done: Callable[[Offer], None]
    ) -> None:
        super().__init__(stage)
        self._game, self._players, self._done = game, players, done
        boards, self._faults = own.boards(folder, stage.stories.perils)
        self._offers = [
            *shipped_offers(stage.stories),
            *(Offer(file, board) for file, board in boards.items()),
        ]
        self._pages = Pages(ON_A_PAGE)

    def _shown(self) -> list[tuple[Offer, Box]]:
        offers = self._pages.shown(self._offers)
        return list(zip(offers, columns(CHOICES, *[CARD_WIDTH] * len(offers), gap=30), strict=True))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(f"board-{offer.file.stem}", box, partial(self._choose, offer), default=not number)
            for number, (offer, box) in enumerate(self._shown())
        ]
        targets += self._pages.arrows(len(self._offers), CHOICES)
        if self._faults:
            box = anchored(FAULTS, "centre", 700, FILL)
            targets.append(
                Button(
                    "faults", box, self._tell, label="A map needs mending", icon="icons/warning", look="red"
                )
            )
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        for offer, box in self._shown():
            lift = self.stage.focus.scale(f"board-{offer.file.stem}") - 1
            canvas.frame("ui/glow", box.inset(-18).moved(0, -240 * lift), alpha=lift * 20)
            offer.draw_large(canvas, box.moved(0, -240 * lift), self._game, self._players)

    def _tell(self) -> None:
        for fault in reversed(self._faults):
            self.stage.push(map_fault(self.stage, fault))

    def _choose(self, offer: Offer) -> None:
        self._done(offer)
        self.stage.pop()
