"""Keys are bound by position, and labelled for the keyboard's own layout."""

from functools import cache

import pygame

from game.engine.input import COMMAND_KEYS

SCANCODES = 512
# Letters, digits and punctuation. Shift, Ctrl and Alt would set off the system's own shortcuts.
_TYPING_KEYS = {
    *range(pygame.KSCAN_A, pygame.KSCAN_0 + 1),
    *range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1),
}
_KEYPAD = {pygame.KSCAN_KP_1 + n: f"#{(n + 1) % 10}" for n in range(10)}


def can_bind(scancode: int) -> bool:
    return (scancode in _TYPING_KEYS or scancode in _KEYPAD) and scancode not in COMMAND_KEYS


def label(scancode: int) -> str:
    return _KEYPAD.get(scancode) or _layout().get(scancode, "?")


@cache
def _layout() -> dict[int, str]:
    # pygame maps only from letter to position, when this wrapper is indexed; so ask about every letter.
    position = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    return {
        position[code]: chr(code).upper()[0] for code in range(0x4FF, 0x20, -1) if chr(code).isprintable()
    }
