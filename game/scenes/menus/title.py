"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.geometry import Box, row
from game.scenes.logo import draw_logo
from game.scenes.menus.games import COVERS
from game.ui import theme
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.targets import Button, Target

if TYPE_CHECKING:
    from game.scenes.flow import Flow

CARDS = dict(zip(COVERS, row((960, 644), len(COVERS), 484, 468, 44), strict=True))


class Title(Scene):
    caption_box = Box(560, 8, 800, 72)

    def __init__(self, flow: "Flow") -> None:
        self.stage, self.audio = flow.stage, flow.stage.audio
        self._flow = flow
        self._saved: list[str] = []

    def enter(self) -> None:
        self._saved = [save.game for save in self._flow.store.saves()]
        self.audio.play_music("title")
        self.audio.say("choose-game", at_once=True)

    def back(self) -> None:
        """Escape is too easy to hit for it to close the game."""

    def targets(self) -> list[Target]:
        flow = self._flow
        targets = [
            Target(name, box, partial(flow.lobby, name), default=name == "treasure" and not self._saved)
            for name, box in CARDS.items()
        ]
        for name in self._saved:
            box, latest = Box(CARDS[name].x + 72, CARDS[name].bottom - 8, 340, 92), name == self._saved[0]
            resume = partial(flow.resume, name)
            targets.append(
                Button(
                    f"continue-{name}", box, resume, latest, label="Continue", icon="icons/play", look="green"
                )
            )
        others = {
            "practice": ("Practice", "practice", flow.practice),
            "cd-player": ("CD player", "disc", flow.cd_player),
            "fame": ("Hall of fame", "trophy", flow.hall_of_fame),
            "settings": ("Settings", "settings", flow.settings),
            "quit": ("Quit", "quit", self.stage.quit),
        }
        for box, (name, (label, icon, go)) in zip(
            row((960, 1016), 5, 316, 92, 14), others.items(), strict=True
        ):
            targets.append(Button(name, box, go, label=label, icon=f"icons/{icon}"))
        return targets

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.stage)


def draw_title(canvas: Canvas, stage: Stage) -> None:
    draw_logo(canvas, stage.sway_s)
    for name, box in CARDS.items():
        lift = stage.focus.scale(name) - 1
        box = box.moved(0, -240 * lift)
        canvas.frame("ui/glow", box.inset(-18), alpha=lift * 20)
        canvas.frame("ui/panel", box)
        canvas.sprite(f"title/{name}", (box.centre[0], box.y + 172), 440)
        canvas.text(COVERS[name].title, Box(box.x + 26, box.y + 328, box.w - 52, 64), theme.HEADING)
        canvas.text(COVERS[name].blurb, Box(box.x + 26, box.y + 390, box.w - 52, 50), theme.BODY)
