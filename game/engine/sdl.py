"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys
from typing import NamedTuple

import pygame

FULLSCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80  # a window's flags
PLAIN_DPI = 96

# The copy that pygame has loaded: Windows finds it by name, and the others through a module that links it.
_LIBRARY = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
_sdl = ctypes.PyDLL(_LIBRARY)  # keeps the GIL, which a loading thread would take at each of these quick calls
_unhurried = ctypes.CDLL(_LIBRARY)
_sdl.SDL_GetWindowFromID.restype = _sdl.SDL_GetRenderer.restype = ctypes.c_void_p


class Screen(NamedTuple):
    whole: pygame.Rect
    usable: pygame.Rect  # without the task bar, dock or panels
    scaling: float  # how much larger than at 100% things must be made, to look the same


def screens() -> list[Screen]:
    """The main one is first."""
    return [_screen(number) for number in range(pygame.display.get_num_displays())]


def screen_of(window: pygame.Window) -> pygame.Rect:
    bounds = (ctypes.c_int * 4)()
    _sdl.SDL_GetDisplayBounds(_sdl.SDL_GetWindowDisplayIndex(_pointer(window)), bounds)
    return pygame.Rect(*bounds)


def flags(window: pygame.Window) -> int:
    return int(_sdl.SDL_GetWindowFlags(_pointer(window)))


def key_at(scancode: int) -> int:
    """What the key in this position is, in the layout now in use."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def position_of(key: int) -> int:
    """0 if the layout now in use has no such key."""
    return int(_sdl.SDL_GetScancodeFromKey(key))


def pump() -> None:
    """Unlike pygame's, it lets other threads run: Windows stays in here while a window is dragged."""
    _unhurried.SDL_PumpEvents()


def present(window: pygame.Window) -> None:
    """Unlike pygame's, it lets pictures load while it draws, or waits for the display's next frame."""
    _unhurried.SDL_RenderPresent(ctypes.c_void_p(_sdl.SDL_GetRenderer(_pointer(window))))


def _screen(number: int) -> Screen:
    whole, usable, dpi = (ctypes.c_int * 4)(), (ctypes.c_int * 4)(), ctypes.c_float(PLAIN_DPI)
    _sdl.SDL_GetDisplayBounds(number, whole)
    _sdl.SDL_GetDisplayUsableBounds(number, usable)
    if sys.platform == "win32":  # the others either count in points, or give the glass's own density
        _sdl.SDL_GetDisplayDPI(number, ctypes.byref(dpi), None, None)
    return Screen(pygame.Rect(*whole), pygame.Rect(*usable), dpi.value / PLAIN_DPI)


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
