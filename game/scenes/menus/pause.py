"""The pause menu, which covers the table."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.speech import load_lines
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import Answer, Message
from game.scenes.menus.navigation import Navigation
from game.scenes.menus.picture_rules import PictureRules
from game.scenes.playing import AnyGameScene, PauseEntry
from game.scenes.seats import KINDS, kind_picture, next_kind
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.targets import Button, Target

SEATS, _RESUME, ENTRIES = rows(BODY, 470, 140, 108, gap=25)
RESUME = anchored(_RESUME, "centre", 560, FILL)
WIDTHS = {"rules": 420, "settings": 360, "game-entry": 540, "leave": 450}


class Pause(Menu):
    heading = "Paused"
    line = "paused"

    def __init__(self, flow: Navigation, game: AnyGameScene) -> None:
        super().__init__(flow.stage)
        self._flow, self._game = flow, game
        self._seats = columns(SEATS, *[400] * len(game.players), gap=20)

    def menu_targets(self) -> list[Target]:
        game, stage = self._game, self.stage
        targets: list[Target] = [
            Button(
                f"kind-{seat}",
                _parts(box)[2],
                partial(self._hand_over, seat),
                rapid=True,
                label=KINDS.get(player.bot, "Bot"),
                icon=kind_picture(player.bot),
            )
            for seat, (player, box) in enumerate(zip(game.players, self._seats, strict=True))
        ]
        targets.append(
            Button(
                "resume", RESUME, stage.pop, default=True, label="Play on", icon="icons/play", look="green"
            )
        )
        entries: list[tuple[str, str, str, Callable[[], None]]] = [
            (
                "rules",
                "How to play",
                "icons/help",
                lambda: stage.push(PictureRules(stage, self._flow.games[game.host.game.name])),
            ),
            ("settings", "Settings", "icons/settings", self._flow.settings),
            *(
                ("game-entry", entry.label, entry.icon, partial(self._ask, entry))
                for entry in game.pause_buttons()
            ),
            ("leave", "Save and leave", "icons/home", self._flow.home),
        ]
        boxes = columns(ENTRIES, *(WIDTHS[name] for name, *_ in entries), gap=16)
        for box, (name, label, icon, go) in zip(boxes, entries, strict=True):
            targets.append(Button(name, box, go, label=label, icon=icon))
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        for player, box in zip(self._game.players, self._seats, strict=True):
            canvas.frame("ui/panel", box)
            figure, name, _ = _parts(box)
            canvas.sprite(f"cast/{player.character}-idle", figure.centre, 200)
            canvas.text(player.title, name, theme.LARGE_BODY)

    def _hand_over(self, seat: int) -> None:
        player = self._game.players[seat]
        self._game.host.reseat(seat, replace(player, bot=next_kind(player.bot)))
        self.audio.say(f"kind-{self._game.players[seat].bot or 'person'}", at_once=True)

    def _ask(self, entry: PauseEntry) -> None:
        answers = (
            Answer("no", "No, play on", "icons/play", then=self.stage.pop),
            Answer("yes", "Yes", entry.icon, "gold", partial(self._act, entry.action)),
        )
        words = load_lines()[entry.question].text
        self.stage.push(Message(self.stage, entry.label, words, line=entry.question, answers=answers))

    def _act(self, action: object) -> None:
        self.stage.pop()
        self._game.act(action)


def _parts(seat: Box) -> list[Box]:
    """The figure, the name, and the button that says who plays."""
    return rows(seat.inset(26, 28), FILL, 60, 88, gap=2)
