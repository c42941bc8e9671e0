"""The open album, and a spread of stickers on it."""

from collections.abc import Callable

from game.content.stories import Stories
from game.engine.canvas import Canvas, Panel, Sprite
from game.engine.geometry import Box, around, row
from game.scenes.album.contents import Spread, Sticker
from game.scenes.album.printing import sticker_panel
from game.storage.family import Family
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows

BOOK = Box(110, 136, 1700, 830)
BOOK_PICTURE = Sprite("album/book", BOOK.w)
PAGES = columns(BOOK.inset(70, 0)._replace(y=BOOK.y + 32, h=734), FILL, FILL, gap=60)
HEADS, BODIES = zip(*(rows(page, 64, FILL) for page in PAGES), strict=True)
POSTER_CELLS = [cell for body in BODIES for cell in grid(body, across=2, down=3)]
CELLS = [cell for body in BODIES for cell in grid(body, across=3, down=2)]
POSTER_HEIGHT, SHAPE_HEIGHT, TITLE_HEIGHT = 184, 250, 38


def draw_book(canvas: Canvas) -> None:
    canvas.sprite(BOOK_PICTURE.name, BOOK.centre, BOOK.w)


def draw_panel(canvas: Canvas, panel: Panel, at: tuple[float, float], scale: float = 1) -> None:
    canvas.panel(panel, around(at, panel.w * scale, panel.h * scale))


def cells(spread: Spread) -> dict[Sticker, Box]:
    return dict(zip(spread.stickers, POSTER_CELLS if spread.stickers[0].is_poster else CELLS, strict=False))


def place(sticker: Sticker, cell: Box) -> list[Box]:
    """For its picture, and for its title."""
    return rows(cell, POSTER_HEIGHT if sticker.is_poster else SHAPE_HEIGHT, TITLE_HEIGHT, gap=-4)


class Book:
    def __init__(self, stories: Stories, family: Family) -> None:
        self._stories, self._family = stories, family

    def holds(self, sticker: Sticker) -> bool:
        return sticker.name in self._family.stickers and sticker.name not in self._family.loose

    def pictures(self, spread: Spread) -> list[Panel]:
        return [self.panel(sticker, self.holds(sticker)) for sticker in spread.stickers]

    def panel(self, sticker: Sticker, found: bool, zoom: float = 1) -> Panel:
        height = POSTER_HEIGHT if sticker.is_poster else SHAPE_HEIGHT
        return sticker_panel(self._stories, sticker, height * zoom, found)

    def draw(self, canvas: Canvas, spread: Spread, scale: Callable[[str], float]) -> None:
        """`scale` says how large to draw a sticker, by its name."""
        draw_book(canvas)
        self._draw_heads(canvas, spread)
        for sticker, cell in cells(spread).items():
            picture, _ = place(sticker, cell)
            draw_panel(canvas, self.panel(sticker, self.holds(sticker)), picture.centre, scale(sticker.name))
            if self.holds(sticker):
                stars = self._family.chapters.get(sticker.chapter, 0)
                for star in row((picture.centre[0], picture.bottom - 36), stars, 52, 52, 0):
                    canvas.sprite("trek/star", star.centre, 62)

    def draw_titles(self, canvas: Canvas, spread: Spread) -> None:
        for sticker, cell in cells(spread).items():
            if self.holds(sticker):
                canvas.text(sticker.title, place(sticker, cell)[1].inset(6, 0), theme.NOTE)

    def _draw_heads(self, canvas: Canvas, spread: Spread) -> None:
        section = spread.section
        found, total = sum(map(self.holds, section.stickers)), len(section.stickers)
        canvas.text(section.title, HEADS[0], theme.HEADING)
        gauge, count, prize = columns(HEADS[1].inset(20, 0), FILL, 190, 60, gap=10)
        gauge = anchored(gauge, "centre", FILL, 36)
        canvas.frame("ui/tray", gauge, corner=gauge.h / 2)
        if found:
            groove = gauge.inset(11, 10)
            canvas.fill(anchored(groove, "left", groove.w * found / total, FILL), theme.GOLD)
        canvas.text(f"{found} of {total}", count, theme.LABEL)
        canvas.sprite("ui/medal", prize.centre, 52, alpha=1 if found == total else 0.25)
