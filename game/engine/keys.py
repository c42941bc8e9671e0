"""Snatch keys are bound by position, and labelled for the layout now in use."""

import sys

import pygame

from game.engine import sdl
from game.engine.input import Command, command_of

# Letters, digits and punctuation. Shift, Ctrl and Alt would set off the system's own shortcuts.
_TYPING_KEYS = {
    *range(pygame.KSCAN_A, pygame.KSCAN_0 + 1),
    *range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1),
}
_KEYPAD = {pygame.KSCAN_KP_1 + n: f"#{(n + 1) % 10}" for n in range(10)}


def can_bind(scancode: int) -> bool:
    """Not a command, nor a key that we cannot name, as an accent's is on Linux."""
    return bool(label(scancode)) and not command_of(sdl.key_at(scancode), scancode)


def turns(scancode: int) -> bool:
    return command_of(sdl.key_at(scancode), scancode) is Command.TURN


def label(scancode: int) -> str:
    if scancode in _KEYPAD:
        return _KEYPAD[scancode]
    key = sdl.key_at(scancode)
    if scancode not in _TYPING_KEYS or key > sys.maxunicode or not chr(key).isprintable():
        return ""
    letter = chr(key).strip()
    # Not every capital is what the key shows: that of ß is SS, and Georgian keys have none.
    capital = letter.title()
    return capital if capital.lower() == letter else letter
