"""Plays the packaged game from inside it, where the targets are known, but only by the real pointer.

The family of `tools.play` decides each move. What the pointer must do is printed, for `play.py` to carry out.
"""

import gc
import json
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from game.content.boards import shipped_boards
from game.scenes.menus.message import Message
from game.scenes.menus.results import Results
from game.scenes.playing import GameScene
from game.ui.stage import Stage
from game.ui.targets import Target
from tools.play import lost_city, treasure
from tools.play.hands import Pointer
from tools.play.pilot import Pilot

MOST_MOVES = 5000


def report(*words: object) -> None:
    print(json.dumps(words), flush=True)


class LivePilot(Pilot):
    """Takes turns with the game's own loop: it looks and decides only between two frames."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._games_turn, self._our_turn = threading.Semaphore(0), threading.Semaphore(0)
        self._arrived: set[int] = set()
        step = stage.step

        def step_and_wait(events: Sequence[pygame.Event], ms: float) -> None:
            self._arrived.update(event.type for event in events)
            step(events, ms)
            if stage.scenes:
                self._our_turn.release()
                self._games_turn.acquire()

        stage.step = step_and_wait  # type: ignore[method-assign]
        self._our_turn.acquire()

    def step(self, events: list[pygame.Event], ms: float) -> None:
        for event in events:
            self._arrived.clear()
            if event.type == pygame.MOUSEMOTION:
                report("move", *self.stage.canvas.from_pointer(event.pos))
            elif event.button == pygame.BUTTON_RIGHT:
                report("click", event.button)
            else:
                report("mousedown" if event.type == pygame.MOUSEBUTTONDOWN else "mouseup", event.button)
            if event.type != pygame.MOUSEMOTION:
                self.wait_until(lambda: event.type in self._arrived)  # noqa: B023

    def wait(self, ms: float) -> None:
        until = self.stage.now + ms
        while self.stage.now < until:
            self._games_turn.release()
            self._our_turn.acquire()

    def wait_until(self, done: Callable[[], object], most_ms: float = 10_000) -> None:
        super().wait_until(done, most_ms)

    def wait_for(self, name: str) -> Target:
        """A shut curtain lets no press through."""
        self.wait_until(lambda: name in self.targets() and self.stage.settled)
        return self.targets()[name]

    def press_default(self) -> None:
        default = next((name for name, target in self.targets().items() if target.default), None)
        self.click(default or (4, 4))

    def show(self, name: str) -> None:
        self.wait(1000)
        report("shoot", name)
        self.wait(500)


def play_to_the_winner(pilot: LivePilot, game: str, move: Callable[[Pointer, Any], None]) -> None:
    pilot.click(game)
    if game == "lost-city":
        pilot.click("board")
        pilot.click(f"board-{shipped_boards()[1].stem}")
    pilot.show(f"{game}-lobby")
    for moves in range(MOST_MOVES):
        scene = pilot.stage.scene
        if isinstance(scene, Results):
            pilot.wait_until(lambda: "home" in pilot.targets(), 120_000)
            pilot.show(f"{game}-winner")
            report("result", {"game": game, "winners": list(scene.winners)})
            pilot.click("home")
            return
        if moves % 50 == 25:
            report("shoot", f"{game}-{moves:04}")
        with suppress(TimeoutError):  # a target can go while a real pointer is on its way
            if isinstance(scene, GameScene):
                move(Pointer(pilot), scene)
            else:
                pilot.press_default()
    raise TimeoutError(f"{game} had no winner after {MOST_MOVES} moves")


def bring_a_recording(pilot: LivePilot, file: str) -> None:
    """The one thing that is not done by the pointer: no file manager is there to drag the file from."""
    pilot.click("cd-player")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=file))
    pilot.wait_until(lambda: pilot.stage.audio.track or isinstance(pilot.stage.scene, Message), 180_000)
    pilot.show("recording")
    if not pilot.stage.audio.track:
        raise ValueError(f"{file} was refused")
    report("result", {"recording": Path(file).name, "track": pilot.stage.audio.track})
    pilot.click("back")


def _stages() -> list[Stage]:
    gc.unfreeze()  # the game hides what it has at launch from the collector
    return [each for each in gc.get_objects() if type(each) is Stage and each.scenes]


def play(recording: str) -> None:
    while not (stages := _stages()):
        time.sleep(0.5)
    pilot = LivePilot(stages[0])
    pilot.show("title")
    report("result", {"program": Path(sys.executable).name, "pixels": pilot.stage.window.pixels})
    if pilot.stage.audio.no_device:
        raise OSError("the mixer did not open")
    bring_a_recording(pilot, recording)
    pilot.click("settings")
    for _ in range(4):
        pilot.click("speed_percent-plus")
    pilot.click("back")
    play_to_the_winner(pilot, "treasure", treasure.move)
    play_to_the_winner(pilot, "lost-city", lost_city.move)
    pilot.click("quit")
