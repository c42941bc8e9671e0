"""The hall of fame: each person's wins, and their records at each level."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.rules.players import LEVEL_NAMES
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.pages import Pages
from game.scenes.menus.practice import seconds
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Family, Person, Records
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Target

PANEL = BODY.inset(116, 0)
TITLES, HEADS, *LINES = rows(PANEL.inset(30, 22), 44, 86, *[FILL] * 6)
FACE, NAME = 92, 290


class Line(NamedTuple):
    person: Person
    level: str
    records: Records
    first: bool  # of this person's


class HallOfFame(Menu):
    heading = "Hall of fame"
    backdrop = "vault"

    def __init__(self, stage: Stage, family: Family, games: Sequence[str]) -> None:
        super().__init__(stage)
        self._games = games
        people = sorted(family.people, key=lambda person: (-sum(person.wins.values()), -person.most_gold))
        self._lines = [line for person in people if person.games or person.records for line in _lines(person)]
        self._pages = Pages(len(LINES))
        self.line = "fame" if self._lines else "no-fame"

    def menu_targets(self) -> list[Target]:
        return self._pages.arrows(len(self._lines), BODY)

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel", PANEL)
        if not self._lines:
            crown, words = rows(PANEL.inset(180, 0), 320, 160, gap=20)
            canvas.sprite("ui/crown", crown.centre, crown.h)
            canvas.text("Finish a game, and your name goes up here!", words, theme.HEADING)
            return
        _, _, wins, _, gold, times = self._columns(TITLES)
        for title, box in (("Wins", wins), ("Gold", gold), ("Best times", times)):
            canvas.text(title, box, theme.QUIET_LABEL)
        _, _, wins, _, gold, times = self._columns(HEADS)
        for game, box in zip(self._games, _cells(wins, len(self._games)), strict=True):
            canvas.sprite(f"title/{game}", box.centre, box.w)
        canvas.sprite("table/sack", gold.centre, 66)
        for kind, box in zip(PROBLEMS.values(), _cells(times, len(PROBLEMS)), strict=True):
            canvas.sprite(kind.icon, box.centre, 66)
        for index, (line, box) in enumerate(zip(self._pages.shown(self._lines), LINES, strict=False)):
            if line.first or not index:
                self._draw_person(canvas, line.person, box)
            self._draw_records(canvas, line, box)

    def _columns(self, line: Box) -> list[Box]:
        """A face, a name, the wins, a level, the gold and the times."""
        return columns(line, FACE, NAME, 112 * len(self._games), 72, 100, FILL, gap=10)

    def _draw_person(self, canvas: Canvas, person: Person, box: Box) -> None:
        face, name, wins, *_ = self._columns(box)
        canvas.fill(anchored(box, "top", FILL, 2), theme.WOOD)
        canvas.sprite(f"cast/{person.player.character}-face", face.centre, face.w)
        if person is self._lines[0].person and person.wins:
            canvas.sprite("ui/crown", shifted(face.centre, -34, -38), 56, angle=-25)
        canvas.text(person.player.title, name.inset(0, 16), theme.LARGE_BODY, "left")
        for game, cell in zip(self._games, _cells(wins, len(self._games)), strict=True):
            canvas.text(str(person.wins.get(game, "·")), cell, theme.SUBHEADING)

    def _draw_records(self, canvas: Canvas, line: Line, box: Box) -> None:
        *_, level, gold, times = self._columns(box)
        if line.level in LEVEL_NAMES:
            canvas.sprite(f"cast/level-{line.level}", level.centre, level.w)
        canvas.text(str(line.records.most_gold or "·"), gold, theme.SUBHEADING)
        for kind, cell in zip(PROBLEMS, _cells(times, len(PROBLEMS)), strict=True):
            best = line.records.best_ms.get(kind)
            canvas.text("·" if best is None else seconds(best), cell.inset(0, 26), theme.LABEL)


def _lines(person: Person) -> list[Line]:
    """The level at which they play now comes first."""
    levels = sorted(person.records, key=lambda level: level != person.player.level) or [person.player.level]
    return [Line(person, level, person.records.get(level, Records()), level == levels[0]) for level in levels]


def _cells(box: Box, count: int) -> list[Box]:
    return columns(box, *[FILL] * count, gap=10)
