"""A new person picks their age from pictures, once."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.rules.players import LEVEL_NAMES, LevelName, Player
from game.scenes.menus.menu import BODY, Menu
from game.storage.family import Person
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Target

AGES: dict[LevelName, str] = {"cub": "4 to 6", "scout": "7 or 8", "explorer": "9 and up", "legend": "experts"}
NUMBERS: dict[LevelName, str] = {"cub": "4 5 6", "scout": "7 8", "explorer": "9+", "legend": "Expert"}
CARDS = dict(zip(LEVEL_NAMES, columns(BODY.inset(60, 30), *[FILL] * len(LEVEL_NAMES), gap=24), strict=True))
FIGURE_WIDTHS: dict[LevelName, float] = {"cub": 170, "scout": 230, "explorer": 300, "legend": 300}
BADGE = 110


class AgeChoice(Menu):
    def __init__(self, stage: Stage, person: Person, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._person, self._done = person, done
        self.heading, self.line = f"How old is {person.player.title}?", f"how-old.{person.player.character}"

    @property
    def wearers(self) -> tuple[Player, ...]:
        return (self._person.player,)

    def menu_targets(self) -> list[Target]:
        # The youngest is the one who will press without looking.
        return [
            Target(level, box, partial(self._choose, level), default=level == "cub")
            for level, box in CARDS.items()
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        """The same animal, growing up."""
        for level, card in CARDS.items():
            box = card.moved(0, 240 * (1 - self.stage.focus.scale(level)))
            figure, numbers, name = rows(box.inset(28), FILL, 140, BADGE)
            width = FIGURE_WIDTHS[level]
            standing = anchored(figure, "bottom", width, width * 4 / 3)
            canvas.frame("ui/panel", box)
            canvas.sprite(f"cast/{self._person.player.character}-idle", standing.centre, width)
            if level == "legend":
                canvas.sprite("ui/crown", (standing.centre[0], standing.y + 16), 130)
            canvas.text(NUMBERS[level], numbers.inset(16, 0), theme.HUGE)
            badge, words = columns(name, BADGE, FILL, gap=8)
            canvas.sprite(f"cast/level-{level}", badge.centre, BADGE)
            canvas.text(level.title(), words, theme.HEADING)

    def _choose(self, level: LevelName) -> None:
        self._person.player = replace(self._person.player, level=level)
        self._person.chose_level = True
        self.stage.pop()
        self._done()
