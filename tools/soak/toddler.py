"""Random input, most of it aimed at whatever has been pressed least."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pygame

from game.engine import sdl
from game.engine.geometry import Point
from game.engine.input import COMMAND_KEYS
from game.scenes.playing import GameScene
from game.scenes.seats import DEFAULT_KEYS
from game.scenes.workshop.editor import Editor
from tools.play.pilot import Pilot

OTHER_KEYS = (*DEFAULT_KEYS, *range(0, 300, 23))
TEXTS = ("a", " ", "Zoë", "\x00", "\u200b", "🐯", "{0} %s", "../x", "7", "W" * 40, "\u0301")
WAYS_OUT = ("pause", "back", "leave", "quit", "home", "continue")
NO_GIFTS = (__file__, "", "nowhere.wav", os.curdir)
PAUSES_MS = (0, 16, 16, 100, 100, 350)


class Toddler:
    def __init__(self, luck: Random, droppable: Sequence[Path] = ()) -> None:
        self._luck, self._files = luck, (*NO_GIFTS, *map(str, droppable))
        self._aimed = Counter[tuple[type, str]]()  # by scene and target
        self._at: Point = (0, 0)

    def act(self, pilot: Pilot) -> None:
        pilot.step([self._event(pilot)], self._luck.choice(PAUSES_MS))

    def _aim(self, pilot: Pilot) -> Point:
        luck, scene, targets = self._luck, type(pilot.stage.scene), pilot.stage.scene.targets()
        # Ways out are seldom aimed at, or no game would get far.
        may_leave = luck.random() < (0.02 if isinstance(pilot.stage.scene, GameScene | Editor) else 0.15)
        ways_out = (*WAYS_OUT, "play") if isinstance(pilot.stage.scene, Editor) else WAYS_OUT
        aims = [target for target in targets if target.name not in ways_out or may_leave]
        if not aims or luck.random() < 0.2:
            return luck.uniform(-99, 2020), luck.uniform(-99, 1180)
        if (defaults := [target for target in aims if target.default]) and luck.random() < 0.4:
            return luck.choice(defaults).box.centre
        (target,) = luck.choices(aims, [1 / (1 + self._aimed[scene, each.name]) ** 2 for each in aims])
        self._aimed[scene, target.name] += 1
        return target.box.centre

    def _event(self, pilot: Pilot) -> pygame.Event:
        luck = self._luck
        if luck.random() < 0.15:  # a scribble, or a slip
            self._at = self._at[0] + luck.gauss(0, 90), self._at[1] + luck.gauss(0, 90)
            return pygame.Event(pygame.MOUSEMOTION, pos=pilot.stage.canvas.to_pointer(self._at))
        kind, details = self._kind()
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._at = self._aim(pilot)
            details["pos"] = pilot.stage.canvas.to_pointer(self._at)
        return pygame.Event(kind, details)

    def _kind(self) -> tuple[int, dict[str, object]]:
        luck = self._luck
        pad, tilt = luck.randrange(3), luck.randrange(-32768, 32768)
        key = luck.choice([*map(sdl.position_of, COMMAND_KEYS), *OTHER_KEYS])
        if key == pygame.KSCAN_ESCAPE and luck.random() < 0.7:
            key = pygame.KSCAN_RETURN
        undo = luck.choice((pygame.K_z, pygame.K_y))
        kinds: list[tuple[float, int, dict[str, object]]] = [
            (30, pygame.MOUSEBUTTONDOWN, {"button": 1, "touch": luck.random() < 0.1}),
            (15, pygame.MOUSEBUTTONUP, {"button": 1}),
            (5, pygame.MOUSEMOTION, {}),
            (2, pygame.MOUSEBUTTONDOWN, {"button": luck.randrange(2, 8)}),
            (2, pygame.MOUSEWHEEL, {"y": 1}),
            (12, pygame.KEYDOWN, {"scancode": key, "key": sdl.key_at(key), "mod": 0}),
            (1, pygame.KEYDOWN, {"scancode": sdl.position_of(undo), "key": undo, "mod": pygame.KMOD_LCTRL}),
            (16, pygame.KEYUP, {"scancode": key}),
            (2, pygame.TEXTINPUT, {"text": luck.choice(TEXTS)}),
            (3, pygame.CONTROLLERBUTTONDOWN, {"instance_id": pad, "button": luck.randrange(15)}),
            (2, pygame.CONTROLLERBUTTONUP, {"instance_id": pad, "button": luck.randrange(15)}),
            (2, pygame.CONTROLLERAXISMOTION, {"instance_id": pad, "axis": pad, "value": tilt}),
            (0.05, pygame.CONTROLLERDEVICEADDED, {"device_index": pad}),
            (0.05, pygame.CONTROLLERDEVICEREMOVED, {"instance_id": pad}),
            (0.1, pygame.WINDOWFOCUSLOST, {}),
            (0.15, pygame.DROPFILE, {"file": luck.choice(self._files)}),
        ]
        _, kind, details = luck.choices(kinds, [weight for weight, _, _ in kinds])[0]
        return kind, details
