"""The hall of fame: wins and records."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.scenes.menus.menu import Menu
from game.scenes.practice import seconds
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Fame, Family
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PANEL = Box(130, 156, 1660, 800)
ROWS, ROW = 6, 104
FIRST_COLUMN, COLUMN = PANEL.x + 510, 132


class HallOfFame(Menu):
    heading = "Hall of fame"
    backdrop = "vault"

    def __init__(self, stage: Stage, family: Family, games: Sequence[str]) -> None:
        super().__init__(stage)
        self._games = games
        self._fame = sorted(family.fame, key=lambda line: (-sum(line.wins.values()), -line.most_gold))
        self._first = 0
        self.line = "fame" if self._fame else "no-fame"

    def menu_targets(self) -> list[Target]:
        return [
            Button(
                icon, around((960 + way * 894, 556), 110, 180), partial(self._turn, way), icon=f"icons/{icon}"
            )
            for way, icon in ((-1, "back"), (1, "next"))
            if 0 <= self._first + way * ROWS < len(self._fame)
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel", PANEL)
        if not self._fame:
            canvas.sprite("ui/crown", (960, 440), 320)
            canvas.text(
                "Finish a game, and your name goes up here!", around((960, 700), 1300, 160), theme.HEADING
            )
            return
        heads = [
            *(f"title/{game}" for game in self._games),
            "table/sack",
            *(kind.icon for kind in PROBLEMS.values()),
        ]
        for column, picture in enumerate(heads):
            width = 116 if picture.startswith("title") else 66
            canvas.sprite(picture, (FIRST_COLUMN + column * COLUMN, PANEL.y + 110), width)
        for words, column, across in (("Wins", 1, 3), ("Gold", 3, 1), ("Best times", 6, 5)):
            box = around((FIRST_COLUMN + column * COLUMN, PANEL.y + 46), across * COLUMN, 44)
            canvas.text(words, box, theme.LABEL._replace(colour=theme.WOOD))
        for number, line in enumerate(self._fame[self._first : self._first + ROWS]):
            self._draw_line(canvas, line, PANEL.y + 210 + number * ROW)

    def _draw_line(self, canvas: Canvas, line: Fame, y: float) -> None:
        canvas.fill(Box(PANEL.x + 30, y - ROW / 2, PANEL.w - 60, 2), theme.WOOD)
        canvas.sprite(f"cast/{line.character}-face", (PANEL.x + 84, y), 92)
        if line is self._fame[0] and line.wins:
            canvas.sprite("ui/crown", (PANEL.x + 50, y - 38), 56, angle=-25)
        canvas.text(
            line.name or line.character.title(),
            Box(PANEL.x + 146, y - 36, 290, 72),
            theme.NAME._replace(size=40),
            "left",
        )
        cells = [
            *(str(line.wins.get(game, "")) for game in self._games),
            str(line.most_gold or ""),
            *(seconds(line.best_ms[kind]) if kind in line.best_ms else "" for kind in PROBLEMS),
        ]
        for column, cell in enumerate(cells):
            canvas.text(
                cell or "·",
                around((FIRST_COLUMN + column * COLUMN, y), COLUMN - 12, 72),
                theme.LABEL._replace(size=38),
            )

    def _turn(self, way: int) -> None:
        self._first += way * ROWS
