"""A track's words, a page at a time."""

from functools import partial

from game.content.speech import Caption
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.ui import theme
from game.ui.layout import FILL, anchored, columns
from game.ui.targets import Button

WORDS = theme.LARGE_BODY
SPEAKER_WIDTH, GAP, FOOT = 215, 8, 84
LINE_HEIGHT = 1.14  # of the letters' size

Page = list[tuple[int, Box]]  # each sentence's number and its line


class Transcript:
    def __init__(self, canvas: Canvas, panel: Box, captions: tuple[Caption, ...]) -> None:
        self._canvas, self._panel, self._captions = canvas, panel, captions
        self._room = panel.inset(44, 38)
        foot = anchored(self._room, "bottom", FILL, 72).moved(0, GAP)
        self._back, self._counter, self._on = columns(foot, 130, 190, 130, gap=10)
        self._page = 0
        self._marked: int | None = None

    def mark(self, sentence: int | None) -> None:
        """Turns to a new sentence, but otherwise leaves the page where the reader put it."""
        if sentence != self._marked:
            self._marked = sentence
            self._page = next((n for n, page in enumerate(self._pages()) if sentence in dict(page)), 0)

    def buttons(self) -> list[Button]:
        if len(self._pages()) == 1:
            return []
        turn = partial(Button, rapid=True, sound="card-slide")
        return [
            turn("page-back", self._back, partial(self._turn, -1), icon="icons/back"),
            turn("page-on", self._on, partial(self._turn, 1), icon="icons/next"),
        ]

    def draw(self) -> None:
        canvas, pages = self._canvas, self._pages()
        canvas.frame("ui/panel", self._panel)
        page, speaker = self._page % len(pages), None
        for number, line in pages[page]:
            caption = self._captions[number]
            if number == self._marked:
                mark = line.inset(-12, -GAP / 2)
                canvas.fill(mark, theme.GOLD, 0.55)
                canvas.fill(anchored(mark, "left", 6, FILL), theme.WOOD)
            if caption.speaker != speaker:
                speaker = caption.speaker
                name = Box(line.x, line.y, self._indent - 16, WORDS.size * canvas.text_scale * LINE_HEIGHT)
                canvas.text(speaker, name, theme.NOTE, "right")
            canvas.text(caption.text, self._words(line), WORDS, "left")
        if len(pages) > 1:
            canvas.text(f"{page + 1} of {len(pages)}", self._counter, theme.LABEL)

    @property
    def _indent(self) -> float:
        return SPEAKER_WIDTH * (1 + self._canvas.text_scale) / 2

    def _words(self, line: Box) -> Box:
        return Box(line.x + self._indent, line.y, line.w - self._indent, line.h)

    def _turn(self, way: int) -> None:
        self._page += way

    def _pages(self) -> list[Page]:
        room = self._room
        page, *more = self._fill(room)
        if more:
            return self._fill(anchored(room, "top", FILL, room.h - FOOT))
        return [[(number, line.moved(0, (room.bottom - page[-1][1].bottom) / 2)) for number, line in page]]

    def _fill(self, room: Box) -> list[Page]:
        pages: list[Page] = [[]]
        y = room.y
        for number, caption in enumerate(self._captions):
            height = self._canvas.fit(caption.text, self._words(room), WORDS).height + 1
            if y + height > room.bottom and pages[-1]:
                pages.append([])
                y = room.y
            pages[-1].append((number, Box(room.x, y, room.w, height)))
            y += height + GAP
        return pages
