"""The title screen."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, row
from game.scenes.logo import draw_logo
from game.scenes.menus.navigation import Navigation
from game.ui import theme
from game.ui.layout import columns
from game.ui.scene import Scene
from game.ui.targets import Button, Target

CARDS = Box(190, 410, 1540, 468)
CARD_WIDTH, GAP = 484, 44


class Title(Scene):
    caption_box = Box(560, 8, 800, 72)

    def __init__(self, flow: Navigation) -> None:
        self.stage, self.audio = flow.stage, flow.stage.audio
        self._flow = flow
        self._cards = dict(
            zip(flow.games, columns(CARDS, *[CARD_WIDTH] * len(flow.games), gap=GAP), strict=True)
        )
        self._saved: list[str] = []

    def enter(self) -> None:
        self._saved = [save.game for save in self._flow.unfinished()]
        self.audio.play_music("title")
        self.audio.say("choose-game", at_once=True)

    def back(self) -> None:
        """Escape is too easy to hit for it to close the game."""

    def targets(self) -> list[Target]:
        flow = self._flow
        targets = [
            Target(
                name,
                box,
                partial(flow.lobby, name),
                default=name == next(iter(flow.games)) and not self._saved,
            )
            for name, box in self._cards.items()
        ]
        for name in self._saved:
            box, latest = (
                Box(self._cards[name].x + 72, self._cards[name].bottom - 8, 340, 92),
                name == self._saved[0],
            )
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
        stage, games = self.stage, self._flow.games
        draw_logo(canvas, stage.sway_s)
        for name, box in self._cards.items():
            lift = stage.focus.scale(name) - 1
            box = box.moved(0, -240 * lift)
            canvas.frame("ui/glow", box.inset(-18), alpha=lift * 20)
            canvas.frame("ui/panel", box)
            canvas.sprite(f"title/{name}", (box.centre[0], box.y + 172), 440)
            canvas.text(games[name].title, Box(box.x + 26, box.y + 328, box.w - 52, 64), theme.HEADING)
            canvas.text(games[name].blurb, Box(box.x + 26, box.y + 390, box.w - 52, 50), theme.BODY)
