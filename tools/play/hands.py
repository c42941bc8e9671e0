"""Three ways to press a target: by pointer, by keyboard and by gamepad."""

from abc import ABC, abstractmethod
from collections import deque

import pygame

from game.engine import sdl
from game.engine.input import COMMAND_KEYS, PAD_COMMANDS, Command
from game.ui.focus import DIRECTIONS, Focus
from game.ui.stage import DOUBLE_TAP_MS
from tools.play.pilot import Pilot


class Hands(ABC):
    def __init__(self, pilot: Pilot) -> None:
        self.pilot = pilot

    @abstractmethod
    def point(self, name: str) -> None: ...

    @abstractmethod
    def press(self, name: str) -> None: ...

    @abstractmethod
    def turn(self) -> None: ...

    @abstractmethod
    def hurry(self) -> None:
        """A press on nothing."""


class Pointer(Hands):
    def point(self, name: str) -> None:
        self.pilot.move(self.pilot.wait_for(name).box.centre)

    def press(self, name: str) -> None:
        self.pilot.click(name)

    def turn(self) -> None:
        self.pilot.send(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_RIGHT)

    def hurry(self) -> None:
        self.pilot.click((4, 4))


class Keyboard(Hands):
    def command(self, command: Command) -> None:
        key = next(key for key, each in COMMAND_KEYS.items() if each is command)
        self.pilot.key(sdl.position_of(key))

    def point(self, name: str) -> None:
        """Walks there by the arrows alone."""
        self.pilot.wait_for(name)
        focus = self.pilot.stage.focus
        self.pilot.send(pygame.NOEVENT)
        if not focus.by_keys or not focus.target:
            self.command(Command.DOWN)
        for command in self._route(name):
            self.command(command)

    def press(self, name: str) -> None:
        self.point(name)
        self.command(Command.CONFIRM)
        self.pilot.wait(DOUBLE_TAP_MS + 1)

    def turn(self) -> None:
        self.command(Command.TURN)

    def hurry(self) -> None:
        if not self.pilot.stage.focus.target:
            self.command(Command.CONFIRM)
        self.pilot.wait(DOUBLE_TAP_MS + 1)

    def _route(self, goal: str) -> list[Command]:
        targets, start = self.pilot.stage.scene.targets(), self.pilot.stage.focus
        routes: dict[str | None, list[Command]] = {start.name: []}
        queue, probe = deque([start.target]), Focus()
        while queue and goal not in routes:
            here = queue.popleft()
            for command in DIRECTIONS:
                probe.target = here
                probe.move(command, targets)
                if here and probe.name not in routes:
                    routes[probe.name] = [*routes[here.name], command]
                    queue.append(probe.target)
        if goal not in routes:
            raise LookupError(f"the arrows cannot reach {goal} from {start.name}")
        return routes[goal]


class Gamepad(Keyboard):
    def command(self, command: Command) -> None:
        self.pilot.pad(next(button for button, each in PAD_COMMANDS.items() if each is command))
