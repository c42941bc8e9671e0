"""The rules in pictures, read aloud a page at a time."""

from functools import partial

from game.content.speech import load_lines
from game.content.treasure import load_box
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, row
from game.rules.problems.table import kind_of
from game.scenes.entry import THEN, AnyEntry
from game.scenes.menus.menu import Menu
from game.scenes.problems.card import draw_card
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PANEL = around((960, 530), 1560, 740)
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
            Button("onwards", around((1830, 530), 140, 220), onwards, True, icon=icon, look="green")
        ]
        if self._page:
            targets.append(
                Button("earlier", around((90, 530), 140, 220), partial(self._turn, -1), icon="icons/back")
            )
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        line, pictures = self._pages[self._page]
        canvas.frame("ui/panel", PANEL)
        for name, box in zip(pictures, row((960, 410), len(pictures), 280, 280, 10), strict=True):
            folder, _, kind = name.partition("/")
            if name == THEN:
                canvas.sprite("ui/arrow", box.centre, 110, turns=3)
            elif folder == "card":
                draw_card(canvas, self._cards[kind], box.centre, 270)
            else:
                canvas.sprite(name, box.centre, WIDTHS.get(folder, 250))
        canvas.text(
            load_lines()[line].text, Box(PANEL.x + 90, 630, PANEL.w - 180, 184), theme.BODY._replace(size=48)
        )
        for page, box in enumerate(row((960, 844), len(self._pages), 40, 40, 8)):
            canvas.sprite("items/coin", box.centre, 40, alpha=1 if page == self._page else 0.25)

    def _turn(self, way: int) -> None:
        self._page += way
        self.audio.say(self._pages[self._page][0], at_once=True)
