"""The sheet in its frame, and all that lies on it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point, shifted
from game.rules.lost_city.board import Board, Landmark, SpaceKind
from game.scenes.lost_city.painter.ways import curve
from game.scenes.workshop.trail.figures import Figures
from game.scenes.workshop.trail.land import Land
from game.scenes.workshop.trail.places import SHEET, Lens
from game.scenes.workshop.trail.spaces import Spaces
from game.scenes.workshop.trail.walker import PIECE, Walker
from game.scenes.workshop.trail.wet_paint import Dash, dashes_of, draw_wet_paint
from game.ui.stage import Stage

PLANKS = (
    Box(SHEET.x - 10, SHEET.y - 10, 18, SHEET.h + 20),
    Box(SHEET.right - 8, SHEET.y - 10, 18, SHEET.h + 20),
    Box(SHEET.x - 10, SHEET.y - 10, SHEET.w + 20, 18),
    Box(SHEET.x - 10, SHEET.bottom - 8, SHEET.w + 20, 18),
)
LONGEST_DASH = 150
RAFT_WIDTH = 84
PASSING = 60  # beyond a picture's edge, within which the walker sets off its joke


class SheetView:
    def __init__(self, stage: Stage, board: Board) -> None:
        self._stage = stage
        self.board = board
        self.lens = Lens(board.size)
        self.land = Land(stage.canvas, board)
        self.spaces = Spaces(stage.settings, _spaces(board))
        self.figures = Figures(stage.canvas, stage.settings, self.lens, board.landmarks)
        self._wet: list[Dash] = []
        self._wet_for = board, board, False
        self._walker: Walker | None = None
        self._passed: set[Landmark] = set()

    @property
    def busy(self) -> bool:
        return self.land.busy or self.spaces.busy or self.figures.busy or self._walker is not None

    def pictures(self) -> list[Picture]:
        return [self.land.picture(), *self.spaces.pictures(self.lens), *self.figures.pictures(), PIECE]

    def show(self, board: Board, *, held: bool) -> None:
        """What is `held` follows the finger exactly. The land is left as it is."""
        if board != self.board:
            self.lens, self._walker = Lens(board.size), None
            if board.trail != self.board.trail:
                move = self.spaces.follow if held else self.spaces.show
                move(_spaces(board))
            if board.landmarks != self.board.landmarks or board.size != self.board.size:
                self.figures.show(self.lens, board.landmarks, held=held)
            self.board = board

    def touch(self, landmark: Landmark) -> None:
        if sound := self.figures.touch(landmark):
            self._stage.audio.effect(sound)

    def walk(self) -> None:
        self._walker, self._passed = Walker([space.at for space in self.board.trail]), set()

    def update(self, ms: float) -> None:
        self.land.update(ms)
        self.spaces.update(ms)
        self.figures.update(ms)
        if self._walker:
            for index in self._walker.update(ms):
                self._land_on(index)
            if self._walker.finished:
                self._walker = None

    def draw(self, canvas: Canvas, pen: Point | None, doomed_after: int | None) -> None:
        """The path runs on from its last space to the `pen`."""
        self.land.draw(canvas)
        dashes = self._wet_dashes()
        if pen:
            dashes = [*dashes, Dash(self.board.trail[-1].at, pen, water=False)]
        with canvas.clipped(SHEET):
            draw_wet_paint(canvas, self.lens, dashes)
            if moored := self.land.painted.raft_route[:1]:
                at = shifted(self.lens.place(moored[0]), 0, 2 * math.sin(self._stage.sway_s * 2))
                canvas.sprite("board/raft", at, RAFT_WIDTH * self.lens.unit)
            self.figures.draw(canvas)
            self.spaces.draw(canvas, self.lens, doomed_after)
        canvas.kept(_draw_planks)
        if self._walker:
            self._walker.draw(canvas, self.lens, self._stage.settings.calm)

    def beckon(self, canvas: Canvas) -> None:
        """A ring round the space from which to draw."""
        pulse = 0.08 * math.sin(self._stage.sway_s * 4)
        canvas.sprite("ui/ring", self.lens.place(self.board.trail[-1].at), 128, scale=1 + pulse)

    def _wet_dashes(self) -> list[Dash]:
        """Those that the land lacks. They stay until it has faded in over them."""
        state = self.board, self.land.painted, self.land.fading
        if state != self._wet_for:
            dry = set(_dashes(self.land.painted)).difference(self._wet if self.land.fading else ())
            self._wet_for, self._wet = state, [dash for dash in _dashes(self.board) if dash not in dry]
        return self._wet

    def _land_on(self, index: int) -> None:
        audio, at = self._stage.audio, self.board.trail[index].at
        self.spaces.bounce(index)
        if not audio.speaking:
            audio.effect("hop")
        for landmark in self.board.landmarks:
            if landmark not in self._passed and math.dist(at, landmark.at) < landmark.width / 2 + PASSING:
                self._passed.add(landmark)
                if (sound := self.figures.touch(landmark)) and not audio.speaking:
                    audio.effect(sound)


def _draw_planks(canvas: Canvas) -> None:
    for plank in PLANKS:
        canvas.frame("ui/button-wood", plank, corner=9)


def _spaces(board: Board) -> list[tuple[SpaceKind, Point]]:
    return [(space.kind, space.at) for space in board.trail]


def _dashes(board: Board) -> list[Dash]:
    return dashes_of([space.at for space in board.trail], map(_course, board.rivers))


@lru_cache(maxsize=8)
def _course(river: tuple[Point, ...]) -> Sequence[Point]:
    """A river that was drawn has corners enough. One from Tiled may have only a few."""
    if all(math.dist(a, b) < LONGEST_DASH for a, b in pairwise(river)):
        return river
    line = curve(list(river))
    return [*line[::5], line[-1]]
