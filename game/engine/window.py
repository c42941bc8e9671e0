"""The window, with its renderer if there is a GPU."""

import os
import sys
import time
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer

from game.engine import NoWindowError, placement, sdl
from game.engine.placement import SMALLEST, Placement
from game.paths import ART

TITLE = "Jungle Expedition"
POINTER_PX = 40
SETTLE_S = 0.3  # a window may be told its new size a moment before it is told that it is maximised


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, last: Placement | None = None, hidden: bool = False
    ) -> None:
        """With no `size`, it opens where it `last` was, as far as the screens allow."""
        _hint_sdl()
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoWindowError(f"there is no display to open a window on: {error}") from error
        self.in_software = os.environ.get("SDL_RENDER_DRIVER") == "software"
        rect, screen = placement.choose(last, sdl.screens())
        try:
            self._window = pygame.Window(
                TITLE, size or rect.size, rect.topleft, hidden=True, resizable=True, allow_high_dpi=True
            )
            if not self.in_software:
                self.renderer = Renderer(self._window, vsync=True)
        except (pygame.error, RuntimeError) as error:
            raise NoWindowError(f"cannot open a window: {error}") from error
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self._scaling = screen.scaling
        self._plain = self._seen = rect  # plain: neither maximised nor full screen
        self._seen_at = time.monotonic()
        self._maximised = bool(last and last.maximised)
        self.fullscreen = False
        self._covered = False  # the whole screen, when last seen
        self._returning = False  # from full screen
        if not hidden:
            self.show()

    def show(self) -> None:
        self._window.show()  # only now, since making a renderer can make the window anew
        self._window.position = self._plain.topleft  # on X11, it was the title bar that went there
        self._plain = self._seen = self._rect
        self._seen_at = time.monotonic()
        if self._maximised:
            self._window.maximize()

    def decorate(self) -> None:
        """The icon and the pointer can wait until the first picture is up."""
        self._window.set_icon(pygame.image.load(ART / "title" / "icon.webp"))
        pointer, side = pygame.image.load(ART / "ui" / "pointer.webp"), round(POINTER_PX * self._scaling)
        tip = round(2 * self._scaling)
        pygame.mouse.set_cursor((tip, tip), pygame.transform.smoothscale(pointer, (side, side)))

    @property
    def pixels(self) -> tuple[int, int]:
        return self.surface.size if self.in_software else self.renderer.get_viewport().size

    @property
    def surface(self) -> pygame.Surface:
        """What is drawn on in software."""
        return self._window.get_surface()

    @property
    def points(self) -> tuple[int, int]:
        """The size in the pointer's units, which are larger than pixels on a Mac's Retina screen."""
        return self._window.size

    @property
    def placement(self) -> Placement:
        x, y, w, h = self._plain
        return Placement(x, y, w, h, self._maximised)

    def present(self) -> None:
        if self.in_software:
            self._window.flip()
        else:
            sdl.present(self._window)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def follow(self) -> bool:
        """Notes what the desktop did to the window. True if it entered or left full screen unasked."""
        rect, flags = self._rect, sdl.flags(self._window)
        if flags & sdl.MINIMISED:
            return False
        # SDL does not say when the desktop makes a window full screen, so its size must.
        covered = rect == sdl.screen_of(self._window)
        unasked = covered != self._covered and covered != self.fullscreen
        self._covered = covered
        if unasked:
            self.fullscreen = covered
            if not covered:
                self._window.set_windowed()  # or SDL would still take it for full screen
        if rect != self._seen or self.fullscreen:
            self._seen, self._seen_at = rect, time.monotonic()
        elif time.monotonic() - self._seen_at >= SETTLE_S:
            self._settle(rect, maximised=bool(flags & sdl.MAXIMISED))
        return unasked

    def set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        self.fullscreen = on
        # Also when leaving: SDL can only leave a full screen that it has entered itself.
        self._window.set_fullscreen(desktop=True)
        if not on:
            self._window.set_windowed()
            self._returning = True

    def keep_display_on(self, on: bool) -> None:
        pygame.display.set_allow_screensaver(not on)

    def close(self) -> None:
        """SDL crashes if the renderer outlives the window, as it may when left to the garbage collector."""
        if not self.in_software:
            del self.renderer
        self._window.destroy()

    def _settle(self, rect: pygame.Rect, maximised: bool) -> None:
        returning, self._returning, self._maximised = self._returning, False, maximised
        if maximised:
            return
        if returning:  # SDL forgets the place during a full screen that the desktop began
            self._window.position = self._plain.topleft
        else:
            self._plain = rect

    @property
    def _rect(self) -> pygame.Rect:
        return pygame.Rect(self._window.position, self._window.size)


def _hint_sdl() -> None:
    hints = {
        "SDL_RENDER_SCALE_QUALITY": "linear",
        "SDL_RENDER_BATCHING": "1",
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # every size in real pixels, and nothing stretched
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
        "SDL_IME_SHOW_UI": "1",
    }
    if sys.platform == "linux":
        # Left to itself, SDL falls back to a window that nobody can see.
        hints["SDL_VIDEODRIVER"] = "x11,wayland" if "WAYLAND_DISPLAY" in os.environ else "x11"
    # Without a GPU, our own drawing is several times quicker than emulated OpenGL.
    if sys.platform == "linux" and not any(
        any(Path("/dev").glob(gpu)) for gpu in ("dri/render*", "nvidia0", "dxg")
    ):
        hints["SDL_RENDER_DRIVER"] = "software"
        if "WAYLAND_DISPLAY" not in os.environ and os.environ.get("SDL_RENDER_DRIVER") in (None, "software"):
            hints["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for name, value in hints.items():
        os.environ.setdefault(name, value)
