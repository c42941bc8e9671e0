"""The rules in pictures, read aloud a page at a time."""

from functools import partial

from game.content.speech import load_lines
from game.content.treasure import load_box
from game.engine.canvas import Canvas
from game.rules.problems.table import kind_of
from game.scenes.entry import THEN, AnyEntry
from game.scenes.menus.menu import BODY, Menu
from game.scenes.problems.card import draw_card
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

EARLIER, PANEL, ONWARDS = columns(BODY.inset(-4, 0)._replace(y=BODY.y + 4, h=740), 140, FILL, 140, gap=20)
PICTURES, WORDS, DOTS = rows(PANEL.inset(90, 36), FILL, 184, 40, gap=10)
ARROW_HEIGHT, PICTURE = 220, 280
WIDTHS = {"cast": 220, "icons": 190}  # others 250


class PictureRules(Menu):
    heading = "How to play"

    def __init__(self, stage: Stage, entry: AnyEntry) -> None:
        super().__init__(stage)
        self._pages = list(entry.rules_pages.items())
        self._cards = {kind_of(card): card for card in reversed(load_box().cards)}
        self._page = 0
        self.line = self._pages[0][0]

    def menu_targets(self) -> list[Target]:
        last = self._page == len(self._pages) - 1
        onwards = self.back if last else partial(self._turn, 1)
        icon = "icons/play" if last else "icons/next"
        targets: list[Target] = [
            Button(
                "onwards",
                anchored(ONWARDS, "centre", FILL, ARROW_HEIGHT),
                onwards,
                default=True,
                icon=icon,
                look="green",
            )
        ]
        if self._page:
            targets.append(
                Button(
                    "earlier",
                    anchored(EARLIER, "centre", FILL, ARROW_HEIGHT),
                    partial(self._turn, -1),
                    icon="icons/back",
                )
            )
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        line, pictures = self._pages[self._page]
        canvas.frame("ui/panel", PANEL)
        for name, box in zip(pictures, columns(PICTURES, *[PICTURE] * len(pictures), gap=10), strict=True):
            folder, _, kind = name.partition("/")
            if name == THEN:
                canvas.sprite("ui/arrow", box.centre, 110, turns=3)
            elif folder == "card":
                draw_card(canvas, self._cards[kind], box.centre, 270)
            else:
                canvas.sprite(name, box.centre, WIDTHS.get(folder, 250))
        canvas.text(load_lines()[line].text, WORDS, theme.LARGE_BODY)
        for page, box in enumerate(columns(DOTS, *[DOTS.h] * len(self._pages), gap=8)):
            canvas.sprite("items/coin", box.centre, box.w, alpha=1 if page == self._page else 0.25)

    def _turn(self, way: int) -> None:
        self._page += way
        self.audio.say(self._pages[self._page][0], at_once=True)
