"""Choosing a track by its picture and its title."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.content.speech import TrackKind
from game.engine.canvas import Canvas, Frame, Picture
from game.engine.geometry import Box
from game.scenes.cd_player.places import CAPTION
from game.scenes.cd_player.sleeve import BORDER, LIP, draw_sleeve, sleeve_in, sleeve_picture
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, grid, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

TAB_ROW, _SHELF = rows(Box(24, 150, 1872, 810), 96, FILL, gap=12)
_LEFT, PANEL, _RIGHT = columns(_SHELF, 100, FILL, 100, gap=10)
PAGE_BACK, PAGE_ON = (anchored(side, "centre", FILL, 220) for side in (_LEFT, _RIGHT))
_GRID, PAGE_NUMBER = rows(PANEL.inset(30, 26), FILL, 40)
CELLS = grid(_GRID, across=4, down=2, gap=10)  # so that each peril has a row
TAB_WIDTH, TAB_GAP, TITLE_HEIGHT, TOLD_WIDTH = 360, 16, 66, 64


class Tab(NamedTuple):
    label: str
    icon: str
    kinds: tuple[TrackKind, ...]


TABS = {
    "opening": Tab("Opening", "icons/music", ("intro", "music")),
    "perils": Tab("Perils", "icons/warning", ("peril",)),
    "adventures": Tab("Adventures", "icons/star", ("adventure",)),
    "temple": Tab("Temple", "icons/trophy", ("finale",)),
    "rescue": Tab("Rescue", "icons/home", ("rescue",)),
    "ours": Tab("Ours", "icons/pencil", ("family",)),
}


class Picker(Menu):
    heading = "Choose a track"
    line = "cd-pick"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(
        self, stage: Stage, numbers: list[int], current: int, told: set[int], done: Callable[[int], None]
    ) -> None:
        """`told` are the tracks that the family has recorded."""
        super().__init__(stage)
        self._current, self._told, self._done = current, told, done
        self._kinds = {number: stage.stories.recordings[number].kind for number in numbers}
        self._tabs = {name: tab for name, tab in TABS.items() if set(tab.kinds) & set(self._kinds.values())}
        self._open(next(tab for tab in TABS.values() if self._kinds[current] in tab.kinds))

    @property
    def busy(self) -> bool:
        return self.stage.canvas.loading

    @property
    def _cells(self) -> dict[int, Box]:
        return dict(zip(self._pages[self._page], CELLS, strict=False))

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), Frame("ui/panel-dark", PANEL), *self._posters(self._page)]

    def menu_targets(self) -> list[Target]:
        width = min(TAB_WIDTH, TAB_ROW.w / len(self._tabs) - TAB_GAP)
        targets: list[Target] = [
            Button(
                name,
                box,
                partial(self._open, tab),
                sound="card-slide",
                label=tab.label,
                icon=tab.icon,
                look="gold" if tab is self._tab else "wood",
            )
            for (name, tab), box in zip(
                self._tabs.items(), columns(TAB_ROW, *[width] * len(self._tabs), gap=TAB_GAP), strict=True
            )
        ]
        if len(self._pages) > 1:
            turn = partial(Button, rapid=True, sound="card-slide")
            targets.append(turn("page-back", PAGE_BACK, partial(self._turn, -1), icon="icons/back"))
            targets.append(turn("page-on", PAGE_ON, partial(self._turn, 1), icon="icons/next"))
        for number, cell in self._cells.items():
            is_current = number == self._current
            targets.append(Target(f"track-{number}", cell, partial(self._choose, number), default=is_current))
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        stories = self.stage.stories
        canvas.frame("ui/panel-dark", PANEL)
        for number, cell in self._cells.items():
            sleeve = sleeve_in(cell)
            draw_sleeve(canvas, stories, number, sleeve, self.stage.focus.scale(f"track-{number}"))
            title = below(sleeve.inset(-BORDER, 0), TITLE_HEIGHT, gap=BORDER + LIP)
            canvas.text(stories.recordings[number].title, title, theme.LIGHT_LABEL)
            if number in self._told:
                corner = anchored(sleeve, "bottom-right", TOLD_WIDTH, TOLD_WIDTH)
                canvas.sprite("icons/microphone", corner.centre, TOLD_WIDTH)
        if len(self._pages) > 1:
            canvas.text(f"{self._page + 1} of {len(self._pages)}", PAGE_NUMBER, theme.GOLD_LABEL)

    def _posters(self, page: int) -> list[Picture]:
        sleeve = sleeve_in(CELLS[0])
        return [sleeve_picture(self.stage.stories, number, sleeve) for number in self._pages[page]]

    def _open(self, tab: Tab) -> None:
        numbers = [number for number, kind in self._kinds.items() if kind in tab.kinds]
        self._tab = tab
        self._pages = [numbers[first : first + len(CELLS)] for first in range(0, len(numbers), len(CELLS))]
        self._page = next((n for n, page in enumerate(self._pages) if self._current in page), 0)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)
        self.stage.canvas.preload(self._posters((self._page + way) % len(self._pages)))

    def _choose(self, number: int) -> None:
        self.stage.pop()
        self._done(number)
