"""Trails, as the workshop's hub knows them."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from pygame import Surface

from game.content.boards import load_board
from game.content.files import ContentError
from game.content.trails.draft import new_draft
from game.content.trails.file import open_draft
from game.creations.maps import Trails
from game.engine.canvas import Canvas, Panel, Picture
from game.engine.geometry import Box
from game.rules.lost_city.board import Board
from game.scenes.lost_city.painter import paint_with
from game.scenes.lost_city.painter.cutouts import Cutouts
from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.craft import Craft, Thumbnail
from game.scenes.workshop.trail.scene import GAME, TrailEditor
from game.scenes.workshop.trail.sketch import sketch


class TrailThumbnail(Thumbnail):
    def __init__(
        self, board: Board, title: str, cutouts: Callable[[float], Cutouts], *, playable: bool
    ) -> None:
        self.title, self.playable = title, playable
        self._cutouts = cutouts
        self._board, self._key = board, ("trail", hash(board))

    def pictures(self, box: Box) -> list[Picture]:
        return [self._panel(box)]

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(self._panel(box), box)

    def _panel(self, box: Box) -> Panel:
        return Panel(self._key, box.w, box.h, self._paint)

    def _paint(self, size: tuple[int, int]) -> Surface:
        return paint_with(self._cutouts(size[0] / self._board.size[0]), self._board)


class TrailCraft(Craft):
    kind: Trails

    def __init__(self, flow: Navigation, folder: Path) -> None:
        """`folder` is the data folder."""
        self._flow, self._perils = flow, flow.stage.stories.perils
        self.kind = Trails(folder, self._perils)
        self._cutouts = lru_cache(maxsize=1)(partial(Cutouts, lasting=True))  # a shelf is all of one size

    def new(self) -> TrailEditor:
        return TrailEditor(self._flow, self.kind.new_path(), new_draft())

    def open(self, path: Path) -> TrailEditor:
        return TrailEditor(self._flow, path, open_draft(path, self._perils))

    def thumbnail(self, path: Path) -> Thumbnail:
        try:
            board = load_board(path, self._perils)
        except ContentError:
            draft = open_draft(path, self._perils)
            return TrailThumbnail(sketch(draft), draft.title or path.stem, self._cutouts, playable=False)
        return TrailThumbnail(board, board.title, self._cutouts, playable=True)

    def play(self, path: Path) -> None:
        self._flow.play_now(GAME, board=path)
