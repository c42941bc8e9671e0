"""The treasure found so far, in a row with the stars that it earns."""

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import STAGE, Point
from game.rules.rescue.state import State
from game.ui.layout import anchored, columns

SLOT, STAR, MARGIN = 60, 68, 20


class Hoard:
    def __init__(self, state: State) -> None:
        self._stars_at = second, third = state.stars_at
        self.shown = state.treasure  # it waits for each chest to land
        # What each place in the row needs, and whether it is a star.
        self._row = [(0, True), *((need, False) for need in range(1, third + 1)), (third, True)]
        self._row.insert(second + 1, (second, True))
        self._box = anchored(STAGE, "top-left", SLOT * len(self._row) + 2 * MARGIN, 96, margin=18)
        self._slots = columns(self._box, *[SLOT] * len(self._row))

    @property
    def next_slot(self) -> Point:
        return self._slot((self.shown + 1, False))

    @property
    def new_star(self) -> Point | None:
        """The one that the last chest earned."""
        return self._slot((self.shown, True)) if self.shown in self._stars_at else None

    def pictures(self) -> list[Picture]:
        stars = Sprite("trek/star", STAR), Sprite("trek/no-star", STAR)
        return [Frame("ui/caption", self._box, 36), Sprite("trek/chest", SLOT), *stars]

    def draw(self, canvas: Canvas) -> None:
        canvas.kept(self._draw_row, self.shown)

    def _draw_row(self, canvas: Canvas, treasure: int) -> None:
        canvas.frame("ui/caption", self._box, corner=36)
        for (need, star), slot in zip(self._row, self._slots, strict=True):
            has = treasure >= need
            if star:
                canvas.sprite("trek/star" if has else "trek/no-star", slot.centre, STAR)
            else:
                canvas.sprite(
                    "trek/chest", slot.centre, SLOT, scale=1 if has else 0.8, alpha=1 if has else 0.4
                )

    def _slot(self, item: tuple[int, bool]) -> Point:
        return self._slots[self._row.index(item) if item in self._row else -1].centre
