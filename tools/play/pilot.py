"""Drives the real scenes with real pygame events, on a clock of its own and with no display or sound."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from game.content.stories import Stories, load_stories
from game.engine import sdl
from game.engine.canvas import Canvas
from game.engine.geometry import Point
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.flow import new_flow
from game.storage.store import Store
from game.ui.stage import DOUBLE_TAP_MS
from game.ui.targets import Target

PAD = 7  # SDL's id for the pilot's gamepad


class Pilot:
    frame_ms = 1000 / 30

    def __init__(
        self, size: tuple[int, int] = (640, 360), folder: Path | None = None, stories: Stories | None = None
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_RENDER_DRIVER", "software")
        self._closed = False
        self.store = Store(folder)
        self.mixer = Mixer()  # silent until opened
        window = Window(size)
        self.flow = new_flow(window, Canvas(window), self.mixer, self.store, stories or load_stories())
        self.stage = self.flow.stage

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.stage.quit()
        self.store.keep()
        self.store.close()
        self.stage.canvas.close()

    def step(self, events: list[pygame.Event], ms: float) -> None:
        self.flow.housekeep()
        self.stage.step(events, ms)

    def targets(self) -> dict[str, Target]:
        return {target.name: target for target in self.stage.scene.targets()}

    def send(self, kind: int, **details: object) -> None:
        self.step([pygame.Event(kind, details)], 0)

    def wait(self, ms: float) -> None:
        while ms > 0 and self.stage.scenes:
            self.step([], min(ms, self.frame_ms))
            ms -= self.frame_ms

    def wait_until(self, done: Callable[[], object], most_ms: float = 120_000) -> None:
        limit = self.stage.now + most_ms
        while not done():
            if self.stage.now > limit:
                raise TimeoutError(f"{type(self.stage.scene).__name__} still offers {sorted(self.targets())}")
            self.wait(self.frame_ms)

    def wait_for(self, name: str) -> Target:
        self.wait_until(lambda: name in self.targets())
        return self.targets()[name]

    def move(self, at: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.stage.canvas.to_pointer(at))

    def press(self, at: Point) -> None:
        self.move(at)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.stage.canvas.to_pointer(at), button=pygame.BUTTON_LEFT)

    def release(self, at: Point) -> None:
        self.move(at)
        self.send(pygame.MOUSEBUTTONUP, pos=self.stage.canvas.to_pointer(at), button=pygame.BUTTON_LEFT)

    def click(self, what: str | Point) -> None:
        """Clicks a point, or a target once it is there. Then waits, so the next click is no double tap."""
        at = self.wait_for(what).box.centre if isinstance(what, str) else what
        self.press(at)
        if self.stage.scenes:
            self.release(at)
        self.wait(DOUBLE_TAP_MS + 1)

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.wait(100)
        self.release(end)
        self.wait(DOUBLE_TAP_MS + 1)

    def key(self, scancode: int, modifiers: int = 0) -> None:
        details = {"scancode": scancode, "key": sdl.key_at(scancode), "mod": modifiers}
        self.step([pygame.Event(kind, details) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0)

    def pad(self, button: int, identity: int = PAD) -> None:
        details = {"button": button, "instance_id": identity}
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        self.step([pygame.Event(kind, details) for kind in kinds], 0)

    def picture(self) -> pygame.Surface:
        self.stage.draw()
        return self.stage.canvas.snapshot()

    def shoot(self, file: Path | str) -> None:
        pygame.image.save(self.picture(), file)
