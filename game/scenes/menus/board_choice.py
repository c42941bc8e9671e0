"""Choosing a board from its picture and its playing time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.content import own
from game.content.boards import load_board, shipped_boards
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, row
from game.rules.lost_city.board import Board
from game.scenes.entry import AnyEntry
from game.scenes.lost_city.painter import paint
from game.scenes.menus.menu import Menu
from game.scenes.menus.message import map_fault
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ON_A_PAGE = 2


@dataclass(frozen=True)
class Offer:
    file: Path
    board: Board

    def draw_small(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box, corner=34)
        self._draw_picture(canvas, Box(box.x + 18, box.y + 18, 166, box.h - 36))
        self._draw_words(canvas, Box(box.x + 194, box.y + 14, box.w - 212, box.h - 28), game, players, 28)

    def draw_large(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box)
        self._draw_picture(canvas, Box(box.x + 24, box.y + 24, box.w - 48, (box.w - 48) / 1.6))
        self._draw_words(canvas, Box(box.x + 40, box.bottom - 170, box.w - 80, 140), game, players, 48)

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        pixels_per_unit = box.w * canvas.scale / self.board.size[0]
        canvas.painting(
            (self.file, self.board.trail, box.w), partial(paint, self.board, pixels_per_unit), box
        )

    def _draw_words(self, canvas: Canvas, box: Box, game: AnyEntry, players: int, size: float) -> None:
        canvas.text(self.board.title, box._replace(h=box.h * 0.62), theme.NAME._replace(size=size))
        time = Box(box.x, box.y + box.h * 0.62, box.w, box.h * 0.38)
        words = f"{game.playing_minutes(self.board, players)} minutes"
        written = canvas.text(
            words,
            time.inset(24, 0).moved(22, 0),
            theme.LABEL._replace(size=size * 0.7 + 7, colour=theme.WOOD),
        )
        canvas.sprite("icons/clock", (written.x - time.h * 0.55, time.centre[1]), time.h * 0.9)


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
        self._first = 0

    def _shown(self) -> list[tuple[Offer, Box]]:
        offers = self._offers[self._first : self._first + ON_A_PAGE]
        return list(zip(offers, row((960, 520), len(offers), 800, 680, 30), strict=True))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(f"board-{offer.file.stem}", box, partial(self._choose, offer), default=not number)
            for number, (offer, box) in enumerate(self._shown())
        ]
        for name, way, icon in (("earlier", -1, "back"), ("more", 1, "next")):
            if 0 <= self._first + way * ON_A_PAGE < len(self._offers):
                box = around((960 + way * 886, 520), 110, 180)
                targets.append(
                    Button(name, box, partial(self._turn_page, way), icon=f"icons/{icon}", look="green")
                )
        if self._faults:
            box = around((960, 916), 700, 92)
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

    def _turn_page(self, way: int) -> None:
        self._first += way * ON_A_PAGE

    def _tell(self) -> None:
        for fault in reversed(self._faults):
            self.stage.push(map_fault(self.stage, fault))

    def _choose(self, offer: Offer) -> None:
        self._done(offer)
        self.stage.pop()
