"""Surprise me: new trails, one after another, until the family likes one."""

import random
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Surface

from game.content.boards import write_tile_pictures
from game.content.files import ContentError
from game.content.trails.file import map_bytes
from game.content.trails.surprise import LENGTHS, surprise
from game.creations import files
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.rules.lost_city.board import Board
from game.scenes.entry import AnyEntry
from game.scenes.lost_city.painter import paint
from game.scenes.menus.board_offer import Offer, card_parts, draw_words, time_range
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import map_fault
from game.ui.layout import FILL, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

_LENGTHS, CARD, _ANSWERS = columns(BODY, 380, 980, 380, gap=40)
LENGTH_BOXES = dict(zip(LENGTHS, rows(_LENGTHS, 190, 190, 190, gap=30), strict=True))
KEEP, CHOOSE = rows(_ANSWERS, 150, 190, gap=60)
PICTURE, WORDS = card_parts(CARD)
PAW, PAW_STEP = 58, 46
PAWS = dict(zip(LENGTHS, (2, 4, 7), strict=True))  # on each length's button
DIE_FACE_MS = 90
CHOSEN = Path("surprise", "Surprise.tmx")  # in the data folder, until the next takes its place


@dataclass(frozen=True)
class Made:
    board: Board
    map: bytes
    picture: Surface


class BoardSurprise(Menu):
    heading = "Surprise me"
    line = "surprise-trail"

    def __init__(
        self, stage: Stage, folder: Path, game: AnyEntry, players: int, done: Callable[[Offer], None]
    ) -> None:
        super().__init__(stage)
        self._folder, self._game, self._players, self._done = folder, game, players, done
        self._worker = ThreadPoolExecutor(1, "surprise")
        self._minutes = LENGTHS[1]
        self._made: Made | None = None
        self._kept: Path | None = None
        self._coming: Future[Made] | None = self._worker.submit(self._make, self._minutes)

    @property
    def busy(self) -> bool:
        return self._coming is not None

    def leave(self) -> None:
        self._worker.shutdown(wait=False)

    def update(self, ms: float) -> None:
        if self._coming and self._coming.done():
            self._made, self._coming, self._kept = self._coming.result(), None, None
            self.audio.effect("pop")

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(f"minutes-{minutes}", box, partial(self._another, minutes))
            for minutes, box in LENGTH_BOXES.items()
        ]
        if self._made and not self._coming:
            label, icon = ("Kept", "icons/tick") if self._kept else ("Keep", "icons/star")
            choose = partial(self._choose, self._made)
            targets += [
                Button("keep", KEEP, partial(self._keep, self._made), label=label, icon=icon),
                Button(
                    "choose", CHOOSE, choose, default=True, label="Choose", icon="icons/play", look="green"
                ),
            ]
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        for minutes, box in LENGTH_BOXES.items():
            self._draw_length(canvas, minutes, box)
        canvas.frame("ui/panel", CARD)
        if made := self._made:
            canvas.painting((made.board, PICTURE.w), lambda: made.picture, PICTURE)
            draw_words(canvas, WORDS, made.board.title, time_range(self._game, made.board, self._players))
        if self._coming:
            face = 5 if self.stage.settings.calm else 1 + int(self.stage.now / DIE_FACE_MS) % 6
            canvas.sprite(f"items/die-{face}", PICTURE.centre, 200)

    def _draw_length(self, canvas: Canvas, minutes: int, box: Box) -> None:
        """A die, over a row of spaces that is as long as the trail."""
        scale = self.stage.focus.scale(f"minutes-{minutes}")
        if minutes == self._minutes:
            canvas.frame("ui/button-gold", box.inset(-10), scale=scale)
        canvas.frame("ui/button-wood", box, scale=scale)
        die, row = rows(box.inset(20), FILL, PAW + 16)
        canvas.sprite("items/die-5", die.centre, die.h, scale=scale)
        x, y = row.centre
        for number in range(PAWS[minutes]):
            canvas.sprite("board/space-yellow", (x + (number - (PAWS[minutes] - 1) / 2) * PAW_STEP, y), PAW)

    def _another(self, minutes: int) -> None:
        if self._coming and minutes == self._minutes:
            return
        if self._coming:
            self._coming.cancel()
        self._minutes, self._coming = minutes, self._worker.submit(self._make, minutes)

    def _make(self, minutes: int) -> Made:
        made = surprise(minutes, random.getrandbits(48), self.stage.stories.perils)
        picture = paint(made.board, PICTURE.w * self.stage.canvas.scale / made.board.size[0])
        return Made(made.board, map_bytes(made.draft), picture)

    def _keep(self, made: Made) -> None:
        boards = self._folder / "boards"
        if not self._kept and self._wrote(path := files.free_path(boards, made.board.title, ".tmx"), made):
            self._kept = path
            self._worker.submit(write_tile_pictures, boards)
        if self._kept:
            self.audio.say("surprise-kept", at_once=True)

    def _choose(self, made: Made) -> None:
        path = self._kept or self._folder / CHOSEN
        if self._kept or self._wrote(path, made):
            self.stage.pop()
            self._done(Offer(path, made.board))

    def _wrote(self, path: Path, made: Made) -> bool:
        try:
            files.write(path, made.map)
        except OSError as error:
            self.stage.push(
                map_fault(self.stage, ContentError(path, f"it cannot be saved ({error.strerror})"))
            )
            return False
        return True
