"""Times every frame of the tour of all screens, and of whole games."""

import importlib
import math
import random
import time
from collections import defaultdict
from contextlib import closing

import pygame

from game.catalogue import Choices
from game.rules.players import Player
from game.scenes.playing import GameScene
from game.scenes.treasure.scene import TreasureScene
from tools.play import treasure
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.screenshots.tour import PARTS

FAMILY = (Player("tiger"), Player("frog", level="cub"))
LINGER_MS = 4000  # on each menu, as nobody leaves one sooner
SAND = "(while sand runs)"


class Stopwatch(Pilot):
    """Draws and shows every frame, no faster than a screen would, so that loading ahead has its real time."""

    frame_ms = 1000 / 60

    def __init__(self, size: tuple[int, int], times: dict[str, list[tuple[float, float]]]) -> None:
        super().__init__(size)
        self._times = times

    def step(self, events: list[pygame.Event], ms: float) -> None:
        stage, start = self.stage, time.perf_counter()
        pygame.event.pump()
        stage.step(events, ms)
        if not stage.scenes or not stage.needs_drawing():
            return
        stage.draw()
        worked = time.perf_counter()
        stage.canvas.present()
        frame = (worked - start) * 1000, (time.perf_counter() - start) * 1000
        self._times[type(stage.scene).__name__].append(frame)
        if isinstance(stage.scene, GameScene) and stage.scene.sand_runs and stage.settled:
            self._times[SAND].append(frame)
        if stage.canvas.loading:
            time.sleep(max(0, ms - frame[1]) / 1000)


def measure(size: tuple[int, int]) -> dict[str, dict[str, float]]:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for part in PARTS:
        random.seed(0)
        with closing(Stopwatch(size, times)) as pilot:
            for _ in importlib.import_module(f"tools.screenshots.{part}").shots(pilot):
                if not isinstance(pilot.stage.scene, GameScene):
                    pilot.wait(LINGER_MS)
    # The tour leaps into the middle of expeditions, which no player does; a whole game has the real ones.
    times[SAND].clear()
    with closing(Stopwatch(size, times)) as pilot:
        pilot.flow.start("treasure", FAMILY, Choices(), seed=1)
        while isinstance(scene := pilot.stage.scene, TreasureScene):
            pilot.wait(400)
            treasure.move(Pointer(pilot), scene)
    return {scene: _summary(frames) for scene, frames in sorted(times.items())}


def _summary(frames: list[tuple[float, float]]) -> dict[str, float]:
    work, whole = (sorted(each) for each in zip(*frames, strict=True))
    p99 = math.ceil(0.99 * len(frames)) - 1
    figures = {"work_p99_ms": work[p99], "frame_p99_ms": whole[p99], "frame_max_ms": whole[-1]}
    return {name: round(ms, 1) for name, ms in figures.items()} | {"frames": len(frames)}
