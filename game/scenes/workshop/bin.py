"""What has been deleted. A tap takes it back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.speech import load_lines
from game.creations.deleted import deleted, take_back
from game.creations.files import changed_at
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.menus.menu import BODY, FOOTER, Menu
from game.scenes.menus.pages import Pages
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.exhibit import Exhibit, places, read_one
from game.scenes.workshop.news import trouble
from game.ui import theme
from game.ui.layout import anchored, grid
from game.ui.stage import Stage
from game.ui.targets import Target

SPOTS = grid(anchored(BODY, "centre", 1500, 772), 3, 2, gap=24)
BADGE = 92
HOW = anchored(FOOTER, "centre", 700, 84)


class Bin(Menu):
    heading = "The bin"
    line = "workshop-bin"

    def __init__(self, stage: Stage, folder: Path, crafts: Sequence[Craft]) -> None:
        super().__init__(stage)
        self._exhibits = [
            Exhibit(craft, path) for craft in crafts for path in deleted(folder, craft.kind.name)
        ]
        self._exhibits.sort(key=lambda exhibit: changed_at(exhibit.path.parent), reverse=True)
        self._pages = Pages(len(SPOTS))

    @property
    def busy(self) -> bool:
        return not all(exhibit.is_ready for _, exhibit, _ in self._shown())

    def update(self, ms: float) -> None:
        read_one(self._pages.shown(self._exhibits))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(name, box, partial(self._take_back, exhibit), default=box == SPOTS[0], sound="pop")
            for name, exhibit, box in self._shown()
        ]
        return [*targets, *self._pages.arrows(len(self._exhibits), BODY)]

    def draw_menu(self, canvas: Canvas) -> None:
        if not (self.stage.settings.captions and self.audio.caption):
            canvas.frame("ui/caption", HOW, corner=36)
            canvas.text(load_lines()["workshop-bin"].text, HOW.inset(24, 8), theme.LIGHT_BODY)
        for name, exhibit, spot in self._shown():
            box = spot.moved(0, 160 * (1 - self.stage.focus.scale(name)))
            exhibit.draw(canvas, box)
            badge = anchored(places(box)[0], "bottom-right", BADGE, BADGE, margin=6)
            canvas.frame("ui/button-green", badge, corner=0.45 * BADGE)
            canvas.sprite("icons/undo", badge.moved(0, -4).centre, 0.62 * BADGE)

    def _shown(self) -> list[tuple[str, Exhibit, Box]]:
        shown = zip(self._pages.shown(self._exhibits), SPOTS, strict=False)
        return [(f"deleted-{number}", exhibit, box) for number, (exhibit, box) in enumerate(shown)]

    def _take_back(self, exhibit: Exhibit) -> None:
        if exhibit.craft.kind.is_full:
            self.audio.effect("nope")
            self.audio.say("workshop-full", at_once=True)
            return
        try:
            take_back(exhibit.craft.kind, exhibit.path)
        except (OSError, ValueError) as error:
            self.stage.push(trouble(self.stage, "It is still in the bin", error, exhibit.path))
        else:
            self.stage.pop()
