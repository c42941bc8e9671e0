"""Giving a player a name, by typing or by pressing letters."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, row
from game.engine.input import Command, Input, Typed
from game.rules.players import Player, clean_name
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

FIELD = around((1060, 290), 900, 150)


class Naming(Menu):
    heading = "What is your name?"
    line = "name"
    typing = True

    def __init__(self, stage: Stage, player: Player, done: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._player, self._done = player, done
        self._name = player.name

    def menu_targets(self) -> list[Target]:
        keys = [box for y in (470, 586, 702) for box in row((960, y), 9, 124, 106, 10)]
        letters = [
            Button(
                f"letter-{letter}", box, partial(self._press, letter), rapid=True, label=letter, look="paper"
            )
            for letter, box in zip(ascii_uppercase, keys, strict=False)
        ]
        erase = Button("erase", keys[-1], self._erase, rapid=True, icon="icons/back", look="red")
        done = Button(
            "done",
            around((960, 860), 420, 130),
            self._finish,
            True,
            label="Done",
            icon="icons/next",
            look="green",
        )
        return [*letters, erase, done]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            self._add(event.text)
        elif event is Command.ERASE:
            self._erase()
        return False

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.sprite(f"cast/{self._player.character}-face", (FIELD.x - 120, FIELD.centre[1]), 200)
        canvas.frame("ui/panel", FIELD)
        style = theme.NAME._replace(size=72, colour=theme.INK if self._name else theme.WOOD)
        written = canvas.text(self._name or self._player.character.title(), FIELD.inset(40, 24), style)
        caret = written.right + 6 if self._name else written.x - 12
        canvas.fill(Box(caret, FIELD.y + 36, 5, FIELD.h - 72), theme.LEAF)

    def _press(self, letter: str) -> None:
        self._add(letter.lower() if self._name else letter)

    def _add(self, text: str) -> None:
        self._name = clean_name(self._name + text) + " " * text.endswith(" ")

    def _erase(self) -> None:
        self._name = self._name[:-1]

    def _finish(self) -> None:
        self._done(clean_name(self._name))
        self.stage.pop()
