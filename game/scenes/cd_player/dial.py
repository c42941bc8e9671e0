"""Typing a track's number."""

from collections.abc import Callable, Iterable

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around
from game.engine.input import Command, Input, Key
from game.ui import theme
from game.ui.audio import Audio

NEXT_DIGIT_MS = 1200
DIGITS = {
    one + n: digit for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n, digit in enumerate("1234567890")
}
SIZE, PADDING = (380, 200), 30


class Dial:
    def __init__(self, audio: Audio, numbers: Iterable[int], dialled: Callable[[int], None]) -> None:
        self._audio, self._dialled = audio, dialled
        self._unfinished = {str(number)[:-short] for number in numbers for short in (1, 2)}
        self.digits = ""
        self._waited_ms = 0.0

    def clear(self) -> None:
        self.digits = ""

    def handle(self, event: Input) -> bool:
        match event:
            case Key(scancode) if scancode in DIGITS:
                self._type(DIGITS[scancode])
            case Command.ERASE:
                self.clear()
            case Command.CONFIRM if self.digits:
                self._finish()
                return True
        return False

    def update(self, ms: float) -> None:
        self._waited_ms += ms
        if self.digits and self._waited_ms > NEXT_DIGIT_MS:
            self._finish()

    def draw(self, canvas: Canvas, at: Point) -> None:
        if self.digits:
            box = around(at, *SIZE)
            canvas.frame("ui/panel", box)
            canvas.text(f"{self.digits}_", box.inset(PADDING), theme.HUGE)

    def _type(self, digit: str) -> None:
        self._audio.effect("tick")
        self.digits, self._waited_ms = self.digits + digit, 0.0
        if len(self.digits) > 1 and self.digits not in self._unfinished:
            self._finish()

    def _finish(self) -> None:
        number = int(self.digits)
        self.clear()
        self._dialled(number)
