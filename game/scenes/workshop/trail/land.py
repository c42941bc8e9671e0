"""The jungle, path and water under a trail, painted afresh on a thread after every change."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from pygame import Surface

from game.engine.canvas import Canvas, Painting
from game.rules.lost_city.board import Board
from game.scenes.lost_city.painter import paint_land
from game.scenes.lost_city.painter.cutouts import Cutouts
from game.scenes.workshop.trail.places import SHEET
from game.ui.motion import ease, progress

FADE_MS = 160


@dataclass(frozen=True, eq=False)
class Coat:
    """One painting, which is also its own key in the canvas."""

    board: Board
    pixels_per_unit: float
    surface: Future[Surface]


class Land:
    def __init__(self, canvas: Canvas, board: Board) -> None:
        self._canvas = canvas
        self._painter = ThreadPoolExecutor(1, "land")
        self._cutouts = Cutouts(0)
        self.wanted = board
        self._shown: Coat | None = None
        self._fading: Coat | None = None  # the one before, which lies under it for a moment
        self._next: Coat | None = None
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._fading or self._next) or self.painted != self.wanted

    @property
    def painted(self) -> Board:
        """What shows, or is fading in."""
        return self._shown.board if self._shown else self.wanted

    @property
    def fading(self) -> bool:
        return self._fading is not None

    def picture(self) -> Painting:
        """The first painting is waited for, behind the curtain."""
        self._shown = self._shown or self._start()
        return Painting(self._shown, self._shown.surface.result)

    def update(self, ms: float) -> None:
        self._age += ms
        if self._fading and self._age >= FADE_MS:
            self._canvas.discard(self._fading)
            self._fading = None

    def draw(self, canvas: Canvas) -> None:
        self._keep_up()
        alpha = 1.0
        if self._fading:
            canvas.painting(self._fading, self._fading.surface.result, SHEET)
            alpha = ease(progress(self._age, FADE_MS))
        canvas.painting(*self.picture(), SHEET, alpha=alpha, at_once=self.fading)

    def put_away(self) -> None:
        """Frees the pictures. The next `draw` paints them again."""
        for coat in filter(None, (self._shown, self._fading)):
            self._canvas.discard(coat)
        self._shown = self._fading = self._next = None
        self._cutouts = Cutouts(0)

    def _keep_up(self) -> None:
        """One painting at a time, and always of the latest board, so that quick changes never queue."""
        if self._next and self._next.surface.done() and not self._fading:
            self._fading, self._shown, self._next = self._shown, self._next, None
            self._age = 0.0
        shown = self._shown
        if (
            shown
            and not self._next
            and (shown.board, shown.pixels_per_unit) != (self.wanted, self._fineness())
        ):
            self._next = self._start()

    def _fineness(self) -> float:
        return round(SHEET.w * self._canvas.scale) / self.wanted.size[0]

    def _start(self) -> Coat:
        fineness = self._fineness()
        if self._cutouts.pixels_per_unit != fineness:
            self._cutouts = Cutouts(fineness, lasting=True)
        return Coat(self.wanted, fineness, self._painter.submit(paint_land, self.wanted, self._cutouts))
