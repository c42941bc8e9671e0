"""The title screen."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, shifted
from game.scenes.logo import draw_logo
from game.scenes.menus.navigation import Navigation
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, rows
from game.ui.scene import Scene
from game.ui.targets import Button, Target

_, CARDS, _, DOORS = rows(STAGE.inset(24, 18), FILL, 440, 92, 92)
CARD_WIDTH, GAP = 444, 28


class Title(Scene):
    caption_box = anchored(STAGE, "top-left", 500, 140, margin=8)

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
                below(self._cards[name].inset(52, 0), 92, gap=-8),
                name == self._saved[0],
            )
            resume = partial(flow.resume, name)
            targets.append(
                Button(
                    f"continue-{name}", box, resume, latest, label="Continue", icon="icons/play", look="green"
                )
            )
        others = {
            "practice": ("Practice", "icons/practice", flow.practice),
            "cd-player": ("CD player", "icons/disc", flow.cd_player),
            "oracle": ("Oracle", "oracle/eye-blue", flow.oracle),
            "fame": ("Hall of fame", "icons/trophy", flow.hall_of_fame),
            "settings": ("Settings", "icons/settings", flow.settings),
            "quit": ("Quit", "icons/quit", self.stage.quit),
        }
        for box, (name, (label, icon, go)) in zip(
            columns(DOORS, *[FILL] * len(others), gap=12), others.items(), strict=True
        ):
            targets.append(Button(name, box, go, label=label, icon=icon))
        return targets

    def draw(self, canvas: Canvas) -> None:
        stage, games = self.stage, self._flow.games
        draw_logo(canvas, stage.sway_s)
        for name, box in self._cards.items():
            lift = stage.focus.scale(name) - 1
            box = box.moved(0, -240 * lift)
            canvas.frame("ui/glow", box.inset(-18), alpha=lift * 20)
            canvas.frame("ui/panel", box)
            picture, title, blurb = rows(box.inset(22, 26), FILL, 64, 50)
            canvas.sprite(f"title/{name}", shifted(picture.centre, 0, -5), picture.w)
            canvas.text(games[name].title, title, theme.HEADING)
            canvas.text(games[name].blurb, blurb, theme.BODY)
