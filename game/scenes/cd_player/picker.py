"""Choosing a track by its picture."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.speech import TrackKind
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, row
from game.scenes.cd_player.sleeve import CAPTION, draw_sleeve, sleeve_at
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PANEL = Box(40, 262, 1840, 668)
GRID = Box(PANEL.x + 34, PANEL.y + 34, PANEL.w - 68, PANEL.h - 128)
GAP = 18


class Tab(NamedTuple):
    label: str
    icon: str
    kinds: tuple[TrackKind, ...]
    rows: int
    downwards: bool = False  # so that each peril has a column


TABS = {
    "opening": Tab("Opening", "music", ("intro", "music"), 1),
    "perils": Tab("Perils", "warning", ("peril",), 4, downwards=True),
    "adventures": Tab("Adventures", "star", ("adventure",), 3),
    "temple": Tab("Temple", "trophy", ("finale",), 3),
}


class Picker(Menu):
    heading = "Choose a track"
    line = "cd-pick"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(self, stage: Stage, current: int, told: set[int], done: Callable[[int], None]) -> None:
        """`told` are the tracks that the family has recorded."""
        super().__init__(stage)
        self._current, self._told, self._done = current, told, done
        self._tab = next(tab for tab in TABS.values() if stage.stories.recordings[current].kind in tab.kinds)

    def enter(self) -> None:
        super().enter()
        canvas = self.stage.canvas
        for tab in TABS.values():
            for number, box in _sleeves(self.stage.stories, tab).items():
                canvas.rehearse(partial(draw_sleeve, canvas, self.stage.stories, number, box))

    def menu_targets(self) -> list[Target]:
        tabs = [
            Button(
                name,
                box,
                partial(self._open, tab),
                sound="card-slide",
                label=tab.label,
                icon=f"icons/{tab.icon}",
                look="gold" if tab is self._tab else "wood",
            )
            for (name, tab), box in zip(TABS.items(), row((960, 202), len(TABS), 420, 96, 20), strict=True)
        ]
        tracks = [
            Target(f"track-{number}", box, partial(self._choose, number), default=number == self._current)
            for number, box in _sleeves(self.stage.stories, self._tab).items()
        ]
        return [*tabs, *tracks]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel-dark", PANEL)
        for number, box in _sleeves(self.stage.stories, self._tab).items():
            draw_sleeve(canvas, self.stage.stories, number, box, self.stage.focus.scale(f"track-{number}"))
            if number in self._told:
                canvas.sprite("icons/microphone", (box.right - 32, box.bottom - 36), 60)
            if self.stage.focus.name == f"track-{number}":
                title = around((960, PANEL.bottom - 58), 1500, 64)
                canvas.text(self.stage.stories.recordings[number].title, title, theme.LIGHT_HEADING)

    def _open(self, tab: Tab) -> None:
        self._tab = tab

    def _choose(self, number: int) -> None:
        self.stage.pop()
        self._done(number)


def _sleeves(stories: Stories, tab: Tab) -> dict[int, Box]:
    numbers = [number for number, each in stories.recordings.items() if each.kind in tab.kinds]
    rows = tab.rows
    columns = -(-len(numbers) // rows)
    size = sleeve_at(0, 0, min(GRID.w / columns - GAP, (GRID.h / rows - GAP) * 1.42))
    boxes = [
        box
        for line in range(rows)
        for box in row((960, GRID.y + GRID.h * (line + 0.5) / rows), columns, size.w, size.h, GAP)
    ]
    return dict(zip(numbers, sorted(boxes) if tab.downwards else boxes, strict=False))
