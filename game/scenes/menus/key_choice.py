"""Choosing a snatch key."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import around, row
from game.engine.input import Input, Key
from game.rules.players import Player
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ROWS = [[getattr(pygame, f"KSCAN_{key}") for key in each] for each in ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")]


class KeyChoice(Menu):
    heading = "Choose your key"
    line = "choose-key"

    def __init__(
        self, stage: Stage, player: Player, own: int, others: dict[int, Player], done: Callable[[int], None]
    ) -> None:
        super().__init__(stage)
        self._player, self._own, self._others, self._done = player, own, others, done
        self._boxes = {
            key: box
            for number, keys_in_row in enumerate(ROWS)
            for key, box in zip(
                keys_in_row, row((960, 540 + 136 * number), len(keys_in_row), 132, 124, 10), strict=True
            )
        }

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
            for key, box in self._boxes.items()
            if self._is_free(key)
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key):
            self.audio.effect("toggle" if self._is_free(event.scancode) else "nope")
            if self._is_free(event.scancode):
                self._choose(event.scancode)
        return isinstance(event, Key)

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.sprite(f"cast/{self._player.character}-face", (450, 300), 200)
        canvas.frame("ui/panel", around((1080, 300), 1000, 170))
        words = "Press the key that will send your hand to snatch the adventurer."
        canvas.text(words, around((1080, 300), 920, 126), theme.BODY._replace(size=40))
        for key, box in self._boxes.items():
            if not self._is_free(key):
                canvas.frame("ui/tray", box, corner=36)
                owner = self._others.get(key)
                canvas.sprite(f"cast/{owner.character}-face" if owner else "icons/turn", box.centre, 92)

    def _is_free(self, key: int) -> bool:
        return keys.can_bind(key) and key not in self._others

    def _choose(self, key: int) -> None:
        self._done(key)
        self.stage.pop()
