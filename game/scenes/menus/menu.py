"""What the menus have in common: a backdrop, a heading, a way back and a spoken prompt."""

from abc import abstractmethod
from collections.abc import Iterable

from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import STAGE
from game.ui.layout import FILL, anchored, rows
from game.ui.ribbon import draw_ribbon
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

HEADER, BODY, FOOTER = rows(STAGE.inset(24, 12), 136, FILL, 112, gap=8)  # the caption lies on the footer
BACK = anchored(HEADER.inset(0, 10), "top-left", 110, 100)
RIBBON_WIDTH = 840


class Menu(Scene):
    heading = ""
    line: str | None = None  # spoken on arriving
    backdrop = "camp"

    def __init__(self, stage: Stage) -> None:
        self.stage, self.audio = stage, stage.audio

    @abstractmethod
    def menu_targets(self) -> list[Target]: ...

    @abstractmethod
    def draw_menu(self, canvas: Canvas) -> None: ...

    def enter(self) -> None:
        self.audio.say(*filter(None, [self.line]), at_once=True)

    def back(self) -> None:
        self.stage.pop()

    def pictures(self) -> Iterable[Picture]:
        return [Backdrop(f"backdrops/{self.backdrop}")]

    def targets(self) -> list[Target]:
        return [*self.menu_targets(), Button("back", BACK, self.back, sound="back", icon="icons/back")]

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.backdrop, self.stage.sway_s)
        draw_heading(canvas, self.heading)
        self.draw_menu(canvas)


def draw_heading(canvas: Canvas, words: str, y: float = HEADER.centre[1]) -> None:
    draw_ribbon(canvas, words, (HEADER.centre[0], y), RIBBON_WIDTH)
