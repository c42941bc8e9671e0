"""A creation on show. Its file is not read until it is about to be seen."""

from collections.abc import Iterable
from pathlib import Path

from game.content.files import ContentError
from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.letters import first_letters
from game.scenes.workshop.craft import Craft, Thumbnail
from game.ui import theme
from game.ui.layout import FILL, anchored, rows

SHAPE = 1.6
WAITING = "#d9c79c"
LETTER_WIDTH = 15  # on average, at the smallest size


class Exhibit:
    def __init__(self, craft: Craft, path: Path) -> None:
        self.craft, self.path = craft, path
        self.thumbnail: Thumbnail | None = None
        self.fault: ContentError | None = None
        self._painted = False

    @property
    def is_read(self) -> bool:
        return bool(self.thumbnail or self.fault)

    @property
    def is_ready(self) -> bool:
        return bool(self.fault or self._painted)

    @property
    def playable(self) -> bool:
        return bool(self.thumbnail and self.thumbnail.playable)

    @property
    def title(self) -> str:
        return self.thumbnail.title if self.thumbnail else self.path.stem

    def read(self) -> "Exhibit":
        try:
            self.thumbnail = self.craft.thumbnail(self.path)
        except ContentError as fault:
            self.fault = fault
        return self

    def draw(self, canvas: Canvas, box: Box) -> None:
        """In a frame, with its title under it."""
        large = box.w > 600
        canvas.frame("ui/panel", box, corner=48 if large else 26)
        picture, words = places(box)
        self.draw_picture(canvas, picture)
        if self.is_read:
            room = round(words.w / LETTER_WIDTH)
            cut = first_letters(self.title, room)
            title = self.title if cut == self.title else f"{first_letters(cut, room - 1)}…"
            canvas.text(title, words, theme.LARGE_BODY if large else theme.BODY)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        # One at a time, or pages that were only flicked past would be painted before this one.
        if self.thumbnail and (self._painted or not canvas.loading):
            self._painted = canvas.has(self.thumbnail.pictures(box))
        if self.thumbnail and self._painted:
            self.thumbnail.draw(canvas, box)
            return
        canvas.fill(box, WAITING)
        if self.fault:
            canvas.sprite("cast/gorilla-face-groan", box.centre, 0.7 * box.h)
            canvas.sprite("icons/help", shifted(box.centre, 0.48 * box.h, -0.2 * box.h), 0.35 * box.h)


def places(box: Box) -> tuple[Box, Box]:
    """Of the picture and the title, inside the frame."""
    inner = box.inset(28 if box.w > 600 else 13)
    picture, words = rows(inner, inner.w / SHAPE, FILL)
    return picture, anchored(words, "centre", words.w - 16, FILL)


def read_one(exhibits: Iterable[Exhibit]) -> None:
    """One a frame, so that a page of them never holds up a press."""
    if unread := next((each for each in exhibits if not each.is_read), None):
        unread.read()
