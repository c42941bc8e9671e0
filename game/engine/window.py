"""The window and its renderer."""

import os
import sys
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer

from game.engine.geometry import HEIGHT, WIDTH
from game.engine.memory import give_back_freed_pictures
from game.paths import ART

TITLE = "Jungle Expedition"
SMALLEST = (480, 270)
POINTER_PX = 40


class NoWindowError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _hint_sdl()
        give_back_freed_pictures()
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoWindowError(f"there is no display to open a window on: {error}") from error
        try:
            self._window = pygame.Window(TITLE, size or _fitting_size(), resizable=True, allow_high_dpi=True)
            self.renderer = Renderer(self._window, vsync=os.environ.get("SDL_RENDER_DRIVER") != "software")
        except (pygame.error, RuntimeError) as error:
            raise NoWindowError(f"cannot open a window: {error}") from error
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self._fullscreen = False

    def decorate(self) -> None:
        """The icon and the pointer can wait until the first picture is up."""
        self._window.set_icon(pygame.image.load(ART / "title" / "icon.webp"))
        pointer = pygame.image.load(ART / "ui" / "pointer.webp")
        pygame.mouse.set_cursor((2, 2), pygame.transform.smoothscale(pointer, (POINTER_PX, POINTER_PX)))

    @property
    def pixels(self) -> tuple[int, int]:
        return self.renderer.get_viewport().size

    @property
    def points(self) -> tuple[int, int]:
        """The size in the pointer's units, which are larger than pixels on a HiDPI screen."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not on:
            self._window.set_windowed()
        self._fullscreen = on

    def close(self) -> None:
        self._window.destroy()


def _hint_sdl() -> None:
    hints = {
        "SDL_RENDER_SCALE_QUALITY": "linear",
        "SDL_RENDER_BATCHING": "1",
        "SDL_WINDOWS_DPI_SCALING": "1",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
    }
    if sys.platform == "linux":
        # Left to itself, SDL falls back to a window that nobody can see.
        hints["SDL_VIDEODRIVER"] = "x11,wayland" if "WAYLAND_DISPLAY" in os.environ else "x11"
    # Without a GPU, SDL's own drawing is several times quicker than emulated OpenGL.
    if sys.platform == "linux" and not any(
        any(Path("/dev").glob(gpu)) for gpu in ("dri/render*", "nvidia0", "dxg")
    ):
        hints["SDL_RENDER_DRIVER"] = "software"
        if "WAYLAND_DISPLAY" not in os.environ:
            hints["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for name, value in hints.items():
        os.environ.setdefault(name, value)


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.92 * width / WIDTH, 0.86 * height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
