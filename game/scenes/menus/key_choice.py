"""Choosing a snatch key."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import STAGE
from game.engine.input import Input, Key
from game.rules.players import Player
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ROWS = [[getattr(pygame, f"KSCAN_{key}") for key in each] for each in ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")]
PROMPT = anchored(STAGE, "top", FILL, 170, margin=215)
FACE, PANEL = columns(PROMPT, 200, 1000, gap=30)
KEYBOARD = below(PROMPT, 396, gap=93)
KEYS = {
    key: box
    for keys_in_row, line in zip(ROWS, rows(KEYBOARD, FILL, FILL, FILL, gap=12), strict=True)
    for key, box in zip(keys_in_row, columns(line, *[132] * len(keys_in_row), gap=10), strict=True)
}


class KeyChoice(Menu):
    heading = "Choose your key"
    line = "choose-key"

    def __init__(
        self, stage: Stage, player: Player, own: int, others: dict[int, Player], done: Callable[[int], None]
    ) -> None:
        super().__init__(stage)
        self._player, self._own, self._others, self._done = player, own, others, done

    @property
    def wearers(self) -> tuple[Player, ...]:
        return (*self._others.values(), self._player)

    def menu_targets(self) -> list[Target]:
        return [
            Button(
                f"key-{key}",
                box,
                partial(self._choose, key),
                default=key == self._own,
                label=keys.label(key),
                look="gold" if key == self._own else "paper",
            )
            for key, box in KEYS.items()
            if self._is_free(key)
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key):
            self.audio.effect("toggle" if self._is_free(event.scancode) else "nope")
            if self._is_free(event.scancode):
                self._choose(event.scancode)
        return isinstance(event, Key)

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.sprite(f"cast/{self._player.character}-face", FACE.centre, FACE.w)
        canvas.frame("ui/panel", PANEL)
        words = "Press the key that will send your hand to snatch the adventurer."
        canvas.text(words, PANEL.inset(40, 22), theme.LARGE_BODY)
        for key, box in KEYS.items():
            if not self._is_free(key):
                canvas.frame("ui/tray", box, corner=36)
                if owner := self._others.get(key):
                    canvas.sprite(f"cast/{owner.character}-face", box.centre, 92)
                elif keys.turns(key):
                    canvas.sprite("icons/turn", box.centre, 92)

    def _is_free(self, key: int) -> bool:
        return keys.can_bind(key) and key not in self._others

    def _choose(self, key: int) -> None:
        self._done(key)
        self.stage.pop()
