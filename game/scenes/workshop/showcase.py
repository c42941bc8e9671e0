"""One creation, large: play it, change it, give it or delete it."""

import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

from game.content.files import ContentError
from game.creations import gift
from game.creations.deleted import delete
from game.engine.canvas import Canvas
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import OKAY, Answer, path_lines
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.exhibit import Exhibit
from game.scenes.workshop.news import News, sentence, trouble
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

FRAME, _BUTTONS = columns(BODY, 1104, 500, gap=48)
PLAY, CHANGE, GIVE, _, DELETE = rows(_BUTTONS.inset(0, 10), 190, 150, 150, FILL, 116, gap=24)
PUZZLED, CAUSE, SAFE, PLACE = rows(FRAME.inset(56, 44), 250, FILL, 56, 160, gap=8)


class Showcase(Menu):
    def __init__(self, stage: Stage, folder: Path, craft: Craft, path: Path) -> None:
        super().__init__(stage)
        self._folder, self._craft, self._path = folder, craft, path
        self.heading = f"Our {craft.kind.name}"
        self.exhibit = Exhibit(craft, path)

    def enter(self) -> None:
        first = not self.exhibit.is_read
        self.exhibit = Exhibit(self._craft, self._path).read()
        self.line = None
        if first and self.exhibit.fault:
            self.line = "workshop-puzzled"
        elif first and self.exhibit.playable:
            self.line = "workshop-shown"
        self.audio.play_music("title")
        super().enter()

    @property
    def busy(self) -> bool:
        return not self.exhibit.is_ready

    def menu_targets(self) -> list[Target]:
        if self.exhibit.playable:
            targets = [
                Button("play", PLAY, self._play, True, label="Play it", icon="icons/play", look="green"),
                Button("change", CHANGE, self._change, label="Change it", icon="icons/pencil"),
                Button("give", GIVE, self._ask_to_give, label="Give it", icon="workshop/present"),
            ]
        elif self.exhibit.fault:
            targets = [Button("okay", PLAY, self.back, True, label="Okay", icon="icons/next", look="green")]
        else:
            targets = [
                Button(
                    "change", PLAY, self._change, True, label="Finish it", icon="icons/pencil", look="green"
                )
            ]
        return [
            *targets,
            Button("delete", DELETE, self._ask_to_delete, label="Delete", icon="icons/bin", look="red"),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        if not (fault := self.exhibit.fault):
            self.exhibit.draw(canvas, FRAME)
            return
        canvas.frame("ui/panel", FRAME)
        canvas.sprite("cast/gorilla-face-groan", PUZZLED.centre, PUZZLED.h)
        canvas.text(sentence(fault.cause), CAUSE, theme.LARGE_BODY)
        canvas.text("The workshop has left it just as it is.", SAFE, theme.BODY)
        canvas.text(path_lines(str(fault.path), 56), PLACE, theme.QUIET_BODY)

    def _play(self) -> None:
        self._craft.play(self._path)

    def _change(self) -> None:
        try:
            self.stage.push(self._craft.open(self._path))
        except ContentError as fault:
            self.stage.push(trouble(self.stage, "It needs mending", fault, self._path))

    def _ask_to_give(self) -> None:
        if not self._craft.kind.holds_voice(self._path):
            self._give()
            return
        answers = (
            Answer("keep", "Not now", "icons/back"),
            Answer("give", "Give it", "workshop/present", "gold", self._give),
        )
        words = "This card holds your family's voice. Anyone who gets the file can hear it."
        self.stage.push(
            News(
                self.stage,
                self.exhibit,
                "Ask a grown-up",
                words,
                line="gift-voice",
                badge="icons/microphone",
                answers=answers,
            )
        )

    def _give(self) -> None:
        try:
            file = gift.give(self._craft.kind, self._path, gift.gifts_folder(self._folder))
        except ContentError as fault:
            self.stage.push(trouble(self.stage, "It is not wrapped", fault, self._path))
            return
        words = "Send this file to your friend. They drop it on their game's window."
        show = partial(_open_folder, file.parent)
        news = News(
            self.stage,
            self.exhibit,
            "All wrapped up",
            words,
            line="gift-wrapped",
            badge="workshop/present",
            detail=str(file),
            answers=(OKAY, Answer("folder", "Open the folder", "icons/folder", "wood", show, closes=False)),
        )
        self.stage.push(news)
        news.celebrate()

    def _ask_to_delete(self) -> None:
        answers = (
            Answer("keep", "Keep it", "icons/tick"),
            Answer("delete", "Delete", "icons/bin", "red", self._delete),
        )
        words = "It goes in the workshop's bin. You can take it back at any time."
        self.stage.push(
            News(
                self.stage,
                self.exhibit,
                "Delete it?",
                words,
                line="workshop-delete",
                badge="icons/bin",
                answers=answers,
            )
        )

    def _delete(self) -> None:
        try:
            delete(self._folder, self._craft.kind, self._path)
        except OSError as error:
            self.stage.push(trouble(self.stage, "It is not deleted", error, self._path))
        else:
            self.audio.effect("paper")
            self.stage.pop()


def _open_folder(folder: Path) -> None:
    """On a thread, as the desktop may be slow to answer."""
    Thread(target=webbrowser.open, args=[folder.absolute().as_uri()], daemon=True).start()
