"""A track's words, a page at a time."""

from functools import partial

from game.content.speech import Caption
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.engine.lettering import Style
from game.ui import theme
from game.ui.targets import Button

SPEAKER = Style(26, theme.WOOD)
SPEAKER_WIDTH, GAP, FOOT = 215, 8, 84

Page = list[tuple[int, Box]]  # each sentence's number and its line


class Transcript:
    def __init__(self, canvas: Canvas, panel: Box, captions: tuple[Caption, ...], size: float) -> None:
        self._canvas, self._panel, self._captions = canvas, panel, captions
        self._style = theme.BODY._replace(size=size)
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
        x, y = self._counter.centre
        return [
            Button(
                name,
                around((x + way * 170, y), 130, 72),
                partial(self._turn, way),
                False,
                True,
                "card-slide",
                icon=icon,
            )
            for name, way, icon in (("page-back", -1, "icons/back"), ("page-on", 1, "icons/next"))
        ]

    def draw(self) -> None:
        canvas, pages = self._canvas, self._pages()
        canvas.frame("ui/panel", self._panel)
        page, speaker = self._page % len(pages), None
        for number, line in pages[page]:
            caption = self._captions[number]
            if number == self._marked:
                canvas.fill(line.inset(-12, -GAP / 2), theme.GOLD, 0.55)
                canvas.fill(line.inset(-12, -GAP / 2)._replace(w=6), theme.WOOD)
            if caption.speaker != speaker:
                speaker = caption.speaker
                name = Box(line.x, line.y, self._indent - 16, self._style.size * canvas.text_scale * 1.14)
                canvas.text(speaker, name, SPEAKER, "right")
            canvas.text(caption.text, self._words(line), self._style, "left")
        if len(pages) > 1:
            canvas.text(f"{page + 1} of {len(pages)}", self._counter, theme.LABEL)

    @property
    def _counter(self) -> Box:
        return around((self._panel.centre[0], self._panel.bottom - 66), 190, 64)

    @property
    def _indent(self) -> float:
        return SPEAKER_WIDTH * (1 + self._canvas.text_scale) / 2

    def _words(self, line: Box) -> Box:
        return Box(line.x + self._indent, line.y, line.w - self._indent, line.h)

    def _turn(self, way: int) -> None:
        self._page += way

    def _pages(self) -> list[Page]:
        room = self._panel.inset(44, 38)
        page, *more = self._fill(room)
        if more:
            return self._fill(room._replace(h=room.h - FOOT))
        return [[(number, line.moved(0, (room.bottom - page[-1][1].bottom) / 2)) for number, line in page]]

    def _fill(self, room: Box) -> list[Page]:
        pages: list[Page] = [[]]
        y = room.y
        for number, caption in enumerate(self._captions):
            height = self._canvas.fit(caption.text, self._words(room), self._style).height + 1
            if y + height > room.bottom and pages[-1]:
                pages.append([])
                y = room.y
            pages[-1].append((number, Box(room.x, y, room.w, height)))
            y += height + GAP
        return pages
